kind: concept
title: What does a drain do?
topic: node-maintenance
difficulty: 1
minutes: 2
task: |
  `kubectl drain worker-1 --ignore-daemonsets` has just succeeded. Which of these are true?
options:
  - text: The node has the taint `node.kubernetes.io/unschedulable:NoSchedule`.
    correct: true
    why: A drain begins with a cordon, and that taint mirrors it.
  - text: The node has a `NoExecute` taint, which removed the Pods.
    correct: false
    why: kubectl evicts each Pod itself, through the Eviction API, and so respects disruption budgets.
  - text: The Pods of DaemonSets still run on the node.
    correct: true
    why: The flag says to leave them. They tolerate the cordon, and would come straight back.
  - text: After `kubectl uncordon`, the evicted Pods move back.
    correct: false
    why: They were replaced elsewhere, and the scheduler never moves a running Pod.
explanation: |
  A drain is a cordon followed by evictions, and an uncordon undoes only the cordon.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
