title: A Pod that names its node
kind: concept
topic: node-affinity
difficulty: 2
minutes: 1
task: |
  A Pod sets `nodeName: worker-1`, and has no tolerations of its own. The node has room. In which cases does the Pod run there, and stay?
options:
  - text: The node has a `NoSchedule` taint
    correct: true
    why: The Pod never meets the scheduler, which alone enforces NoSchedule.
  - text: The node is cordoned
    correct: true
    why: A cordon is also only the scheduler's concern.
  - text: The node has the taint `repair:NoExecute`
    correct: false
    why: The kubelet and the taint eviction controller enforce NoExecute.
  - text: The node lacks a label that the Pod's `nodeSelector` asks for
    correct: false
    why: The kubelet checks the selector too, and fails the Pod with the reason NodeAffinity.
hints:
  - "`nodeName` skips the scheduler. What do the kubelet and the controllers still check?"
explanation: |
  `nodeName` is the way to run a Pod while the scheduler is down, and the wrong answer where a task says that the scheduler must place it.

  Read "Assigning Pods to Nodes" on kubernetes.io.
