title: A label goes while the Pod runs
kind: concept
topic: node-affinity
difficulty: 1
minutes: 1
task: |
  A Pod was placed by a `requiredDuringSchedulingIgnoredDuringExecution` node affinity for `disk=ssd`. You remove that label from its node. What happens to the Pod?
options:
  - text: It keeps running there
    correct: true
    why: That is what IgnoredDuringExecution says.
  - text: It is evicted at once
    correct: false
    why: No affinity evicts. A NoExecute taint would.
  - text: It turns Pending until the label is back
    correct: false
    why: A Pod that has a node never waits for the scheduler again.
  - text: It is moved to another node with `disk=ssd`
    correct: false
    why: A Pod never changes its node.
hints:
  - Read the second half of the field's name.
explanation: |
  Selectors and affinities are judged when a Pod is placed. A DaemonSet is the exception: its controller deletes the Pod of a node that no longer matches.

  Read "Assigning Pods to Nodes" on kubernetes.io.
