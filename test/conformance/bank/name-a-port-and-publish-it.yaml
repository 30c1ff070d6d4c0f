only cause:
  digest: 717953387
  setUp:
    deployment library/catalogue: 2 up to date, 2 available
    deployment library/loans: 1 up to date, 1 available
    namespace library: Active
    pods library/catalogue: 2 Running, Ready (nginx ready)
    pods library/loans: 1 Running, Ready (httpd ready)
    ready endpoints library/loans: 80/TCP
    traffic library/loans:80: connects
  solution:
    deployment library/catalogue: 2 up to date, 2 available
    deployment library/loans: 1 up to date, 1 available
    namespace library: Active
    pods library/catalogue: 2 Running, Ready (nginx ready)
    pods library/loans: 1 Running, Ready (httpd ready)
    ready endpoints library/catalogue-svc: 80/TCP, 80/TCP
    ready endpoints library/loans: 80/TCP
    traffic library/catalogue-svc:8080: connects
    traffic library/catalogue-svc:8080 by worker-1: connects
    traffic library/catalogue-svc:8080 by worker-2: connects
    traffic library/loans:80: connects
