title: Fill one folder from three sources
topic: volumes
difficulty: 2
minutes: 6
params:
  folder: [/etc/sync, /config]
task: |
  The container of Deployment `sync` in namespace `agents` must find these files in `__folder__`:

  - `sync.conf`, from ConfigMap `settings`
  - `password`, from Secret `login`
  - `namespace`, which holds the name of the namespace of its Pod

  Use a single volume.
setup: |
  kubectl create namespace agents
  kubectl -n agents create configmap settings --from-literal=sync.conf=interval=60
  kubectl -n agents create secret generic login --from-literal=password=birch-7-lake
  kubectl -n agents create deployment sync --image=nginx:1.27
checks:
  - title: The configuration is there
    points: 1
    injected: {of: deployment/sync, namespace: agents, from: {__folder__/sync.conf: configmap/settings/sync.conf}}
  - title: The password is there
    points: 1
    injected: {of: deployment/sync, namespace: agents, from: {__folder__/password: secret/login/password}}
  - title: The namespace is there
    points: 1
    container: {of: deployment/sync, namespace: agents, files: {__folder__/namespace: agents}}
  - title: They come from one volume
    points: 1
    fields: {of: deployment/sync, namespace: agents, has: {spec: {template: {spec: {volumes: {$exactly: [{projected: {$present: true}}]}}}}}}
hints:
  - Two volumes cannot share a mount path.
  - A `projected` volume has a list of `sources`.
  - "The third source is `downwardAPI`, with `fieldPath: metadata.namespace`."
solution: |
  kubectl -n agents patch deployment sync -p '
  spec:
    template:
      spec:
        volumes:
        - name: bundle
          projected:
            sources:
            - configMap:
                name: settings
            - secret:
                name: login
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef:
                    fieldPath: metadata.namespace
        containers:
        - name: nginx
          volumeMounts:
          - name: bundle
            mountPath: __folder__'
explanation: |
  A projected volume merges ConfigMaps, Secrets, fields of the Pod and tokens into one folder. Within it, a Secret is named by `name`, not `secretName`.

  Read: https://kubernetes.io/docs/concepts/storage/projected-volumes/
walkthrough:
  - look: k explain pod.spec.volumes.projected.sources
    tells: downwardAPI
    note: One volume of this type can take all three sources.
  - fix: k -n agents edit deploy sync
    note: Copy the example from "Projected Volumes" in the documentation.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: bundle
            mountPath: __folder__
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: bundle
            projected:
              sources:
              - configMap:
                  name: settings
              - secret:
                  name: login
              - downwardAPI:
                  items:
                  - path: namespace
                    fieldRef:
                      fieldPath: metadata.namespace
  - verify: k -n agents rollout status deploy sync
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k -n agents exec deploy/sync -- ls __folder__
    tells: sync.conf
    note: All three files are in the folder.
right:
  - |
    kubectl -n agents patch deployment sync -p '
    spec:
      template:
        spec:
          volumes:
          - name: bundle
            projected:
              sources:
              - configMap:
                  name: settings
                  items: [{key: sync.conf, path: sync.conf}]
              - secret:
                  name: login
              - downwardAPI:
                  items:
                  - path: namespace
                    fieldRef:
                      fieldPath: metadata.namespace
          containers:
          - name: nginx
            volumeMounts:
            - name: bundle
              mountPath: __folder__'
wrong:
  - fails: The namespace is there
    script: |
      kubectl -n agents patch deployment sync -p '
      spec:
        template:
          spec:
            volumes:
            - name: bundle
              projected:
                sources:
                - configMap:
                    name: settings
                - secret:
                    name: login
                - downwardAPI:
                    items:
                    - path: namespace
                      fieldRef:
                        fieldPath: metadata.name
            containers:
            - name: nginx
              volumeMounts:
              - name: bundle
                mountPath: __folder__'
  - fails: The configuration is there
    script: |
      kubectl -n agents patch deployment sync -p '
      spec:
        template:
          spec:
            volumes:
            - name: bundle
              projected:
                sources:
                - configMap:
                    name: settings
                - secret:
                    name: login
                - downwardAPI:
                    items:
                    - path: namespace
                      fieldRef:
                        fieldPath: metadata.namespace
            containers:
            - name: nginx
              volumeMounts:
              - name: bundle
                mountPath: /mnt'
