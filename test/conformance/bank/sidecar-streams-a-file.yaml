only cause:
  digest: 3401560295
  setUp:
    deployment logistics/dispatch: 1 up to date, 1 available
    deployment logistics/tracking: 1 up to date, 1 available
    namespace logistics: Active
    pods logistics/dispatch: 1 Running, Ready (app ready)
    pods logistics/tracking: 1 Running, Ready (nginx ready)
  solution:
    deployment logistics/dispatch: 1 up to date, 1 available
    deployment logistics/tracking: 1 up to date, 1 available
    namespace logistics: Active
    pods logistics/dispatch: 1 Running, Ready (app ready, log-tail ready)
    pods logistics/tracking: 1 Running, Ready (nginx ready)
