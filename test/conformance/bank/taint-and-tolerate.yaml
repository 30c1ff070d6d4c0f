only cause:
  digest: 2430778500
  setUp: {}
  solution:
    node worker-2 taints: env=staging:NoSchedule
    pods default/staging-pod: 1 Running, Ready (nginx ready)
