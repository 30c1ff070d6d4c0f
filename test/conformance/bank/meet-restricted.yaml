only cause:
  digest: 3719517918
  setUp:
    deployment vault/sealer: 2 up to date, 2 available
    namespace vault: Active
    pods vault/sealer: 2 Running, Ready (prepare exits 0, sealer ready)
  solution:
    deployment vault/sealer: 2 up to date, 2 available
    namespace vault: Active
    pods vault/sealer: 2 Running, Ready (prepare exits 0, sealer ready)
