only cause:
  digest: 787847385
  setUp:
    deployment maps/indexer: 1 up to date, 1 available
    namespace maps: Active
    pods maps/indexer: 1 Running, Ready (app ready after exit 137)
  solution:
    deployment maps/indexer: 1 up to date, 1 available
    namespace maps: Active
    pods maps/indexer: 1 Running, Ready (app ready)
