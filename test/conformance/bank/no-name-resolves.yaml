corefile:
  digest: 862931021
  setUp:
    deployment kube-system/coredns: 2 up to date, 0 available
    namespace lab: Active
    pods kube-system/coredns: 2 Running, not Ready (coredns exits 1)
    pods lab/probe: 1 Running, Ready (probe ready)
    ready endpoints kube-system/kube-dns: none
    ready endpoints lab/results: none
    traffic lab/results:80: refused
    traffic lab/results from a Pod: bad address
  solution:
    namespace lab: Active
    pods lab/probe: 1 Running, Ready (probe ready)
    ready endpoints lab/results: none
    traffic lab/results:80: refused
    traffic lab/results from a Pod: refused
