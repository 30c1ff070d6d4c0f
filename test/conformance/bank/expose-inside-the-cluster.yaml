only cause:
  digest: 1528396838
  setUp:
    deployment lobby/greeter: 2 up to date, 0 available
    namespace lobby: Active
    pods lobby/greeter: 2 Running, not Ready (whoami exits 1)
  solution:
    deployment lobby/greeter: 2 up to date, 0 available
    namespace lobby: Active
    pods lobby/greeter: 2 Running, not Ready (whoami exits 1)
    ready endpoints lobby/hello: none
    traffic lobby/hello:80: refused
