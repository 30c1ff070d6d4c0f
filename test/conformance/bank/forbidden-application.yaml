wrong-group:
  digest: 4090307257
  setUp:
    deployment inventory/watcher: 1 up to date, 1 available
    namespace inventory: Active
    pods inventory/watcher: 1 Running, Ready (nginx ready)
  solution:
    deployment inventory/watcher: 1 up to date, 1 available
    namespace inventory: Active
    pods inventory/watcher: 1 Running, Ready (nginx ready)
default-account:
  digest: 2353656288
  setUp:
    deployment dispatch/watcher: 1 up to date, 1 available
    namespace dispatch: Active
    pods dispatch/watcher: 1 Running, Ready (nginx ready)
  solution:
    deployment dispatch/watcher: 1 up to date, 1 available
    namespace dispatch: Active
    pods dispatch/watcher: 1 Running, Ready (nginx ready)
missing-role:
  digest: 809561021
  setUp:
    deployment inventory/watcher: 1 up to date, 1 available
    namespace inventory: Active
    pods inventory/watcher: 1 Running, Ready (nginx ready)
  solution:
    deployment inventory/watcher: 1 up to date, 1 available
    namespace inventory: Active
    pods inventory/watcher: 1 Running, Ready (nginx ready)
subject-elsewhere:
  digest: 3518802450
  setUp:
    deployment dispatch/watcher: 1 up to date, 1 available
    namespace dispatch: Active
    pods dispatch/watcher: 1 Running, Ready (nginx ready)
  solution:
    deployment dispatch/watcher: 1 up to date, 1 available
    namespace dispatch: Active
    pods dispatch/watcher: 1 Running, Ready (nginx ready)
