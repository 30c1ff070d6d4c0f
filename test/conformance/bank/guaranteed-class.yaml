only cause:
  digest: 3147046748
  setUp:
    deployment default/tokens: 1 up to date, 1 available
    pods default/tokens: 1 Running, Ready (prepare exits 0, redis ready)
  solution:
    deployment default/tokens: 1 up to date, 1 available
    pods default/tokens: 1 Running, Ready (prepare exits 0, redis ready)
