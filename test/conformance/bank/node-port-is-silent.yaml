local-policy:
  digest: 2550736040
  setUp:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/TCP
    traffic airport/board:80: connects
    traffic airport/board:80 by worker-1: connects
    traffic airport/board:80 by worker-2: times out
  solution:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/TCP
    traffic airport/board:80: connects
    traffic airport/board:80 by worker-1: connects
    traffic airport/board:80 by worker-2: connects
protocol:
  digest: 1491862101
  setUp:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/UDP
  solution:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/TCP
    traffic airport/board:80: connects
    traffic airport/board:80 by worker-1: connects
    traffic airport/board:80 by worker-2: connects
number:
  digest: 592960719
  setUp:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/TCP
    traffic airport/board:80: connects
    traffic airport/board:80 by worker-1: connects
    traffic airport/board:80 by worker-2: connects
  solution:
    deployment airport/board: 1 up to date, 1 available
    namespace airport: Active
    pods airport/board: 1 Running, Ready (nginx ready)
    ready endpoints airport/board: 80/TCP
    traffic airport/board:80: connects
    traffic airport/board:80 by worker-1: connects
    traffic airport/board:80 by worker-2: connects
