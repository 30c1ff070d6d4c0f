another scheduler's Pod:
  digest: 437397348
  setUp:
    deployment finance/rates: 1 up to date, 1 available
    deployment finance/report: 1 up to date, 0 available
    namespace finance: Active
    pods finance/rates: 1 Running, Ready (httpd ready)
    pods finance/report: "1 no node: the scheduler says nothing"
  solution:
    deployment finance/rates: 1 up to date, 1 available
    deployment finance/report: 1 up to date, 1 available
    namespace finance: Active
    pods finance/rates: 1 Running, Ready (httpd ready)
    pods finance/report: 1 Running, Ready (nginx ready)
