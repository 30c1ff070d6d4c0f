title: A NoSchedule taint on a busy node
kind: concept
topic: taints
difficulty: 1
minutes: 1
task: |
  Three Pods of a Deployment run on `worker-1`. They have no tolerations of their own. You taint the node with `team=ops:NoSchedule`. What happens to them?
options:
  - text: They keep running there; a replacement for one would go elsewhere
    correct: true
    why: Only the scheduler reads NoSchedule, and it looks only at Pods that have no node yet.
  - text: They are evicted at once
    correct: false
    why: That is what NoExecute does.
  - text: They are evicted after 300 seconds
    correct: false
    why: The 300 seconds belong to the default tolerations of the not-ready and unreachable taints.
  - text: They keep running until one of their containers restarts
    correct: false
    why: The kubelet restarts a container in place. The Pod is not scheduled again.
hints:
  - Which component acts on this effect, and when does it look at a Pod?
explanation: |
  NoSchedule shuts the door; NoExecute also clears the room. To move Pods that are already there, drain the node or use NoExecute.

  Read "Taints and Tolerations" on kubernetes.io.
