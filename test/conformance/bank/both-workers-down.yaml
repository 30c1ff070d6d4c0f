missing configuration, and a stopped runtime:
  digest: 2736900761
  setUp:
    daemonset kube-system/kube-proxy: 2 of 3
    deployment shop/checkout: 4 up to date, 0 available
    namespace shop: Active
    node worker-1 conditions: DiskPressure=Unknown, MemoryPressure=Unknown, PIDPressure=Unknown, Ready=Unknown
    node worker-1 taints: node.kubernetes.io/unreachable=:NoExecute, node.kubernetes.io/unreachable=:NoSchedule, node.kubernetes.io/unschedulable=:NoSchedule
    node worker-2 conditions: DiskPressure=False, MemoryPressure=False, PIDPressure=False, Ready=False
    node worker-2 taints: node.kubernetes.io/not-ready=:NoExecute, node.kubernetes.io/not-ready=:NoSchedule, node.kubernetes.io/unschedulable=:NoSchedule
    pods kube-system/kube-proxy: 1 Running, not Ready (kube-proxy ready); 2 Running, Ready (kube-proxy ready)
    pods shop/checkout: "4 no node: 0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable"
    unit worker-1/kubelet: activating, enabled
    unit worker-2/containerd: inactive, enabled
  solution:
    deployment shop/checkout: 4 up to date, 4 available
    namespace shop: Active
    pods shop/checkout: 4 Running, Ready (nginx ready)
