only cause:
  digest: 880138901
  setUp:
    deployment web/api: 1 up to date, 1 available
    namespace web: Active
    pods web/api: 1 Running, Ready (nginx ready)
  solution:
    deployment web/api: 1 up to date, 1 available
    namespace web: Active
    pods web/api: 1 Running, Ready (nginx ready)
    signing request ines: Approved, Issued
