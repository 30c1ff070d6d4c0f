wrong-host:
  digest: 1907234855
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
missing-tool:
  digest: 1152261214
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
wrong-port:
  digest: 3595795562
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
