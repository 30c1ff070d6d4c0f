only cause:
  digest: 3182131243
  setUp:
    namespace messaging: Active
  solution:
    namespace messaging: Active
