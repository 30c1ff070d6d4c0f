title: Stream the log files of a legacy application
topic: sidecars
hard: true
difficulty: 3
minutes: 10
grace: 25
params:
  folder: [/srv/teller/out, /var/opt/teller]
  limit: [50Mi, 100Mi]
task: |
  The application of Deployment `teller` in namespace `bank` writes two log files, `audit.log` and `error.log`, and nothing to its own log.

  1. Add two containers with the image `busybox:1.36`: `audit` streams the first file to its log, and `errors` the second.
  2. Both must start before the application, and stop after it.
  3. Both must see the files through a read-only mount.
  4. The shared volume must last only as long as the Pod, and hold at most `__limit__`.

  Do not change the image, command or environment of the application.
setup: |
  kubectl create namespace bank
  kubectl -n bank create configmap teller --from-literal=LOG_DIR=__folder__ --from-literal=OLD_LOG_DIR=/var/log/teller
  kubectl -n bank apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: teller}
  spec:
    replicas: 1
    selector: {matchLabels: {app: teller}}
    template:
      metadata: {labels: {app: teller}}
      spec:
        containers:
        - name: main
          image: alpine:3.20
          envFrom: [{configMapRef: {name: teller}}]
          command: [sh, -c, 'mkdir -p $LOG_DIR; cd $LOG_DIR; while true; do echo transfer checked >> audit.log; echo rate missing >> error.log; sleep 20; done']
  EOF
checks:
  - title: audit streams its file
    points: 2
    container: {of: deployment/teller, namespace: bank, name: audit, logs: transfer checked}
  - title: errors streams its file
    points: 2
    container: {of: deployment/teller, namespace: bank, name: errors, logs: rate missing}
  - title: They start first and stop last
    points: 2
    podSpec: {of: deployment/teller, namespace: bank, has: {initContainers: [{name: audit, image: "busybox:1.36", restartPolicy: Always}, {name: errors, image: "busybox:1.36", restartPolicy: Always}]}}
  - title: Their mounts are read-only
    points: 1
    podSpec: {of: deployment/teller, namespace: bank, has: {containers: [{name: audit, volumeMounts: [{readOnly: true, mountPath: {$not: {$matches: serviceaccount}}}]}, {name: errors, volumeMounts: [{readOnly: true, mountPath: {$not: {$matches: serviceaccount}}}]}]}}
  - title: The volume has its limit
    points: 1
    podSpec: {of: deployment/teller, namespace: bank, has: {volumes: [{emptyDir: {sizeLimit: __limit__}}]}}
  - title: The application is unchanged
    penalty: 4
    all:
      - podSpec: {of: deployment/teller, namespace: bank, has: {containers: [{name: main, image: "alpine:3.20", env: null, envFrom: [{configMapRef: {name: teller}}]}]}}
      - unchanged: {of: configmap/teller, namespace: bank, fields: data}
equivalent:
  - answer: with another 1
    because: The sidecars skip a line, and still stream their files.
hints:
  - Find the folder first. The command takes it from a variable.
  - "An init container with `restartPolicy: Always` starts first and stops last."
  - They start before the files exist, so use `tail -F`.
solution: |
  kubectl -n bank patch deployment teller -p '
  spec:
    template:
      spec:
        volumes:
        - {name: logs, emptyDir: {sizeLimit: __limit__}}
        containers:
        - name: main
          volumeMounts: [{name: logs, mountPath: __folder__}]
        initContainers:
        - name: audit
          image: busybox:1.36
          restartPolicy: Always
          command: [tail, -n, "+1", -F, /logs/audit.log]
          volumeMounts:
          - name: logs
            mountPath: /logs
            readOnly: true
        - name: errors
          image: busybox:1.36
          restartPolicy: Always
          command: [tail, -n, "+1", -F, /logs/error.log]
          volumeMounts:
          - name: logs
            mountPath: /logs
            readOnly: true'
explanation: |
  Only a native sidecar has an order of starting and stopping. It runs before the application has made its files, and `tail -f` would exit where `tail -F` waits.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
walkthrough:
  - look: k config set-context --current --namespace bank
    note: All the work is in one namespace, so set it once.
  - look: k exec deploy/teller -- find / -name audit.log -not -path "/proc/*"
    tells: __folder__/audit.log
    note: The volume must be mounted on this folder.
  - fix: k edit deploy teller
    note: 'Init containers with `restartPolicy: Always` are sidecars, as in "Sidecar Containers".'
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: logs
            mountPath: __folder__
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: logs
            emptyDir:
              sizeLimit: __limit__
          initContainers:
          - name: audit
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -n, "+1", -F, /logs/audit.log]
            volumeMounts:
            - name: logs
              mountPath: /logs
              readOnly: true
          - name: errors
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -n, "+1", -F, /logs/error.log]
            volumeMounts:
            - name: logs
              mountPath: /logs
              readOnly: true
  - verify: k rollout status deploy teller
    tells: successfully rolled out
    note: The new Pod runs.
  - verify: k get pods
    tells: 3/3 Running
    keeps:
      pod: ^\S+
    note: Take the new Pod, since the old one is still stopping.
  - verify: k logs <pod> --all-containers --prefix
    tells: errors] rate missing
    note: Each sidecar streams its file.
right:
  - |
    kubectl -n bank patch deployment teller -p '
    spec:
      template:
        spec:
          volumes:
          - {name: logs, emptyDir: {sizeLimit: __limit__}}
          containers:
          - name: main
            volumeMounts: [{name: logs, mountPath: __folder__}]
          initContainers:
          - name: audit
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -n, "+1", -F, __folder__/audit.log]
            volumeMounts:
            - name: logs
              mountPath: __folder__
              readOnly: true
          - name: errors
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -n, "+1", -F, __folder__/error.log]
            volumeMounts:
            - name: logs
              mountPath: __folder__
              readOnly: true'
wrong:
  - fails: audit streams its file
    script: |
      kubectl -n bank patch deployment teller -p '
      spec:
        template:
          spec:
            volumes:
            - {name: logs, emptyDir: {sizeLimit: __limit__}}
            containers:
            - name: main
              volumeMounts: [{name: logs, mountPath: /var/log/teller}]
            initContainers:
            - name: audit
              image: busybox:1.36
              restartPolicy: Always
              command: [tail, -n, "+1", -F, /logs/audit.log]
              volumeMounts:
              - name: logs
                mountPath: /logs
                readOnly: true
            - name: errors
              image: busybox:1.36
              restartPolicy: Always
              command: [tail, -n, "+1", -F, /logs/error.log]
              volumeMounts:
              - name: logs
                mountPath: /logs
                readOnly: true'
  - fails: They start first and stop last
    script: |
      kubectl -n bank patch deployment teller -p '
      spec:
        template:
          spec:
            volumes:
            - {name: logs, emptyDir: {sizeLimit: __limit__}}
            containers:
            - name: main
              volumeMounts: [{name: logs, mountPath: __folder__}]
            - name: audit
              image: busybox:1.36
              command: [tail, -n, "+1", -F, /logs/audit.log]
              volumeMounts:
              - name: logs
                mountPath: /logs
                readOnly: true
            - name: errors
              image: busybox:1.36
              command: [tail, -n, "+1", -F, /logs/error.log]
              volumeMounts:
              - name: logs
                mountPath: /logs
                readOnly: true'
