only cause:
  digest: 2135957312
  setUp:
    deployment frontend/site: 2 up to date, 2 available
    namespace frontend: Active
    pods frontend/site: 2 Running, Ready (nginx ready)
  solution:
    deployment frontend/site: 2 up to date, 2 available
    namespace frontend: Active
    pods frontend/site: 2 Running, Ready (nginx ready)
