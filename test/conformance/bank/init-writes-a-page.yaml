only cause:
  digest: 2276585779
  setUp:
    deployment kiosk/notice: 2 up to date, 0 available
    namespace kiosk: Active
    pods kiosk/notice: 2 Running, not Ready (web not ready)
  solution:
    deployment kiosk/notice: 2 up to date, 2 available
    namespace kiosk: Active
    pods kiosk/notice: 2 Running, Ready (prepare exits 0, web ready)
