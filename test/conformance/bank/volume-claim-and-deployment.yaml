only cause:
  digest: 3688883427
  setUp:
    deployment press/blog: 1 up to date, 1 available
    namespace press: Active
    pods press/blog: 1 Running, Ready (blog ready)
    volume billing-pv: Available
    volume reports-pv: Available
  solution:
    claim press/uploads: Bound uploads-pv
    deployment press/blog: 1 up to date, 1 available
    namespace press: Active
    pods press/blog: 1 Running, Ready (blog ready)
    volume billing-pv: Available
    volume reports-pv: Available
    volume uploads-pv: Bound
