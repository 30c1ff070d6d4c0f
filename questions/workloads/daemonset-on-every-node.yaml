title: Run an agent on every node
topic: daemonsets
difficulty: 2
minutes: 6
params:
  name: [node-watch, host-audit]
  cpu: [15m, 25m]
task: |
  In namespace `monitoring`, create DaemonSet `__name__`, which runs one Pod on every node, the control plane included. Do not change the nodes.

  Its container has image `busybox:1.36`, keeps running, and requests `__cpu__` of CPU and `24Mi` of memory. It sees its node's `/var/log` as `/host/log`, read-only.
setup: |
  kubectl create namespace monitoring
  kubectl -n monitoring create deployment dashboard --image=nginx:1.27
checks:
  - title: A Pod runs on every node
    points: 3
    all:
      - running: {of: daemonset/__name__, namespace: monitoring, image: "busybox:1.36", onEach: [controlplane, worker-1, worker-2]}
      - tolerates: {of: daemonset/__name__, namespace: monitoring, taint: "node-role.kubernetes.io/control-plane:NoSchedule"}
  - title: The container has the requests
    points: 1
    podSpec: {of: daemonset/__name__, namespace: monitoring, has: {containers: [{resources: {requests: {cpu: __cpu__, memory: 24Mi}}}]}}
  - title: It sees the node's logs, read-only
    points: 1
    mounts: {of: daemonset/__name__, namespace: monitoring, hostPath: /var/log, at: /host/log, readOnly: true}
  - title: The nodes are as they were
    penalty: 3
    nodesUnchanged: {keep: [taints, labels]}
hints:
  - There is no generator. Start from a Deployment, change the kind, and drop `replicas` and `strategy`.
  - The control plane has a taint, and a DaemonSet does not tolerate it by itself.
  - "Add `tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]` and a `hostPath` volume."
solution: |
  kubectl -n monitoring apply -f - <<EOF
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: __name__
  spec:
    selector:
      matchLabels: {app: __name__}
    template:
      metadata:
        labels: {app: __name__}
      spec:
        tolerations:
        - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
        volumes:
        - name: logs
          hostPath: {path: /var/log}
        containers:
        - name: agent
          image: busybox:1.36
          command: [sleep, infinity]
          resources:
            requests: {cpu: __cpu__, memory: 24Mi}
          volumeMounts:
          - {name: logs, mountPath: /host/log, readOnly: true}
  EOF
explanation: |
  A DaemonSet makes a Pod for each node that its template could run on. It tolerates cordons and pressure by itself, but not the control plane's taint: without the toleration, `DESIRED` is 2, and nothing looks wrong.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: node-role.kubernetes.io/control-plane
    note: The Pods must tolerate this taint to run on the control plane.
  - fix: k -n monitoring create deploy __name__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep infinity > ds.yaml
    note: A DaemonSet has no generator, but it is a Deployment without `replicas` and `strategy`. busybox exits unless it has a command that lasts.
  - fix: vim ds.yaml
    note: Add the toleration, the requests, and the folder of the node as a `hostPath` volume.
    edit:
      - at: "kind:"
        becomes: "kind: DaemonSet"
      - at: "replicas:"
        remove: true
      - at: "strategy:"
        remove: true
      - at: "resources:"
        becomes: |
          resources:
            requests:
              cpu: __cpu__
              memory: 24Mi
          volumeMounts:
          - name: logs
            mountPath: /host/log
            readOnly: true
      - at:
          - "template:"
          - "containers:"
        before: |
          tolerations:
          - key: node-role.kubernetes.io/control-plane
            effect: NoSchedule
          volumes:
          - name: logs
            hostPath:
              path: /var/log
  - fix: k apply -f ds.yaml
    note: Create it from the file.
  - verify: k -n monitoring get ds __name__
    tells: __name__ 3 3 3
    note: Three Pods are wanted and ready, one for each node.
right:
  - |
    kubectl -n monitoring create deployment __name__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 | sed 's/Deployment/DaemonSet/; /replicas:/d; /strategy:/d; /^status/d' | kubectl create -f -
    kubectl -n monitoring set resources ds/__name__ --requests=cpu=__cpu__,memory=24Mi
    kubectl -n monitoring patch ds __name__ -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}],"volumes":[{"name":"l","hostPath":{"path":"/var/log/"}}],"containers":[{"name":"busybox","volumeMounts":[{"name":"l","mountPath":"/host/log","readOnly":true}]}]}}}}'
wrong:
  - fails: A Pod runs on every node
    script: |
      kubectl taint node controlplane node-role.kubernetes.io/control-plane-
      kubectl -n monitoring create deployment __name__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 | sed 's/Deployment/DaemonSet/; /replicas:/d; /strategy:/d' | kubectl create -f -
      kubectl taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule
  - fails: A Pod runs on every node
    script: |
      kubectl -n monitoring create deployment __name__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 | sed 's/Deployment/DaemonSet/; /replicas:/d; /strategy:/d' | kubectl create -f -
  - fails: The nodes are as they were
    script: kubectl taint node controlplane node-role.kubernetes.io/control-plane-
