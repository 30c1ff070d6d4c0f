selector:
  digest: 2395000142
  setUp:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: none
    traffic museum/gallery:80: refused
    traffic museum/gallery from a Pod: refused
  solution:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: 80/TCP, 80/TCP
    traffic museum/gallery:80: connects
    traffic museum/gallery from a Pod: connects
target-port:
  digest: 1903800397
  setUp:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: 8080/TCP, 8080/TCP
    traffic museum/gallery:80: refused
    traffic museum/gallery from a Pod: refused
  solution:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: 80/TCP, 80/TCP
    traffic museum/gallery:80: connects
    traffic museum/gallery from a Pod: connects
not-ready:
  digest: 878786369
  setUp:
    deployment museum/gallery: 2 up to date, 0 available
    namespace museum: Active
    pods museum/gallery: 2 Running, not Ready (nginx not ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: none
    traffic museum/gallery:80: refused
    traffic museum/gallery from a Pod: refused
  solution:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: 80/TCP, 80/TCP
    traffic museum/gallery:80: connects
    traffic museum/gallery from a Pod: connects
port-name:
  digest: 2219094173
  setUp:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: no port, no port
    traffic museum/gallery:80: refused
    traffic museum/gallery from a Pod: refused
  solution:
    deployment museum/gallery: 2 up to date, 2 available
    namespace museum: Active
    pods museum/gallery: 2 Running, Ready (nginx ready)
    pods museum/tickets: 1 Running, Ready (tickets ready)
    pods museum/visitor: 1 Running, Ready (visitor ready)
    ready endpoints museum/gallery: 80/TCP, 80/TCP
    traffic museum/gallery:80: connects
    traffic museum/gallery from a Pod: connects
