title: Move maintenance to the next node
topic: node-maintenance
difficulty: 3
minutes: 8
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  Maintenance of node `__node.other__` is over. Put it back in service, so that it takes Pods without tolerations.

  Then empty node `__node.name__` of all Pods but those of DaemonSets, and leave it cordoned. Deployment `portal` in namespace `intranet` must end with 2 running Pods.

  Nothing may be lost: any Pod on that node that has no controller must end up running on `__node.other__`, with the same name, namespace, image and labels.
setup: |
  kubectl cordon __node.other__
  kubectl taint node __node.other__ maintenance=kernel:NoSchedule
  kubectl create namespace intranet
  kubectl create namespace tools
  kubectl -n intranet create deployment portal --image=nginx:1.27 --replicas=2
  kubectl -n tools run licence-server --image=httpd:2.4 --labels=app=licences,owner=it
checks:
  - title: The finished node is back in service
    points: 2
    all:
      - cordoned: {node: __node.other__, is: false}
      - taint: {node: __node.other__, lacks: [":NoSchedule", ":NoExecute"]}
  - title: The next node is cordoned and empty
    points: 2
    all:
      - cordoned: {node: __node.name__}
      - drained: {node: __node.name__}
  - title: portal runs elsewhere
    points: 1
    running: {of: deployment/portal, namespace: intranet, replicas: 2, notOn: __node.name__}
  - title: The Pod without a controller was moved
    points: 2
    all:
      - running: {of: pod/licence-server, namespace: tools, image: "httpd:2.4", on: __node.other__}
      - label: {of: pod/licence-server, namespace: tools, has: [app=licences, owner=it]}
hints:
  - A cordon may not be all that closes a node. A drain without `--force` names the Pods that would be lost.
  - Save the standalone Pod's manifest before you force the drain.
  - The saved manifest has a `nodeName`. Remove that line before you create the Pod again.
solution: |
  kubectl uncordon __node.other__
  kubectl taint node __node.other__ maintenance-
  kubectl -n tools get pod licence-server -o yaml | grep -v nodeName: > pod.yaml
  kubectl drain __node.name__ --ignore-daemonsets --force
  kubectl create -f pod.yaml
explanation: |
  `uncordon` lifts only the cordon, and leaves any taint that someone added. `drain --force` deletes a standalone Pod for good, so save it first. Its manifest names the old node in `nodeName`, which goes round the scheduler and so round the cordon: created as it is, the Pod lands on the node that you have just drained.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
walkthrough:
  - look: k describe node __node.other__ | grep -A2 Taints
    tells: maintenance=kernel:NoSchedule
    note: The node is cordoned, and has a taint besides.
  - fix: k uncordon __node.other__
    note: Lift the cordon.
  - fix: k taint node __node.other__ maintenance-
    note: Remove the taint too.
  - look: k drain __node.name__ --ignore-daemonsets
    tells: tools/licence-server
    note: This Pod has no controller, so `--force` would lose it.
  - fix: k -n tools get pod licence-server -o yaml > pod.yaml
    note: Save it first.
  - fix: vim pod.yaml
    note: With `nodeName` it would come back to the same node.
    edit:
      at:
        - "spec:"
        - "nodeName:"
      remove: true
  - fix: k drain __node.name__ --ignore-daemonsets --force
    note: Now it is safe.
  - fix: k create -f pod.yaml
    note: Bring the Pod back.
  - verify: k -n tools get pods -o wide
    tells: Running ... __node.other__
    note: It runs on the other worker.
right:
  - |
    kubectl patch node __node.other__ -p '{"spec":{"unschedulable":null,"taints":null}}'
    kubectl drain __node.name__ --ignore-daemonsets --force
    kubectl -n tools run licence-server --image=httpd:2.4 --labels=app=licences,owner=it
wrong:
  - fails: [The finished node is back in service, portal runs elsewhere, The Pod without a controller was moved]
    script: |
      kubectl uncordon __node.other__
      kubectl drain __node.name__ --ignore-daemonsets --force
  - fails: The next node is cordoned and empty
    script: |
      kubectl -n tools get pod licence-server -o yaml > pod.yaml
      kubectl drain __node.name__ --ignore-daemonsets --force
      kubectl create -f pod.yaml
