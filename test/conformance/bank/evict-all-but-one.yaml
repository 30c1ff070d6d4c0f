only cause:
  digest: 3813806875
  setUp:
    deployment default/shop: 2 up to date, 2 available
    pods default/capture: 1 Running, Ready (capture ready)
    pods default/shop: 2 Running, Ready (nginx ready)
  solution:
    deployment default/shop: 2 up to date, 2 available
    node worker-1 taints: isolated=true:NoExecute
    pods default/capture: 1 Running, Ready (capture ready)
    pods default/shop: 2 Running, Ready (nginx ready)
