only cause:
  digest: 3933214700
  setUp:
    namespace billing: Active
  solution:
    namespace billing: Active
