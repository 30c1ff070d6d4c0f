only cause:
  digest: 3465894754
  setUp:
    deployment people/directory: 1 up to date, 1 available
    deployment people/payroll: 2 up to date, 2 available
    namespace people: Active
    pods people/directory: 1 Running, Ready (httpd ready)
    pods people/payroll: 2 Running, Ready (app ready)
  solution:
    deployment people/directory: 1 up to date, 1 available
    deployment people/payroll: 2 up to date, 2 available
    namespace people: Active
    pods people/directory: 1 Running, Ready (httpd ready)
    pods people/payroll: 2 Running, Ready (app ready)
