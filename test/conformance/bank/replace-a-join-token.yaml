only cause:
  digest: 4134705296
  setUp: {}
  solution: {}
