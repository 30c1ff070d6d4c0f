title: Scratch space and a folder of the node
topic: volumes
difficulty: 1
minutes: 4
params:
  limit: [64Mi, 128Mi]
task: |
  Create a running Pod `collector` in namespace `default`, with the image `nginx:1.27` and two volumes.

  The volume `buffer` is empty at the start, is held in memory, is limited to `__limit__`, and is mounted at `/buffer`. The volume `node-logs` is the node's folder `/var/log`, and is mounted read-only at `/host/log`.
checks:
  - title: It runs with the buffer in memory
    points: 2
    all:
      - running: {of: pod/collector, image: "nginx:1.27"}
      - podSpec:
          of: pod/collector
          has:
            volumes: [{name: buffer, emptyDir: {medium: Memory, sizeLimit: __limit__}}]
            containers: [{volumeMounts: [{name: buffer, mountPath: /buffer}]}]
  - title: The node's logs are mounted read-only
    points: 2
    podSpec:
      of: pod/collector
      has:
        volumes: [{name: node-logs, hostPath: {path: /var/log}}]
        containers: [{volumeMounts: [{name: node-logs, mountPath: /host/log, readOnly: true}]}]
hints:
  - Neither volume needs a claim. Both are written in the Pod.
  - See `kubectl explain pod.spec.volumes.emptyDir`. `readOnly` belongs to the mount.
  - "`emptyDir: {medium: Memory, sizeLimit: __limit__}` and `hostPath: {path: /var/log}`."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: collector}
  spec:
    containers:
    - name: collector
      image: nginx:1.27
      volumeMounts:
      - {name: buffer, mountPath: /buffer}
      - {name: node-logs, mountPath: /host/log, readOnly: true}
    volumes:
    - {name: buffer, emptyDir: {medium: Memory, sizeLimit: __limit__}}
    - {name: node-logs, hostPath: {path: /var/log}}
  EOF
explanation: |
  An `emptyDir` lives as long as its Pod, and survives a restart of the container. In memory, what it holds counts against the container's memory limit. A `hostPath` shows whichever node the Pod lands on, so mount it read-only where you can.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#emptydir
walkthrough:
  - look: k explain pod.spec.volumes.emptyDir
    tells: sizeLimit
    note: "`medium` puts the volume in memory, and `sizeLimit` bounds it."
  - fix: k run collector --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Volumes belong to the Pod, and mounts to the container. `readOnly` is a setting of the mount.
    edit:
      - at:
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: buffer
            mountPath: /buffer
          - name: node-logs
            mountPath: /host/log
            readOnly: true
      - at: "containers:"
        before: |
          volumes:
          - name: buffer
            emptyDir:
              medium: Memory
              sizeLimit: __limit__
          - name: node-logs
            hostPath:
              path: /var/log
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k describe pod collector | grep -E '^Status|from|Medium|SizeLimit'
    tells: /host/log from node-logs (ro)
    note: The Pod runs with both mounts, and this one is read-only.
right:
  - |
    kubectl run collector --image=nginx:1.27 --override-type=strategic --overrides='{"spec":{"volumes":[{"name":"node-logs","hostPath":{"path":"/var/log/","type":"Directory"}},{"name":"buffer","emptyDir":{"medium":"Memory","sizeLimit":"__limit__"}}],"containers":[{"name":"collector","volumeMounts":[{"name":"node-logs","mountPath":"/host/log","readOnly":true},{"name":"buffer","mountPath":"/buffer/"}]}]}}'
wrong:
  - fails: It runs with the buffer in memory
    script: |
      kubectl run collector --image=nginx:1.27 --override-type=strategic --overrides='{"spec":{"volumes":[{"name":"buffer","emptyDir":{"sizeLimit":"__limit__"}}],"containers":[{"name":"collector","volumeMounts":[{"name":"buffer","mountPath":"/buffer"}]}]}}'
  - fails: The node's logs are mounted read-only
    script: |
      kubectl run collector --image=nginx:1.27 --override-type=strategic --overrides='{"spec":{"volumes":[{"name":"node-logs","hostPath":{"path":"/var/log"}}],"containers":[{"name":"collector","volumeMounts":[{"name":"node-logs","mountPath":"/host/log"}]}]}}'
