percentage-rounds-up:
  digest: 3443819895
  setUp:
    budget sales/orders: allows 0
    deployment sales/orders: 3 up to date, 3 available
    namespace sales: Active
    pods sales/orders: 3 Running, Ready (web ready)
  solution:
    budget sales/orders: allows 1
    deployment sales/orders: 3 up to date, 3 available
    namespace sales: Active
    pods sales/orders: 3 Running, Ready (web ready)
too-few-replicas:
  digest: 3475937139
  setUp:
    budget sales/orders: allows 0
    deployment sales/orders: 2 up to date, 2 available
    namespace sales: Active
    pods sales/orders: 2 Running, Ready (web ready)
  solution:
    budget sales/orders: allows 1
    deployment sales/orders: 3 up to date, 3 available
    namespace sales: Active
    pods sales/orders: 3 Running, Ready (web ready)
pods-not-ready:
  digest: 3969020902
  setUp:
    budget sales/orders: allows 0
    deployment sales/orders: 3 up to date, 0 available
    namespace sales: Active
    pods sales/orders: 3 Running, not Ready (web not ready)
  solution:
    budget sales/orders: allows 1
    deployment sales/orders: 3 up to date, 3 available
    namespace sales: Active
    pods sales/orders: 3 Running, Ready (web ready)
