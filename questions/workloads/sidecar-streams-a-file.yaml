title: Bring a log file to kubectl logs
topic: sidecars
difficulty: 3
minutes: 7
params:
  name: [dispatch, warehouse]
  file: [orders.log, activity.log]
task: |
  The application in Deployment `__name__`, namespace `logistics`, writes only to the file `/var/log/app/__file__`, so `kubectl logs` shows nothing.

  Add a container named `log-tail`, with image `busybox:1.36`, that runs beside it and streams that file to its own log. Do not change the application's image or command.
grace: 25
setup: |
  kubectl create namespace logistics
  kubectl -n logistics create deployment tracking --image=nginx:1.27
  kubectl -n logistics apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - name: app
          image: alpine:3.20
          command: [sh, -c, "mkdir -p /var/log/app; while true; do echo parcel scanned >> /var/log/app/__file__; sleep 10; done"]
  EOF
checks:
  - title: The sidecar runs beside the application
    points: 2
    all:
      - podSpec: {of: deployment/__name__, namespace: logistics, has: {containers: [{name: log-tail, image: "busybox:1.36"}]}}
      - rolledOut: {of: deployment/__name__, namespace: logistics}
  - title: Its log follows what the application writes
    points: 3
    container: {of: deployment/__name__, namespace: logistics, name: log-tail, logs: "parcel scanned\nparcel scanned"}
  - title: The application is as it was
    penalty: 3
    podSpec:
      of: deployment/__name__
      namespace: logistics
      has: {containers: [{name: app, image: "alpine:3.20", command: [sh, -c, {$matches: "^mkdir.*>> /var/log/app/__file__; sleep 10; done$"}]}]}
equivalent:
  - answer: with another logs
    because: It is only the name of the volume.
hints:
  - Each container has its own file system. What do the two need to share?
  - Add an `emptyDir`, and mount it on `/var/log/app` in both containers.
  - The sidecar runs `tail -n +1 -F /var/log/app/__file__`.
solution: |
  kubectl -n logistics patch deployment __name__ -p '
  spec:
    template:
      spec:
        volumes:
        - {name: logs, emptyDir: {}}
        containers:
        - name: app
          volumeMounts: [{name: logs, mountPath: /var/log/app}]
        initContainers:
        - name: log-tail
          image: busybox:1.36
          restartPolicy: Always
          command: [tail, -n, "+1", -F, /var/log/app/__file__]
          volumeMounts: [{name: logs, mountPath: /var/log/app}]'
  kubectl -n logistics rollout status deployment/__name__
  newest=$(kubectl -n logistics get pods --sort-by=.metadata.creationTimestamp -o name | tail -1)
  kubectl -n logistics logs $newest -c log-tail
explanation: |
  An init container with `restartPolicy: Always` is a native sidecar: it starts before the application and stops after it. A second ordinary container does the job too.

  The usual slip is to mount the volume in the sidecar only. Another is to leave out `restartPolicy`, so that the Pod waits in `Init:0/1` for a `tail` that never ends.

  The old Pod takes 30 seconds to stop, and until then `kubectl logs deployment/__name__` picks it. Name the new Pod.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
walkthrough:
  - look: k config set-context --current --namespace logistics
    note: All the work is in one namespace, so set it once.
  - look: k describe deploy __name__ | grep -E "Mounts|Volumes"
    tells: "Volumes: <none>"
    note: The file is inside the container of the application, so the two need a volume to share.
  - fix: k edit deploy __name__
    note: 'Mount one `emptyDir` in both. An init container with `restartPolicy: Always` is a sidecar, as in "Sidecar Containers".'
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: logs
            mountPath: /var/log/app
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: logs
            emptyDir: {}
          initContainers:
          - name: log-tail
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -n, "+1", -F, /var/log/app/__file__]
            volumeMounts:
            - name: logs
              mountPath: /var/log/app
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: The new Pod runs.
  - verify: k get pods
    tells: 2/2 Running
    keeps:
      pod: ^\S+
    note: Take the new Pod, since the old one is still stopping.
  - verify: k logs <pod> -c log-tail
    tells: parcel scanned
    note: The lines of the file are in the log.
right:
  - |
    kubectl -n logistics patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"v","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"v","mountPath":"/var/log"}]},{"name":"log-tail","image":"busybox:1.36","args":["/bin/sh","-c","tail -n+1 -f /logs/app/__file__"],"volumeMounts":[{"name":"v","mountPath":"/logs"}]}]}}}}'
wrong:
  - fails: Its log follows what the application writes
    script: |
      kubectl -n logistics patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"v","emptyDir":{}}],"containers":[{"name":"log-tail","image":"busybox:1.36","args":["tail","-F","/var/log/app/__file__"],"volumeMounts":[{"name":"v","mountPath":"/var/log/app"}]}]}}}}'
  - fails: The sidecar runs beside the application
    script: |
      kubectl -n logistics patch deployment __name__ -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"log-tail","image":"busybox:1.36","args":["tail","-F","/var/log/app/__file__"]}]}}}}'
