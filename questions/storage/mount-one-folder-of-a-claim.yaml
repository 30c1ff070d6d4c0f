title: Mount one folder of a claim
topic: claims
difficulty: 1
minutes: 4
addons: [local-path]
params:
  folder: [public, live]
task: |
  The claim `content` in namespace `sites` holds several folders. Deployment `front` must serve only the folder `__folder__` of it, at `/usr/share/nginx/html`, and be unable to change it.
setup: |
  kubectl create namespace sites
  kubectl -n sites apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: content}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: editor}
  spec:
    replicas: 1
    selector: {matchLabels: {app: editor}}
    template:
      metadata: {labels: {app: editor}}
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: content}}]
        containers:
        - name: main
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /data}]
  EOF
  kubectl -n sites rollout status deployment editor
  kubectl -n sites exec deployment/editor -- sh -c 'mkdir /data/__folder__ /data/drafts; echo Open today > /data/__folder__/index.html'
  kubectl -n sites create deployment front --image=nginx:1.27
checks:
  - title: The Pod serves that folder
    points: 2
    all:
      - mounts: {of: deployment/front, namespace: sites, claim: content, at: /usr/share/nginx/html, subPath: __folder__, readOnly: either}
      - container: {of: deployment/front, namespace: sites, files: {/usr/share/nginx/html/index.html: Open today}}
  - title: It cannot change it
    points: 1
    any:
      - mounts: {of: deployment/front, namespace: sites, claim: content, at: /usr/share/nginx/html, subPath: __folder__, readOnly: true}
      - mounts: {of: deployment/front, namespace: sites, claim: content, at: /usr/share/nginx/html, readOnly: true}
hints:
  - The volume names the claim, and the mount chooses a part of it.
  - The field is `subPath`, without a leading slash.
  - "`readOnly: true` goes on the mount too."
solution: |
  kubectl -n sites patch deployment front -p '
  spec:
    template:
      spec:
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: content
        containers:
        - name: nginx
          volumeMounts:
          - name: data
            mountPath: /usr/share/nginx/html
            subPath: __folder__
            readOnly: true'
explanation: |
  `subPath` mounts one folder of a volume. A `ReadWriteOnce` claim can serve several Pods, as long as they are on one node.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath
walkthrough:
  - look: k -n sites exec deploy/editor -- ls /data
    tells: __folder__
    note: The folder is at the top of the volume.
  - fix: k -n sites edit deploy front
    note: "`subPath` and `readOnly` are settings of the mount."
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /usr/share/nginx/html
            subPath: __folder__
            readOnly: true
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: content
  - verify: k -n sites rollout status deploy front
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k -n sites exec deploy/front -- curl -s localhost
    tells: Open today
    note: nginx serves the folder.
right:
  - |
    kubectl -n sites patch deployment front -p '
    spec:
      template:
        spec:
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: content
              readOnly: true
          containers:
          - name: nginx
            volumeMounts:
            - name: data
              mountPath: /usr/share/nginx/html
              subPath: __folder__'
wrong:
  - fails: The Pod serves that folder
    script: |
      kubectl -n sites patch deployment front -p '
      spec:
        template:
          spec:
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: content
            containers:
            - name: nginx
              volumeMounts:
              - name: data
                mountPath: /usr/share/nginx/html
                readOnly: true'
  - fails: It cannot change it
    script: |
      kubectl -n sites patch deployment front -p '
      spec:
        template:
          spec:
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: content
            containers:
            - name: nginx
              volumeMounts:
              - name: data
                mountPath: /usr/share/nginx/html
                subPath: __folder__'
