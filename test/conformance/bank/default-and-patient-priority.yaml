only cause:
  digest: 2938263086
  setUp:
    deployment default/reports: 1 up to date, 1 available
    pods default/reports: 1 Running, Ready (nginx ready)
  solution:
    deployment default/reports: 1 up to date, 1 available
    pods default/reports: 1 Running, Ready (nginx ready)
