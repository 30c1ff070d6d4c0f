only cause:
  digest: 705555691
  setUp:
    deployment ledger/importer: 2 up to date, 2 available
    namespace ledger: Active
    pods ledger/importer: 2 Running, Ready (importer ready)
  solution:
    deployment ledger/importer: 2 up to date, 2 available
    namespace ledger: Active
    pods ledger/importer: 2 Running, Ready (importer ready)
