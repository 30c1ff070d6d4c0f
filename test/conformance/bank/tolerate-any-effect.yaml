only cause:
  digest: 3685784846
  setUp: {}
  solution:
    pods default/ring-probe: 1 Running, Ready (ring-probe ready)
