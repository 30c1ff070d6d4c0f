only cause:
  digest: 2588461908
  setUp:
    namespace billing: Active
  solution:
    deployment billing/invoices: 2 up to date, 2 available
    namespace billing: Active
    pods billing/invoices: 2 Running, Ready (web ready)
