title: Where a toleration takes a Pod
kind: concept
topic: taints
difficulty: 1
minutes: 1
task: |
  `worker-2` has the taint `gpu=true:NoSchedule`, and `worker-1` has none. Both have room. A Pod tolerates that taint, and has no other scheduling rules. Where can it run?
options:
  - text: On either worker
    correct: true
    why: The toleration lifts the ban on `worker-2`, and says nothing against `worker-1`.
  - text: Only on `worker-2`
    correct: false
    why: A toleration only permits. A selector or an affinity attracts.
  - text: On `worker-1` only while `worker-2` is full
    correct: false
    why: A tolerated taint gives its node no advantage.
  - text: Nowhere, until `worker-2` also has the label `gpu=true`
    correct: false
    why: Taints and labels are separate things, and the Pod asks for no label.
hints:
  - Does a toleration say anything about nodes without the taint?
explanation: |
  Taints repel, tolerations permit, and only selectors and affinities attract.

  Read "Taints and Tolerations" on kubernetes.io.
