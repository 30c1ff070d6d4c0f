only cause:
  digest: 2788607844
  setUp:
    daemonset telemetry/collector: 2 of 2
    namespace telemetry: Active
    pods telemetry/collector: 2 Running, Ready (collector ready)
  solution:
    daemonset telemetry/collector: 2 of 2
    namespace telemetry: Active
    pods telemetry/collector: 2 Running, Ready (collector ready)
