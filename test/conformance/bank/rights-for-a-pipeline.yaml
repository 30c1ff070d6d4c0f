only cause:
  digest: 2673513244
  setUp:
    deployment ci/runner: 1 up to date, 1 available
    deployment shop/web: 1 up to date, 1 available
    namespace ci: Active
    namespace payments: Active
    namespace shop: Active
    pods ci/runner: 1 Running, Ready (nginx ready)
    pods shop/web: 1 Running, Ready (nginx ready)
  solution:
    deployment ci/runner: 1 up to date, 1 available
    deployment shop/web: 1 up to date, 1 available
    namespace ci: Active
    namespace payments: Active
    namespace shop: Active
    pods ci/runner: 1 Running, Ready (nginx ready)
    pods shop/web: 1 Running, Ready (nginx ready)
