only cause:
  digest: 3374271164
  setUp:
    namespace edge: Active
  solution:
    namespace edge: Active
    pods edge/beacon-worker-1: 1 Running, Ready (beacon ready)
