only cause:
  digest: 1160566632
  setUp:
    deployment broker/console: 1 up to date, 1 available
    namespace apps: Active
    namespace broker: Active
    pods broker/console: 1 Running, Ready (nginx ready)
    pods broker/queue: 2 Running, Ready (redis ready)
    statefulset broker/queue: 2 up to date, 2 ready
  solution:
    deployment broker/console: 1 up to date, 1 available
    namespace apps: Active
    namespace broker: Active
    pods broker/console: 1 Running, Ready (nginx ready)
    pods broker/queue: 2 Running, Ready (redis ready)
    ready endpoints apps/primary: none
    ready endpoints broker/queue-peers: 6379/TCP, 6379/TCP
    statefulset broker/queue: 2 up to date, 2 ready
