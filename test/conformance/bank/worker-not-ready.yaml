stopped and disabled:
  digest: 2230672078
  setUp:
    daemonset kube-system/kube-proxy: 2 of 3
    deployment shop/storefront: 2 up to date, 1 available
    namespace shop: Active
    node worker-1 conditions: DiskPressure=Unknown, MemoryPressure=Unknown, PIDPressure=Unknown, Ready=Unknown
    node worker-1 taints: node.kubernetes.io/unreachable=:NoExecute, node.kubernetes.io/unreachable=:NoSchedule
    pods kube-system/kube-proxy: 1 Running, not Ready (kube-proxy ready); 2 Running, Ready (kube-proxy ready)
    pods shop/storefront: 1 Running, Ready (nginx ready); 1 Running, not Ready (nginx ready)
    unit worker-1/kubelet: inactive, disabled
  solution:
    deployment shop/storefront: 2 up to date, 2 available
    namespace shop: Active
    pods shop/storefront: 2 Running, Ready (nginx ready)
