only cause:
  digest: 1553336893
  setUp:
    namespace upkeep: Active
  solution:
    job upkeep/tidy-trial: Complete, SuccessCriteriaMet
    namespace upkeep: Active
    pods upkeep/tidy-trial: 1 Succeeded (tidy exits 0)
