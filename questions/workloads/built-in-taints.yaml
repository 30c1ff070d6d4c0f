title: Taints that Kubernetes sets by itself
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  On a kubeadm cluster, which of these taints make the control plane evict running Pods that do not tolerate them?
options:
  - text: "`node.kubernetes.io/not-ready`"
    correct: true
    why: It is set with NoExecute, as well as with NoSchedule.
  - text: "`node.kubernetes.io/unreachable`"
    correct: true
    why: It is set with NoExecute, as well as with NoSchedule.
  - text: "`node.kubernetes.io/unschedulable`"
    correct: false
    why: The taint of a cordon is NoSchedule.
  - text: "`node.kubernetes.io/disk-pressure`"
    correct: false
    why: It is NoSchedule. The kubelet may evict Pods to free the disk, but tolerations have no say in that.
  - text: "`node-role.kubernetes.io/control-plane`"
    correct: false
    why: kubeadm sets it with NoSchedule.
hints:
  - Which two does every Pod tolerate for 300 seconds?
explanation: |
  Only the two taints of the Ready condition evict. The others keep new Pods away. Removing a condition's taint by hand does not last: fix the condition.

  Read "Taints and Tolerations" on kubernetes.io.
