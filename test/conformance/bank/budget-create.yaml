only cause:
  digest: 2590100525
  setUp:
    deployment gateway/admin: 1 up to date, 1 available
    deployment gateway/api: 4 up to date, 4 available
    namespace gateway: Active
    pods gateway/admin: 1 Running, Ready (web ready)
    pods gateway/api: 4 Running, Ready (web ready)
  solution:
    budget gateway/api-budget: allows 1
    deployment gateway/admin: 1 up to date, 1 available
    deployment gateway/api: 4 up to date, 4 available
    namespace gateway: Active
    pods gateway/admin: 1 Running, Ready (web ready)
    pods gateway/api: 4 Running, Ready (web ready)
