only cause:
  digest: 838735051
  setUp:
    node worker-1 taints: disk=ssd:NoSchedule, env=staging:NoExecute, env=staging:NoSchedule
  solution:
    node worker-1 taints: disk=ssd:NoSchedule, env=staging:NoSchedule
