only cause:
  digest: 2004403754
  setUp:
    deployment portal/front: 2 up to date, 2 available
    deployment portal/sessions: 1 up to date, 1 available
    namespace portal: Active
    pods portal/front: 2 Running, Ready (nginx ready)
    pods portal/sessions: 1 Running, Ready (redis ready)
    ready endpoints portal/front: 80/TCP, 80/TCP
    traffic portal/front:80: connects
  solution:
    deployment portal/front: 2 up to date, 2 available
    deployment portal/sessions: 1 up to date, 1 available
    namespace portal: Active
    pods portal/front: 2 Running, Ready (echo ready, nginx ready)
    pods portal/sessions: 1 Running, Ready (redis ready)
    ready endpoints portal/front: 80/TCP+8081/TCP, 80/TCP+8081/TCP
    traffic portal/front:80: connects
    traffic portal/front:9000: connects
