title: The only node left would rather not
kind: concept
topic: taints
difficulty: 1
minutes: 1
task: |
  The only node with room for a new Pod has the taint `cost=high:PreferNoSchedule`. The Pod has no toleration for it. What happens?
options:
  - text: It is placed on that node, and stays
    correct: true
    why: The taint lowers the node's score. It rules nothing out, and evicts nothing.
  - text: It stays Pending until another node has room
    correct: false
    why: That would take NoSchedule.
  - text: It is placed there, and moved when another node has room
    correct: false
    why: The scheduler never moves a Pod that it has placed.
  - text: The API server refuses it
    correct: false
    why: Taints play no part in admission.
hints:
  - The scheduler first filters nodes and then scores them. Where does this effect come in?
explanation: |
  PreferNoSchedule is a soft rule: a score, not a filter.

  Read "Taints and Tolerations" on kubernetes.io.
