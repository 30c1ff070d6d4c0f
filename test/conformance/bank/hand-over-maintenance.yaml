only cause:
  digest: 3550706405
  setUp:
    deployment intranet/portal: 2 up to date, 2 available
    namespace intranet: Active
    namespace tools: Active
    node worker-1 taints: maintenance=kernel:NoSchedule, node.kubernetes.io/unschedulable=:NoSchedule
    pods intranet/portal: 2 Running, Ready (nginx ready)
    pods tools/licence-server: 1 Running, Ready (licence-server ready)
  solution:
    deployment intranet/portal: 2 up to date, 2 available
    namespace intranet: Active
    namespace tools: Active
    node worker-2 taints: node.kubernetes.io/unschedulable=:NoSchedule
    pods intranet/portal: 2 Running, Ready (nginx ready)
    pods tools/licence-server: 1 Running, Ready (licence-server ready)
