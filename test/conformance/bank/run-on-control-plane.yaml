only cause:
  digest: 2846513370
  setUp: {}
  solution:
    pods default/cp-pod: 1 Running, Ready (nginx ready)
