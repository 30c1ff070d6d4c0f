only cause:
  digest: 1376723771
  setUp:
    deployment marketing/landing: 2 up to date, 2 available
    namespace marketing: Active
    pods marketing/landing: 2 Running, Ready (web ready)
  solution:
    deployment marketing/landing: 2 up to date, 2 available
    namespace marketing: Active
    pods marketing/landing: 2 Running, Ready (web ready)
