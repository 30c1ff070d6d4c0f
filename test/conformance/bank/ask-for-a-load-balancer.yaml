only cause:
  digest: 1107204275
  setUp:
    deployment edge/gate: 1 up to date, 1 available
    namespace edge: Active
    pods edge/gate: 1 Running, Ready (nginx ready)
  solution:
    deployment edge/gate: 1 up to date, 1 available
    namespace edge: Active
    pods edge/gate: 1 Running, Ready (nginx ready)
    ready endpoints edge/gate: 80/TCP
    traffic edge/gate:443: connects
    traffic edge/gate:443 by worker-1: connects
    traffic edge/gate:443 by worker-2: connects
