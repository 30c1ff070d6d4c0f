only cause:
  digest: 2256952987
  setUp:
    namespace interns: Active
  solution:
    namespace interns: Active
