title: Tolerations that match one taint
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  Which of these tolerations match the taint `env=prod:NoExecute`?
options:
  - text: "`{key: env, operator: Exists}`"
    correct: true
    why: "`Exists` takes any value, and a missing effect takes any effect."
  - text: "`{key: env, value: prod}`"
    correct: true
    why: The operator is `Equal` by default, and a missing effect takes any effect.
  - text: "`{key: env, operator: Exists, effect: NoSchedule}`"
    correct: false
    why: With `Exists` the value is free, but an effect that is given must match.
  - text: "`{key: env, effect: NoExecute}`"
    correct: false
    why: The default operator `Equal` compares the empty value with `prod`.
hints:
  - "Fill in the defaults first: what is the operator where none is given?"
explanation: |
  Key, value and effect must each match. `Exists` frees the value, and leaving the effect out frees the effect.

  Read "Taints and Tolerations" on kubernetes.io.
