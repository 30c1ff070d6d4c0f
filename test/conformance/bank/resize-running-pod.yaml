only cause:
  digest: 1515994359
  setUp:
    namespace login: Active
    pods login/session-store: 1 Running, Ready (redis ready)
  solution:
    namespace login: Active
    pods login/session-store: 1 Running, Ready (redis ready)
