only cause:
  digest: 3840040778
  setUp: {}
  solution:
    pods default/greeter: 1 Running, Ready (greeter ready)
