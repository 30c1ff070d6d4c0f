title: Empty a node for maintenance
topic: node-maintenance
difficulty: 2
minutes: 4
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Empty node `__node.name__` of all Pods but those of DaemonSets, and leave it cordoned.

  The Pod `scratch` in namespace `default` may be lost. Deployment `web`, in the same namespace, must end with 2 Pods available.
setup: |
  kubectl cordon __node.other__
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, labels: {app: web}}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - name: web
          image: nginx:1.27
          volumeMounts: [{name: cache, mountPath: /var/cache/nginx}]
        volumes: [{name: cache, emptyDir: {}}]
  EOF
  kubectl run scratch --image=nginx:1.27
  kubectl uncordon __node.other__
checks:
  - title: The node is cordoned
    points: 1
    cordoned: {node: __node.name__}
  - title: Only Pods of DaemonSets are left on it
    points: 2
    drained: {node: __node.name__}
  - title: web has 2 Pods available on other nodes
    points: 1
    all:
      - running: {of: deployment/web, replicas: 2, notOn: __node.name__}
      - fields: {of: deployment/web, has: {status: {availableReplicas: 2}}}
hints:
  - One command both cordons a node and evicts its Pods.
  - Run `kubectl drain __node.name__`, and read why it refuses. Each reason names a flag.
  - It needs `--ignore-daemonsets`, `--delete-emptydir-data` and `--force`.
solution: |
  kubectl drain __node.name__ --ignore-daemonsets --delete-emptydir-data --force
explanation: |
  `drain` cordons the node and then evicts its Pods; it sets no `NoExecute` taint. It stops at whatever would be lost or would come straight back: Pods of DaemonSets, data in an `emptyDir`, and Pods that no controller will replace. `--force` is for the last of these, and `scratch` is gone for good.

  A drain that refuses has still cordoned the node.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
walkthrough:
  - look: k drain __node.name__ --ignore-daemonsets
    tells: cannot delete Pods
    note: "kubectl names what stands in the way, and the flag for each: a Pod without a controller, and Pods with local storage."
  - fix: k drain __node.name__ --ignore-daemonsets --delete-emptydir-data --force
    note: The task allows the loss of `scratch`, and the `emptyDir` is only a cache.
  - verify: k get pods -o wide
    tells: Running ... __node.other__
    note: Both Pods of `web` have moved.
right:
  - |
    kubectl cordon __node.name__
    kubectl delete pod scratch
    kubectl delete pods -A --field-selector spec.nodeName=__node.name__
wrong:
  - fails: Only Pods of DaemonSets are left on it
    script: kubectl drain __node.name__ --ignore-daemonsets --force
  - fails: The node is cordoned
    script: kubectl taint node __node.name__ maintenance=true:NoExecute
  - fails: web has 2 Pods available on other nodes
    script: |
      kubectl scale deployment web --replicas=0
      kubectl drain __node.name__ --ignore-daemonsets --force
