title: And, or, in node affinity
kind: concept
topic: node-affinity
difficulty: 2
minutes: 1
task: |
  Which of these are true of a Pod's required node affinity?
options:
  - text: One matching entry of `nodeSelectorTerms` is enough
    correct: true
    why: Terms are alternatives.
  - text: All `matchExpressions` within one term must hold
    correct: true
    why: Expressions add up.
  - text: A `nodeSelector` beside it must hold as well
    correct: true
    why: The node has to satisfy both.
  - text: "`NotIn` rules out a node that lacks the label"
    correct: false
    why: A missing label is in no list, so the node matches.
  - text: It lets the Pod onto a matching node despite a taint
    correct: false
    why: Only a toleration does that.
hints:
  - One of the two lists means or, and the other and.
explanation: |
  A dash too many turns "and" into "or", since it starts a new term.

  Read "Assigning Pods to Nodes" on kubernetes.io.
