wrong-host:
  digest: 2838215857
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
missing-tool:
  digest: 989957304
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
wrong-port:
  digest: 70889380
  setUp:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment fleet/tracker: 1 up to date, 1 available
    namespace fleet: Active
    pods fleet/tracker: 1 Running, Ready (app ready)
