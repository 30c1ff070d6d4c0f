only cause:
  digest: 3375874601
  setUp:
    deployment station/kiosk: 2 up to date, 2 available
    namespace station: Active
    pods station/kiosk: 2 Running, Ready (nginx ready)
    ready endpoints station/kiosk: 80/TCP, 80/TCP
    traffic station/kiosk:8080: connects
  solution:
    deployment station/kiosk: 2 up to date, 2 available
    namespace station: Active
    pods station/kiosk: 2 Running, Ready (nginx ready)
    ready endpoints station/kiosk: 80/TCP, 80/TCP
    traffic station/kiosk:8080: connects
    traffic station/kiosk:8080 by worker-1: connects
    traffic station/kiosk:8080 by worker-2: connects
