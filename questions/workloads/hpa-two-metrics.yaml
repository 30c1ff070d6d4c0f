title: An autoscaler with two metrics and a pace
topic: hpa
difficulty: 3
minutes: 8
addons: [metrics-server]
params:
  name: [encoder, renderer]
  window: [120, 45]
task: |
  Create HorizontalPodAutoscaler `__name__` for the Deployment of that name in namespace `studio`, with 2 to 8 replicas.

  - It aims at an average CPU use of 65% of the requests, and at an average memory use of `200Mi` for each Pod.
  - It scales down only after a stabilization window of __window__ seconds.
  - It scales up by at most 2 Pods in 30 seconds.

  The Deployment's container has no requests yet. Let it request `150m` of CPU and `128Mi` of memory.
setup: |
  kubectl create namespace studio
  kubectl -n studio create deployment __name__ --image=nginx:1.27 --replicas=2
  kubectl -n studio create deployment queue --image=redis:7
checks:
  - title: The container has the requests
    points: 1
    podSpec: {of: deployment/__name__, namespace: studio, has: {containers: [{resources: {requests: {cpu: 150m, memory: 128Mi}}}]}}
  - title: It scales the Deployment between 2 and 8 replicas
    points: 1
    fields:
      of: hpa/__name__
      namespace: studio
      has: {spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: __name__}, minReplicas: 2, maxReplicas: 8}}
  - title: It has both targets
    points: 2
    fields:
      of: hpa/__name__
      namespace: studio
      has:
        spec:
          metrics:
            - resource: {name: cpu, target: {type: Utilization, averageUtilization: 65}}
            - resource: {name: memory, target: {type: AverageValue, averageValue: 200Mi}}
  - title: It waits before scaling down
    points: 1
    fields: {of: hpa/__name__, namespace: studio, has: {spec: {behavior: {scaleDown: {stabilizationWindowSeconds: __window__, selectPolicy: {$not: Disabled}}}}}}
  - title: It scales up at a limited pace
    points: 1
    fields:
      of: hpa/__name__
      namespace: studio
      has:
        spec:
          behavior:
            scaleUp:
              $anyOf:
                - {selectPolicy: {$not: Disabled}, policies: {$exactly: [{type: Pods, value: 2, periodSeconds: 30}]}}
                - {selectPolicy: Min, policies: [{type: Pods, value: 2, periodSeconds: 30}]}
hints:
  - "`kubectl autoscale` has `--cpu` and `--memory`, but no flag for the pace."
  - See `kubectl explain hpa.spec.behavior --recursive`.
  - "Under `behavior.scaleUp`, write `policies: [{type: Pods, value: 2, periodSeconds: 30}]`."
solution: |
  kubectl -n studio set resources deployment/__name__ --requests=cpu=150m,memory=128Mi
  kubectl -n studio autoscale deployment __name__ --min=2 --max=8 --cpu=65% --memory=200Mi
  kubectl -n studio patch hpa __name__ -p '
  spec:
    behavior:
      scaleDown:
        stabilizationWindowSeconds: __window__
      scaleUp:
        policies:
        - {type: Pods, value: 2, periodSeconds: 30}'
explanation: |
  With several metrics, the autoscaler works out a number of replicas for each, and takes the highest. `Utilization` is a share of the request, so it needs one; `AverageValue` is a plain amount.

  `behavior` exists only in `autoscaling/v2`, and has a half for each direction. Where there are several policies, the one that allows the most wins, so leave none beside yours, or set `selectPolicy: Min`.

  Read: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/#configurable-scaling-behavior
walkthrough:
  - look: k config set-context --current --namespace studio
    note: All the work is in one namespace, so set it once.
  - look: k explain hpa.spec.behavior.scaleUp
    tells: stabilizationWindowSeconds
    note: Each direction has its own window and policies. No flag sets them.
  - fix: k set resources deploy __name__ --requests=cpu=150m,memory=128Mi
    note: A percentage needs a request to refer to.
  - fix: k autoscale deploy __name__ --min=2 --max=8 --cpu=65% --memory=200Mi
    note: A percentage is a utilization, and a quantity is an average value.
  - fix: k edit hpa __name__
    note: Add the behaviour, as in "Horizontal Pod Autoscaling" in the documentation.
    edit:
      at: "maxReplicas:"
      before: |
        behavior:
          scaleDown:
            stabilizationWindowSeconds: __window__
          scaleUp:
            policies:
            - type: Pods
              value: 2
              periodSeconds: 30
  - verify: k describe hpa __name__
    tells: "Stabilization Window: __window__ seconds"
    note: Both metrics and both rules are listed.
right:
  - |
    kubectl -n studio patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","resources":{"requests":{"cpu":"0.15","memory":"128Mi"}}}]}}}}'
    kubectl -n studio apply -f - <<EOF
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: __name__}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: __name__}
      minReplicas: 2
      maxReplicas: 8
      metrics:
      - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 200Mi}}}
      - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 65}}}
      behavior:
        scaleUp: {policies: [{type: Pods, value: 2, periodSeconds: 30}]}
        scaleDown: {stabilizationWindowSeconds: __window__}
    EOF
  - |
    kubectl -n studio set resources deployment/__name__ --limits=cpu=150m,memory=128Mi
    kubectl -n studio autoscale deployment __name__ --min=2 --max=8 --cpu=65% --memory=200Mi
    kubectl -n studio patch hpa __name__ -p '
    spec:
      behavior:
        scaleDown: {stabilizationWindowSeconds: __window__}
        scaleUp:
          selectPolicy: Min
          policies: [{type: Percent, value: 100, periodSeconds: 15}, {type: Pods, value: 2, periodSeconds: 30}]'
wrong:
  - fails: [It has both targets, The container has the requests]
    script: kubectl -n studio autoscale deployment __name__ --min=2 --max=8 --cpu=65%
  - fails: [It waits before scaling down, It scales up at a limited pace]
    script: |
      kubectl -n studio autoscale deployment __name__ --min=2 --max=8 --cpu=65% --memory=200Mi
      kubectl -n studio patch hpa __name__ -p '{"spec":{"behavior":{"scaleUp":{"stabilizationWindowSeconds":__window__}}}}'
