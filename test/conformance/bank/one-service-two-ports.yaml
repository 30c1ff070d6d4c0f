only cause:
  digest: 2679638301
  setUp:
    deployment quotes/quotes-v1: 1 up to date, 1 available
    deployment quotes/quotes-v2: 1 up to date, 1 available
    namespace quotes: Active
    pods quotes/quotes-v1: 1 Running, Ready (app ready)
    pods quotes/quotes-v2: 1 Running, Ready (app ready)
    ready endpoints quotes/quotes: 80/TCP, 80/TCP
    traffic quotes/quotes:80: refused
  solution:
    deployment quotes/quotes-v1: 1 up to date, 1 available
    deployment quotes/quotes-v2: 1 up to date, 1 available
    namespace quotes: Active
    pods quotes/quotes-v1: 1 Running, Ready (app ready)
    pods quotes/quotes-v2: 1 Running, Ready (app ready)
    ready endpoints quotes/quotes: 80/TCP, 8080/TCP
    traffic quotes/quotes:80: connects
