title: What a high priority buys
kind: concept
topic: priority
difficulty: 2
minutes: 1
task: |
  A Pod of high priority is Pending. For which reasons could the scheduler make way for it by preempting Pods of lower priority?
options:
  - text: Their requests leave too little CPU
    correct: true
    why: Removing them frees the CPU.
  - text: One of them holds the host port that it needs
    correct: true
    why: Removing that Pod frees the port.
  - text: Every node has a taint that it does not tolerate
    correct: false
    why: No priority overrides a taint, and removing Pods would not help.
  - text: No node matches its `nodeSelector`
    correct: false
    why: Removing Pods changes no label.
hints:
  - Would the Pod fit if the others were gone?
explanation: |
  Priority puts a Pod first in the queue and lets it displace lesser Pods, unless its `preemptionPolicy` is `Never`. It lifts no other rule.

  Read "Pod Priority and Preemption" on kubernetes.io.
