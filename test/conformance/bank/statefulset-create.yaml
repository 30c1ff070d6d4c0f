only cause:
  digest: 4087931881
  setUp:
    deployment cache/console: 1 up to date, 1 available
    namespace cache: Active
    pods cache/console: 1 Running, Ready (nginx ready)
  solution:
    deployment cache/console: 1 up to date, 1 available
    namespace cache: Active
    pods cache/console: 1 Running, Ready (nginx ready)
    pods cache/ring: 3 Running, Ready (redis ready)
    ready endpoints cache/ring-peers: 6379/TCP, 6379/TCP, 6379/TCP
    statefulset cache/ring: 3 up to date, 3 ready
