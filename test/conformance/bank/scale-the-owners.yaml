only cause:
  digest: 2332879982
  setUp:
    deployment arcade/lobby: 2 up to date, 2 available
    deployment arcade/web-admin: 1 up to date, 1 available
    namespace arcade: Active
    pods arcade/lobby: 2 Running, Ready (main ready)
    pods arcade/scores: 3 Running, Ready (main ready)
    pods arcade/web-admin: 1 Running, Ready (main ready)
    statefulset arcade/scores: 3 up to date, 3 ready
  solution:
    deployment arcade/lobby: 4 up to date, 4 available
    deployment arcade/web-admin: 1 up to date, 1 available
    namespace arcade: Active
    pods arcade/lobby: 4 Running, Ready (main ready)
    pods arcade/scores: 1 Running, Ready (main ready)
    pods arcade/web-admin: 1 Running, Ready (main ready)
    statefulset arcade/scores: 1 up to date, 1 ready
