only cause:
  digest: 3209460149
  setUp:
    deployment support/status: 2 up to date, 2 available
    namespace support: Active
    pods support/status: 2 Running, Ready (nginx ready)
  solution:
    deployment support/status: 2 up to date, 2 available
    namespace support: Active
    pods support/status: 2 Running, Ready (nginx ready)
