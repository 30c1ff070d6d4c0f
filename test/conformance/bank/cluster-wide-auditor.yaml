only cause:
  digest: 1315407174
  setUp: {}
  solution: {}
