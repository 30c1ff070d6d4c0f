title: After the maintenance
kind: concept
topic: node-maintenance
difficulty: 1
minutes: 1
task: |
  You drained `worker-1`, and all four Pods of a Deployment now run on `worker-2`. You run `kubectl uncordon worker-1`. What happens to the four?
options:
  - text: "Nothing: they stay on `worker-2`"
    correct: true
    why: Scheduling happens once. Only new Pods can use `worker-1` again.
  - text: Those that came from `worker-1` return to it
    correct: false
    why: They are new Pods, and nothing remembers where the old ones ran.
  - text: The scheduler moves two of them, to even out the load
    correct: false
    why: The scheduler places Pods that have no node. It never rebalances.
  - text: They are all restarted
    correct: false
    why: Uncordoning changes one field of the node, and no Pod.
hints:
  - Which Pods does the scheduler look at?
explanation: |
  To spread them again, have them replaced: `kubectl rollout restart`.

  Read "Safely Drain a Node" on kubernetes.io.
