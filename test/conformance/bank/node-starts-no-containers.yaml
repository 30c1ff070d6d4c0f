CRI plugin disabled:
  digest: 3970419407
  setUp:
    daemonset kube-system/kube-proxy: 2 of 3
    deployment docs/archive: 1 up to date, 0 available
    deployment docs/scanner: 1 up to date, 0 available
    namespace docs: Active
    node worker-1 conditions: DiskPressure=Unknown, MemoryPressure=Unknown, PIDPressure=Unknown, Ready=Unknown
    node worker-1 taints: node.kubernetes.io/unreachable=:NoExecute, node.kubernetes.io/unreachable=:NoSchedule
    pods docs/archive: 1 Running, not Ready (redis ready)
    pods docs/scanner: "1 no node: 0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 2 node(s) had untolerated taint(s)"
    pods kube-system/kube-proxy: 1 Running, not Ready (kube-proxy ready); 2 Running, Ready (kube-proxy ready)
    unit worker-1/kubelet: activating, enabled
  solution:
    deployment docs/archive: 1 up to date, 1 available
    deployment docs/scanner: 1 up to date, 1 available
    namespace docs: Active
    pods docs/archive: 1 Running, Ready (redis ready)
    pods docs/scanner: 1 Running, Ready (nginx ready)
