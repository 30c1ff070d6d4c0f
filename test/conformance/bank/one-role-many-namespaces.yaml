only cause:
  digest: 1092329201
  setUp:
    deployment alpha/api: 1 up to date, 1 available
    namespace alpha: Active
    namespace beta: Active
    namespace delta: Active
    namespace gamma: Active
    pods alpha/api: 1 Running, Ready (nginx ready)
  solution:
    deployment alpha/api: 1 up to date, 1 available
    namespace alpha: Active
    namespace beta: Active
    namespace delta: Active
    namespace gamma: Active
    pods alpha/api: 1 Running, Ready (nginx ready)
