only cause:
  digest: 1833036260
  setUp: {}
  solution:
    deployment retail/catalog: 3 up to date, 3 available
    namespace retail: Active
    pods retail/catalog: 3 Running, Ready (httpd ready)
