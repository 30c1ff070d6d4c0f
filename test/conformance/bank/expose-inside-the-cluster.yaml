only cause:
  digest: 160455085
  setUp:
    deployment lobby/greeter: 2 up to date, 2 available
    namespace lobby: Active
    pods lobby/greeter: 2 Running, Ready (whoami ready)
  solution:
    deployment lobby/greeter: 2 up to date, 2 available
    namespace lobby: Active
    pods lobby/greeter: 2 Running, Ready (whoami ready)
    ready endpoints lobby/hello: 8080/TCP, 8080/TCP
    traffic lobby/hello:80: connects
