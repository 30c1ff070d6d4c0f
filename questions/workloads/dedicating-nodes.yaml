title: What a dedicated node takes
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  Only the Pods of `db` may be placed on `worker-2`, and they may be placed nowhere else. Other Pods have no scheduling rules, and must keep running on the other nodes. Which steps are needed?
options:
  - text: Taint `worker-2`
    correct: true
    why: That keeps all other Pods away.
  - text: Give the Pods of `db` a toleration
    correct: true
    why: Without it the taint keeps them away too.
  - text: Give the Pods of `db` a selector that only `worker-2` matches
    correct: true
    why: Without it they could also go to any untainted node.
  - text: Taint all the other nodes too
    correct: false
    why: Then no Pod without a toleration could run anywhere. Taint only the nodes to reserve.
  - text: Cordon `worker-2`
    correct: false
    why: A cordon would keep the Pods of `db` away as well.
hints:
  - "There are two demands: others stay out, and `db` stays in."
explanation: |
  The taint keeps others out, the toleration lets `db` in, and the selector keeps it there.

  Read "Taints and Tolerations" on kubernetes.io.
