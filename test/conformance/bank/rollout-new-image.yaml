only cause:
  digest: 3118389336
  setUp:
    deployment intranet/portal: 2 up to date, 2 available
    namespace intranet: Active
    pods intranet/portal: 2 Running, Ready (frontend ready, sessions ready)
  solution:
    deployment intranet/portal: 2 up to date, 2 available
    namespace intranet: Active
    pods intranet/portal: 2 Running, Ready (frontend ready, sessions ready)
