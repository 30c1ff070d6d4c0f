long-delay:
  digest: 2850828923
  setUp:
    deployment library/docs: 2 up to date, 0 available
    namespace library: Active
    pods library/docs: 2 Running, not Ready (web not ready)
  solution:
    deployment library/docs: 2 up to date, 2 available
    namespace library: Active
    pods library/docs: 2 Running, Ready (web ready)
wrong-named-port:
  digest: 2067642997
  setUp:
    deployment library/docs: 2 up to date, 0 available
    namespace library: Active
    pods library/docs: 2 Running, not Ready (web not ready)
  solution:
    deployment library/docs: 2 up to date, 2 available
    namespace library: Active
    pods library/docs: 2 Running, Ready (web ready)
wrong-path:
  digest: 1997692814
  setUp:
    deployment library/docs: 2 up to date, 0 available
    namespace library: Active
    pods library/docs: 2 Running, not Ready (web not ready)
  solution:
    deployment library/docs: 2 up to date, 2 available
    namespace library: Active
    pods library/docs: 2 Running, Ready (web ready)
