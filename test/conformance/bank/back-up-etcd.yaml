only cause:
  digest: 3015939660
  setUp:
    namespace shop: Active
  solution:
    namespace shop: Active
