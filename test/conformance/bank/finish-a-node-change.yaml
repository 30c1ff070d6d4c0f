misspelt flag:
  digest: 2340475575
  setUp:
    daemonset kube-system/kube-proxy: 2 of 3
    node worker-1 conditions: DiskPressure=Unknown, MemoryPressure=Unknown, PIDPressure=Unknown, Ready=Unknown
    node worker-1 taints: node.kubernetes.io/unreachable=:NoExecute, node.kubernetes.io/unreachable=:NoSchedule
    pods kube-system/kube-proxy: 1 Running, not Ready (kube-proxy ready); 2 Running, Ready (kube-proxy ready)
    unit worker-1/kubelet: activating, enabled
  solution:
    node worker-1 room for Pods: "60"
