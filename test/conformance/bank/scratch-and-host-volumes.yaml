only cause:
  digest: 1367905038
  setUp: {}
  solution:
    pods default/collector: 1 Running, Ready (collector ready)
