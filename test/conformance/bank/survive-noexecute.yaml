only cause:
  digest: 802739362
  setUp:
    deployment default/cache: 1 up to date, 1 available
    pods default/cache: 1 Running, Ready (cache ready)
  solution:
    deployment default/cache: 1 up to date, 1 available
    pods default/cache: 1 Running, Ready (cache ready)
