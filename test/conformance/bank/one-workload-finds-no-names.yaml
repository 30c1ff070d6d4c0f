default-policy:
  digest: 3319188102
  setUp:
    deployment ops/agent: 1 up to date, 1 available
    namespace ops: Active
    pods ops/agent: 1 Running, Ready (busybox ready)
    ready endpoints ops/registry: none
    traffic ops/registry:5000: refused
    traffic ops/registry from a Pod: bad address
  solution:
    deployment ops/agent: 1 up to date, 1 available
    namespace ops: Active
    pods ops/agent: 1 Running, Ready (busybox ready)
    ready endpoints ops/registry: none
    traffic ops/registry:5000: refused
    traffic ops/registry from a Pod: refused
host-network:
  digest: 1969985821
  setUp:
    deployment ops/agent: 1 up to date, 1 available
    namespace ops: Active
    pods ops/agent: 1 Running, Ready (busybox ready)
    ready endpoints ops/registry: none
    traffic ops/registry:5000: refused
    traffic ops/registry from a Pod: bad address
  solution:
    deployment ops/agent: 1 up to date, 1 available
    namespace ops: Active
    pods ops/agent: 1 Running, Ready (busybox ready)
    ready endpoints ops/registry: none
    traffic ops/registry:5000: refused
    traffic ops/registry from a Pod: refused
