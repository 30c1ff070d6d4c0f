only cause:
  digest: 1165849490
  setUp:
    deployment monitoring/dashboard: 1 up to date, 1 available
    namespace monitoring: Active
    pods monitoring/dashboard: 1 Running, Ready (nginx ready)
  solution:
    daemonset monitoring/node-watch: 3 of 3
    deployment monitoring/dashboard: 1 up to date, 1 available
    namespace monitoring: Active
    pods monitoring/dashboard: 1 Running, Ready (nginx ready)
    pods monitoring/node-watch: 3 Running, Ready (agent ready)
