only cause:
  digest: 1532303208
  setUp:
    deployment default/web: 2 up to date, 2 available
    pods default/scratch: 1 Running, Ready (scratch ready)
    pods default/web: 2 Running, Ready (web ready)
  solution:
    deployment default/web: 2 up to date, 2 available
    node worker-1 taints: node.kubernetes.io/unschedulable=:NoSchedule
    pods default/web: 2 Running, Ready (web ready)
