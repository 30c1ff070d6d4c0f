only cause:
  digest: 3260241607
  setUp:
    namespace partners: Active
    pods partners/helper: 1 Running, Ready (helper ready)
    pods partners/relay: 1 Running, Ready (relay ready)
    pods partners/site: 1 Running, Ready (site ready)
  solution:
    namespace partners: Active
    pods partners/helper: 1 Running, Ready (helper ready)
    pods partners/site: 1 Running, Ready (site ready)
