title: Three Pods meet a NoExecute taint
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  A node gets the taint `repair=true:NoExecute`. Of its Pods, `a` does not tolerate it, `b` tolerates it with `tolerationSeconds: 60`, and `c` tolerates it without `tolerationSeconds`. Which are still there after two minutes?
options:
  - text: Only `c`
    correct: true
    why: "`a` goes at once and `b` after 60 seconds. A toleration without a time has no end."
  - text: "`b` and `c`"
    correct: false
    why: "`tolerationSeconds` is how long the Pod may stay once the taint is there."
  - text: Only `b`
    correct: false
    why: A missing `tolerationSeconds` means for ever, not zero.
  - text: All three
    correct: false
    why: NoExecute acts on running Pods, unlike NoSchedule.
hints:
  - What does a toleration mean when it gives no time?
explanation: |
  The countdown starts when Pod and taint meet, and is called off if the taint is removed in time.

  Read "Taints and Tolerations" on kubernetes.io.
