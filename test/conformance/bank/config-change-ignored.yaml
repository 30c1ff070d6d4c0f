later-source-wins:
  digest: 3890663652
  setUp:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
  solution:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
literal-wins:
  digest: 305437580
  setUp:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
  solution:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
not-restarted:
  digest: 2729824679
  setUp:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
  solution:
    deployment market/pricing: 2 up to date, 2 available
    namespace market: Active
    pods market/pricing: 2 Running, Ready (app ready)
