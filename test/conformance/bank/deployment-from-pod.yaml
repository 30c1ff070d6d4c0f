only cause:
  digest: 1584970368
  setUp:
    namespace trading: Active
    pods trading/cache: 1 Running, Ready (redis ready)
    pods trading/quotes: 1 Running, Ready (api ready)
  solution:
    deployment trading/quotes: 3 up to date, 3 available
    namespace trading: Active
    pods trading/cache: 1 Running, Ready (redis ready)
    pods trading/quotes: 3 Running, Ready (api ready)
