misspelt flag:
  digest: 534205418
  setUp:
    API server: does not answer
  solution:
    deployment ledger/books: 1 up to date, 1 available
    namespace ledger: Active
    pods ledger/books: 1 Running, Ready (nginx ready)
