only cause:
  digest: 3911386256
  setUp:
    namespace field: Active
    pods field/relay: 1 Running, Ready (relay ready)
  solution:
    namespace field: Active
    pods field/beacon: 1 Running, Ready (reader ready, web ready, writer ready)
    pods field/relay: 1 Running, Ready (relay ready)
