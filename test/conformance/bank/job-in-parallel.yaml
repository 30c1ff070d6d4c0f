only cause:
  digest: 1890184534
  setUp:
    namespace batch: Active
  solution:
    job batch/resize: Complete, SuccessCriteriaMet
    namespace batch: Active
    pods batch/resize: 6 Succeeded (worker exits 0)
