title: An autoscaler that does not scale
topic: hpa
difficulty: 3
minutes: 7
addons: [metrics-server]
task: |
  Each Pod of Deployment `solver` in namespace `research` is busy, yet the HorizontalPodAutoscaler `solver` adds none.

  Find out why, and fix it, so that the autoscaler takes the Deployment to its maximum of 3 running Pods. It must go on aiming at 50% CPU, with 1 to 3 replicas. Keep all the Deployment's containers.
grace: 90
setup: |
  kubectl create namespace research
  kubectl -n research apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: solver}
  spec:
    selector: {matchLabels: {app: solver}}
    template:
      metadata: {labels: {app: solver}}
      spec:
        containers:
        - name: solver
          image: polinux/stress
          command: [stress, --cpu, "1"]
          resources: {requests: {cpu: 50m}, limits: {cpu: 150m}}
        - {name: results, image: "nginx:1.27", resources: {requests: {__request__}}}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: solver}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: __target__}
    minReplicas: 1
    maxReplicas: 3
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
    behavior: {scaleUp: {selectPolicy: __policy__}}
  EOF
  sleep 20
causes:
  - name: no-request
    params: {request: "memory: 16Mi", target: solver, policy: Max}
    solution: |
      kubectl -n research describe hpa solver
      kubectl -n research set resources deployment/solver -c results --requests=cpu=20m
    explanation: The container `results` had no CPU request. One such container is enough to leave the whole Pod's utilization unknown.
    walkthrough:
      - look: k describe hpa solver
        tells: missing request for cpu
        note: Use is measured against requests, and the container `results` has none for CPU.
      - fix: k set resources deploy solver -c results --requests=cpu=20m
        note: Give it a small one.
  - name: wrong-target
    params: {request: "cpu: 20m", target: solvers, policy: Max}
    solution: |
      kubectl -n research describe hpa solver
      kubectl -n research patch hpa solver -p '{"spec":{"scaleTargetRef":{"name":"solver"}}}'
    explanation: "`scaleTargetRef` named a Deployment that does not exist, which the API server does not check."
    walkthrough:
      - look: k describe hpa solver
        tells: '"solvers" not found'
        note: The autoscaler points at a Deployment that does not exist.
      - fix: k edit hpa solver
        note: Correct the name.
        edit:
          at:
            - "scaleTargetRef:"
            - "name:"
          becomes: "name: solver"
  - name: scale-up-disabled
    params: {request: "cpu: 20m", target: solver, policy: Disabled}
    solution: |
      kubectl -n research describe hpa solver
      kubectl -n research patch hpa solver -p '{"spec":{"behavior":{"scaleUp":{"selectPolicy":"Max"}}}}'
    explanation: "`behavior.scaleUp.selectPolicy` was `Disabled`, which forbids any step upwards."
    walkthrough:
      - look: k describe hpa solver
        tells: "Select Policy: Disabled"
        note: The metrics are fine, but the behaviour forbids scaling up.
      - fix: k edit hpa solver
        note: "`Max` is the default."
        edit:
          at:
            - "spec:"
            - "selectPolicy: Disabled"
          becomes: "selectPolicy: Max"
checks:
  - title: The autoscaler works
    points: 3
    fields:
      of: hpa/solver
      namespace: research
      has:
        spec: {scaleTargetRef: {name: solver}, behavior: {scaleUp: {selectPolicy: {$not: Disabled}}}}
        status: {conditions: [{type: ScalingActive, status: "True"}]}
  - title: It has scaled to 3 running Pods
    points: 1
    all:
      - fields:
          of: hpa/solver
          namespace: research
          has:
            spec: {behavior: {scaleUp: {selectPolicy: {$not: Disabled}}}}
            status: {desiredReplicas: 3, conditions: [{type: ScalingActive, status: "True"}]}
      - running: {of: deployment/solver, namespace: research, replicas: 3}
  - title: Its bounds and target, and the containers, are kept
    penalty: 3
    all:
      - unchanged: {of: hpa/solver, namespace: research, fields: [spec.minReplicas, spec.maxReplicas]}
      - fields:
          of: hpa/solver
          namespace: research
          has:
            spec:
              metrics:
                $exactly:
                  - $anyOf:
                      - resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
                      - containerResource: {name: cpu, container: solver, target: {type: Utilization, averageUtilization: 50}}
      - podSpec: {of: deployment/solver, namespace: research, has: {containers: [{name: solver}, {name: results}]}}
hints:
  - "`kubectl -n research describe hpa solver` has conditions and events."
  - "`AbleToScale` is about the target, `ScalingActive` about the metrics, and `ScalingLimited` about bounds and behavior."
  - Check the target's name, the CPU request of every container, and `behavior`. After the fix, give it a minute.
explanation: |
  An autoscaler must find its target, read a metric for its Pods, and be allowed to act. Its three conditions report on these in turn. Scaling by hand hides the symptom, and fixes nothing.

  Read: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/#appendix-horizontal-pod-autoscaler-status-conditions
walkthrough:
  - look: k config set-context --current --namespace research
    note: All the work is in one namespace, so set it once.
  - steps: cause
  - verify: k wait deploy solver --for=jsonpath={.status.readyReplicas}=3 --timeout=3m
    tells: condition met
    note: The autoscaler has taken the Deployment to its maximum.
right:
  - |
    kubectl -n research delete hpa solver
    kubectl -n research patch deployment solver -p '{"spec":{"template":{"spec":{"containers":[{"name":"results","resources":{"requests":{"cpu":"20m"}}}]}}}}'
    kubectl -n research autoscale deployment solver --min=1 --max=3 --cpu=50%
  - |
    kubectl -n research patch hpa solver --type=merge -p '
    spec:
      scaleTargetRef: {name: solver}
      behavior: null
      metrics:
      - type: ContainerResource
        containerResource: {name: cpu, container: solver, target: {type: Utilization, averageUtilization: 50}}'
wrong:
  - fails: It has scaled to 3 running Pods
    script: |
      kubectl -n research patch hpa solver -p '{"spec":{"scaleTargetRef":{"name":"solver"},"behavior":{"scaleUp":{"selectPolicy":"Max"}}}}'
      kubectl -n research set resources deployment/solver -c results --requests=cpu=900m
  - fails: The autoscaler works
    script: |
      kubectl -n research scale deployment solver --replicas=3
  - fails: Its bounds and target, and the containers, are kept
    script: kubectl -n research patch hpa solver -p '{"spec":{"minReplicas":3}}'
