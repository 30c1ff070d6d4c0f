unknown-registry:
  digest: 2940623846
  setUp:
    deployment outlet/storefront: 2 up to date, 0 available
    namespace outlet: Active
    pods outlet/storefront: 2 Pending, not Ready (prepare exits 0, web ImagePullBackOff)
  solution:
    deployment outlet/storefront: 2 up to date, 2 available
    namespace outlet: Active
    pods outlet/storefront: 2 Running, Ready (prepare exits 0, web ready)
init-tag:
  digest: 3055353541
  setUp:
    deployment outlet/storefront: 2 up to date, 0 available
    namespace outlet: Active
    pods outlet/storefront: 2 Pending, not Ready (prepare ImagePullBackOff, web PodInitializing)
  solution:
    deployment outlet/storefront: 2 up to date, 2 available
    namespace outlet: Active
    pods outlet/storefront: 2 Running, Ready (prepare exits 0, web ready)
misspelt-name:
  digest: 2765499142
  setUp:
    deployment outlet/storefront: 2 up to date, 0 available
    namespace outlet: Active
    pods outlet/storefront: 2 Pending, not Ready (prepare exits 0, web ImagePullBackOff)
  solution:
    deployment outlet/storefront: 2 up to date, 2 available
    namespace outlet: Active
    pods outlet/storefront: 2 Running, Ready (prepare exits 0, web ready)
