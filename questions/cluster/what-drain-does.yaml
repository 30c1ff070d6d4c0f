title: What drain does
kind: concept
topic: node-maintenance
difficulty: 1
minutes: 1
task: |
  What does `kubectl drain worker-1 --ignore-daemonsets` do?
options:
  - text: It cordons the node
    correct: true
    why: The node is marked unschedulable, and so gets `node.kubernetes.io/unschedulable:NoSchedule`.
  - text: It evicts Pods, within their disruption budgets
    correct: true
    why: It asks through the eviction API, and tries again while a budget refuses.
  - text: It sets a `NoExecute` taint
    correct: false
    why: It sets none, which is why no toleration saves a Pod from a drain.
  - text: It deletes the Pods of DaemonSets last
    correct: false
    why: The flag makes it leave them running.
  - text: It makes the node schedulable again when it is done
    correct: false
    why: The node stays cordoned until `kubectl uncordon`.
hints:
  - A drain is two steps, and the first is a command of its own.
explanation: |
  A drain is a cordon followed by evictions. It needs `--force` for Pods without a controller, which are lost, and `--delete-emptydir-data` for Pods with an emptyDir.

  Read "Safely Drain a Node" on kubernetes.io.
