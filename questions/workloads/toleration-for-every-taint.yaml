title: A toleration for any taint at all
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  A monitoring agent must run on every node, whatever taints the node has now or gets later. Which toleration does that?
options:
  - text: "`{operator: Exists}`"
    correct: true
    why: Without a key or an effect it matches every taint.
  - text: "`{}`"
    correct: false
    why: "An empty toleration is refused: without a key, the operator must be `Exists`."
  - text: "`{key: \"*\", operator: Exists}`"
    correct: false
    why: Keys have no wildcards, and `*` is not a valid key.
  - text: "`{operator: Exists, effect: NoSchedule}`"
    correct: false
    why: That leaves out NoExecute taints, which would evict it.
hints:
  - Which fields match anything when they are left out, and on what condition?
explanation: |
  kube-proxy has this toleration. Use it sparingly: such a Pod is placed on cordoned nodes too, and is never evicted from a dead one.

  Read "Taints and Tolerations" on kubernetes.io.
