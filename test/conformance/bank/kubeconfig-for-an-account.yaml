only cause:
  digest: 1909386008
  setUp:
    namespace monitoring: Active
  solution:
    namespace monitoring: Active
