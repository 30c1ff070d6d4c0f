only cause:
  digest: 3988368033
  setUp:
    pods default/greeter-worker-2: 1 Running, Ready (greeter ready)
    pods default/watchdog-worker-2: 1 Running, Ready (watchdog ready)
  solution:
    pods default/watchdog-worker-2: 1 Running, Ready (watchdog ready)
