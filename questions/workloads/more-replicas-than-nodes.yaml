title: More replicas than nodes
kind: concept
topic: spreading
difficulty: 2
minutes: 1
task: |
  A Deployment has 3 replicas, and only 2 nodes will take its Pods. With which rules about its own Pods, each over `kubernetes.io/hostname`, do all 3 run?
options:
  - text: A preferred Pod anti-affinity
    correct: true
    why: A preference only changes the scores, so the third Pod shares a node.
  - text: A spread constraint with `ScheduleAnyway`
    correct: true
    why: That too is only a score.
  - text: A required Pod affinity
    correct: true
    why: The first Pod may go anywhere, as it matches its own rule, and the others join it.
  - text: A required Pod anti-affinity
    correct: false
    why: It allows one Pod for each node, so the third stays Pending.
hints:
  - Which of the rules can turn a node down for already having such a Pod?
explanation: |
  A required anti-affinity also blocks a rolling update when every node has a Pod, since the surge Pod fits nowhere.

  Read "Assigning Pods to Nodes" on kubernetes.io.
