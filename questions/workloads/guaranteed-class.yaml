title: Make a Pod's resources guaranteed
topic: resources
difficulty: 2
minutes: 4
params:
  size:
    - {cpu: 250m, memory: 256Mi}
    - {cpu: 500m, memory: 384Mi}
task: |
  The Pod of Deployment `tokens` in namespace `default` must run in the quality-of-service class `Guaranteed`.

  Give its container `redis` __size.cpu__ of CPU and __size.memory__ of memory. Keep all its containers; what the others get is up to you.
setup: |
  kubectl create deployment tokens --image=redis:7 --dry-run=client -o json |
    jq '.spec.template.spec.initContainers = [{name: "prepare", image: "busybox:1.36", command: ["true"]}]' | kubectl create -f -
checks:
  - title: redis has those resources
    points: 2
    podSpec:
      of: deployment/tokens
      has: {containers: [{name: redis, resources: {limits: {cpu: __size.cpu__, memory: __size.memory__}}}]}
  - title: The Pod runs as Guaranteed
    points: 2
    all:
      - rolledOut: {of: deployment/tokens}
      - count:
          kind: pods
          namespace: default
          where: {metadata: {labels: {app: tokens}}, status: {qosClass: Guaranteed}}
          is: {$atLeast: 1}
  - title: The init container is kept
    penalty: 2
    podSpec: {of: deployment/tokens, has: {initContainers: [{name: prepare}]}}
hints:
  - The class is not set but worked out. `kubectl describe pod` shows it as QoS Class.
  - Every container needs limits for CPU and memory, and requests that equal them. Init containers count.
  - "`kubectl set resources` without `-c` changes all the containers."
solution: |
  kubectl patch deployment tokens -p '
  spec:
    template:
      spec:
        initContainers:
        - {name: prepare, resources: {limits: {cpu: 100m, memory: 64Mi}}}
        containers:
        - {name: redis, resources: {limits: {cpu: __size.cpu__, memory: __size.memory__}}}'
explanation: |
  A Pod is `Guaranteed` when every container, init containers too, has CPU and memory limits equal to its requests. A request that is left out takes the limit's value, so limits alone are enough. One container without them makes the Pod `Burstable`.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/pod-qos/
walkthrough:
  - look: "k describe deploy tokens | grep -A1 Containers:"
    tells: "prepare:"
    note: There is an init container, and it counts for the class too.
  - fix: k edit deploy tokens
    note: Every container needs limits for CPU and memory. Requests that are left out equal the limits.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "resources:"
        becomes: |
          resources:
            limits:
              cpu: __size.cpu__
              memory: __size.memory__
      - at:
          - "initContainers:"
          - "resources:"
        becomes: |
          resources:
            limits:
              cpu: 100m
              memory: 64Mi
  - verify: k rollout status deploy tokens
    tells: successfully rolled out
    note: The new Pod runs.
  - verify: k describe pod -l app=tokens | grep QoS
    tells: Guaranteed
    note: The class is worked out from the resources, and cannot be set.
right:
  - |
    kubectl get deployment tokens -o json | jq '{cpu: "__size.cpu__", memory: "__size.memory__"} as $size | .spec.template.spec |= (.containers[0].resources = {requests: $size, limits: $size} | .initContainers[0].resources = {requests: $size, limits: $size})' | kubectl replace -f -
wrong:
  - fails: The Pod runs as Guaranteed
    script: kubectl set resources deployment tokens -c redis --limits=cpu=__size.cpu__,memory=__size.memory__
  - fails: redis has those resources
    script: kubectl set resources deployment tokens --requests=cpu=__size.cpu__,memory=__size.memory__
