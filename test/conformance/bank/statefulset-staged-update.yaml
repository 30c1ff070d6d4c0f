only cause:
  digest: 1510529532
  setUp:
    namespace streams: Active
    pods streams/broker: 4 Running, Ready (redis ready)
    statefulset streams/broker: 4 up to date, 4 ready
  solution:
    namespace streams: Active
    pods streams/broker: 4 Running, Ready (redis ready)
    statefulset streams/broker: 2 up to date, 4 ready
