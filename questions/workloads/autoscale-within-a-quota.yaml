title: Autoscale a Deployment within a quota
topic: hpa
hard: true
difficulty: 3
minutes: 10
addons: [metrics-server]
params:
  cpu: [50m, 40m]
  window: [60, 180]
task: |
  Set up autoscaling for Deployment `ingest` in namespace `stream`.

  1. An old autoscaler already acts on it. Delete that one, and keep any other.
  2. Every container of its Pods needs a CPU request. Give `__cpu__` to the one that has none.
  3. Create HorizontalPodAutoscaler `ingest`, which aims at 70% CPU with at least 2 replicas. Its maximum is the most replicas that the quota of the namespace allows, beside the other Pods that run there now.
  4. It scales down only after a stabilization window of __window__ seconds.

  Do not change the quota or the other Deployment.
setup: |
  kubectl create namespace stream
  kubectl -n stream apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ingest}
  spec:
    replicas: 1
    selector: {matchLabels: {app: ingest}}
    template:
      metadata: {labels: {app: ingest}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {cpu: 100m}}
        - {name: shipper, image: "redis:7"}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: archive}
  spec:
    replicas: 2
    selector: {matchLabels: {app: archive}}
    template:
      metadata: {labels: {app: archive}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {cpu: 50m}}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: tuning}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ingest}, maxReplicas: 1}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: ingest-old}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: archive}, minReplicas: 2, maxReplicas: 2}
  EOF
  kubectl -n stream create quota limits --hard=pods=7,services=3
checks:
  - title: The old autoscaler is gone
    points: 1
    absent: {of: hpa/tuning, namespace: stream}
  - title: Both containers have a request
    points: 2
    podSpec: {of: deployment/ingest, namespace: stream, has: {containers: [{name: main, resources: {requests: {cpu: 100m}}}, {name: shipper, resources: {requests: {cpu: __cpu__}}}]}}
  - title: The autoscaler has its target and minimum
    points: 2
    fields: {of: hpa/ingest, namespace: stream, has: {spec: {scaleTargetRef: {kind: Deployment, name: ingest}, minReplicas: 2, metrics: [{resource: {name: cpu, target: {averageUtilization: 70}}}]}}}
  - title: Its maximum fits the quota
    points: 2
    fields: {of: hpa/ingest, namespace: stream, has: {spec: {maxReplicas: 5}}}
  - title: It has the window
    points: 1
    fields: {of: hpa/ingest, namespace: stream, has: {spec: {behavior: {scaleDown: {stabilizationWindowSeconds: __window__}}}}}
  - title: The quota and the other workload are unchanged
    penalty: 4
    all:
      - unchanged: {of: resourcequota/limits, namespace: stream, fields: spec}
      - unchanged: {of: hpa/ingest-old, namespace: stream, fields: spec}
      - unchanged: {of: deployment/archive, namespace: stream, fields: spec}
hints:
  - The column REFERENCE says what an autoscaler acts on.
  - "`kubectl set resources -c` changes one container."
  - Subtract the Pods of the other Deployment from the quota.
solution: |
  kubectl -n stream delete hpa tuning
  kubectl -n stream set resources deployment ingest -c shipper --requests=cpu=__cpu__
  kubectl -n stream autoscale deployment ingest --min=2 --max=5 --cpu=70%
  kubectl -n stream patch hpa ingest -p '
  spec: {behavior: {scaleDown: {stabilizationWindowSeconds: __window__}}}'
explanation: |
  Two autoscalers on the same Pods both stop working. One container without a request leaves the use of the whole Pod unknown. An autoscaler knows nothing of quotas.

  Read: https://kubernetes.io/docs/concepts/workloads/autoscaling/horizontal-pod-autoscale/
walkthrough:
  - look: k config set-context --current --namespace stream
    note: All the work is in one namespace, so set it once.
  - look: k get hpa,quota,deploy
    tells: tuning Deployment/ingest
    note: This one acts on `ingest`. The quota allows 7 Pods and `archive` has 2, which leaves 5.
  - fix: k delete hpa tuning
    note: Remove it.
  - look: k get deploy ingest -o custom-columns='NAMES:..containers[*].name,CPU:..requests.cpu'
    tells: main,shipper 100m
    note: There are two containers and one request. `shipper` has none.
  - fix: k set resources deploy ingest -c shipper --requests=cpu=__cpu__
    note: Change only that container.
  - fix: k autoscale deploy ingest --min=2 --max=5 --cpu=70%
    note: Create the autoscaler.
  - fix: k edit hpa ingest
    note: No flag sets the window.
    edit:
      at: "maxReplicas:"
      before: |
        behavior:
          scaleDown:
            stabilizationWindowSeconds: __window__
  - verify: k get hpa ingest
    tells: /70% 2 5
    note: It has its target and bounds.
right:
  - |
    kubectl -n stream autoscale deployment ingest --min=2 --max=5 --cpu=70%
    kubectl -n stream patch hpa ingest -p '
    spec: {behavior: {scaleDown: {stabilizationWindowSeconds: __window__}}}'
    kubectl -n stream delete hpa tuning
    kubectl -n stream patch deployment ingest -p '
    spec:
      template:
        spec:
          containers: [{name: shipper, resources: {requests: {cpu: __cpu__}}}]'
wrong:
  - fails: Its maximum fits the quota
    script: |
      kubectl -n stream autoscale deployment ingest --min=2 --max=7 --cpu=70%
  - fails: The quota and the other workload are unchanged
    script: |
      kubectl -n stream delete hpa ingest-old
