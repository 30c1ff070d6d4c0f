title: An idle node that is full
kind: concept
topic: resources
difficulty: 1
minutes: 1
task: |
  A node can allocate 2 CPUs. Its Pods request 1800m in all, have limits of 4 CPUs, and use 100m. Which new Pods fit on it?
options:
  - text: One that requests `200m`, with a limit of `2`
    correct: true
    why: 1800m and 200m make just 2 CPUs, and limits may be overcommitted.
  - text: One without requests or limits
    correct: true
    why: It asks for nothing, so it fits.
  - text: One that requests `500m`
    correct: false
    why: Real use plays no part. Only 200m are not yet requested.
  - text: One with a limit of `500m`, and no request
    correct: false
    why: A missing request is set to the limit, which makes it 500m.
hints:
  - Of requests, limits and real use, the scheduler adds up only one.
explanation: |
  `kubectl describe node` shows the sums under "Allocated resources". `kubectl top` shows use, which the scheduler ignores.

  Read "Resource Management for Pods and Containers" on kubernetes.io.
