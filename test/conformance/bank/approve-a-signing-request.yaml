only cause:
  digest: 391826419
  setUp:
    signing request request-a: none
    signing request request-b: none
  solution:
    signing request request-a: Approved, Issued
    signing request request-b: Denied
