title: Open the control plane to all Pods
topic: taints
difficulty: 1
minutes: 2
params:
  deployment: [wiki, tracker]
task: |
  This lab cluster is short of nodes. Let Pods without any toleration be scheduled on node `controlplane`, so that the Pod of Deployment `__deployment__` in namespace `default` starts there.

  Do not change the Deployment, the workers, or any node's labels.
setup: |
  kubectl cordon worker-1 worker-2
  kubectl create deployment __deployment__ --image=nginx:1.27
checks:
  - title: The control plane takes any Pod
    points: 2
    taint: {node: controlplane, lacks: [":NoSchedule", ":NoExecute"]}
  - title: The Pod runs there
    points: 1
    running: {of: deployment/__deployment__, on: controlplane}
  - title: The Deployment, the workers and the labels are as they were
    penalty: 2
    all:
      - unchanged: {of: deployment/__deployment__}
      - nodesUnchanged: {keep: labels}
      - nodesUnchanged: {keep: taints, except: controlplane}
equivalent:
  - answer: removing the taints
    because: That is what the task asks for.
hints:
  - "What keeps Pods off it? See `kubectl describe node controlplane`."
  - The node has a label and a taint with the same key. Only one of them repels.
  - "`kubectl taint node controlplane node-role.kubernetes.io/control-plane-`"
solution: |
  kubectl taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule-
explanation: |
  Only kubeadm's taint keeps ordinary Pods off a control-plane node. The label of the same name fills the ROLES column and serves selectors. A Pending Pod needs no restart: the scheduler tries it again when a node changes.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#control-plane-node-isolation
walkthrough:
  - look: k describe node controlplane | grep -A0 Taints
    tells: node-role.kubernetes.io/control-plane:NoSchedule
    note: This taint keeps the Pod away. The label of the same name does not.
  - fix: k taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule-
    note: Copy the taint, and add a minus.
  - verify: k get pods -o wide
    tells: Running ... controlplane
    note: The waiting Pod is scheduled by itself.
right:
  - kubectl patch node controlplane --type=json -p '[{"op":"remove","path":"/spec/taints"}]'
wrong:
  - fails: [The control plane takes any Pod, "The Deployment, the workers and the labels are as they were"]
    script: kubectl label node controlplane node-role.kubernetes.io/control-plane-
  - fails: The control plane takes any Pod
    script: |
      kubectl patch deployment __deployment__ -p '{"spec":{"template":{"spec":{"nodeName":"controlplane"}}}}'
