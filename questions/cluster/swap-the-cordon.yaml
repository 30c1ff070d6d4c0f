title: Close one node and open another
topic: node-maintenance
difficulty: 1
minutes: 2
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Work on node `__node.other__` is finished: make it schedulable again.

  Node `__node.name__` is next. Mark it unschedulable, but leave the Pod `session` in namespace `default` running there.
setup: |
  kubectl cordon __node.other__
  kubectl run session --image=redis:7
checks:
  - title: The finished node is schedulable
    points: 1
    cordoned: {node: __node.other__, is: false}
  - title: The next node is unschedulable
    points: 1
    cordoned: {node: __node.name__}
  - title: The Pod was left running
    penalty: 2
    all:
      - running: {of: pod/session, on: __node.name__}
      - unchanged: {of: pod/session, fields: metadata.uid}
hints:
  - "`kubectl get nodes` shows `SchedulingDisabled` for an unschedulable node."
  - A drain does more than is asked here.
  - Use `kubectl uncordon` on one node, and `kubectl cordon` on the other.
solution: |
  kubectl uncordon __node.other__
  kubectl cordon __node.name__
explanation: |
  `cordon` sets `spec.unschedulable`, and the node controller mirrors that as the taint `node.kubernetes.io/unschedulable:NoSchedule`. Running Pods are left alone. Removing that taint by hand does not uncordon a node: it comes straight back.

  Read: https://kubernetes.io/docs/concepts/architecture/nodes/#manual-node-administration
walkthrough:
  - look: k get nodes
    tells: __node.other__ Ready,SchedulingDisabled
    note: This is how a cordon shows.
  - fix: k uncordon __node.other__
    note: Lift it.
  - fix: k cordon __node.name__
    note: A cordon keeps new Pods away. A drain would also evict `session`.
  - verify: k get nodes
    tells: __node.name__ Ready,SchedulingDisabled
    note: Only this node is cordoned.
right:
  - |
    kubectl patch node __node.other__ -p '{"spec":{"unschedulable":false}}'
    kubectl patch node __node.name__ -p '{"spec":{"unschedulable":true}}'
wrong:
  - fails: The Pod was left running
    script: kubectl drain __node.name__ --ignore-daemonsets --force
  - fails: The finished node is schedulable
    script: kubectl taint node __node.other__ node.kubernetes.io/unschedulable-
