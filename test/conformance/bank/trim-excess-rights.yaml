group-of-accounts:
  digest: 4128511316
  setUp:
    namespace reports: Active
  solution:
    namespace reports: Active
wildcard:
  digest: 4237092205
  setUp:
    namespace orders: Active
  solution:
    namespace orders: Active
shared-binding:
  digest: 2067273259
  setUp:
    namespace orders: Active
  solution:
    namespace orders: Active
