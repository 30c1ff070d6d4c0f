title: Scale a Deployment by its CPU use
topic: hpa
difficulty: 1
minutes: 3
addons: [metrics-server]
params:
  name: [thumbnails, previews]
  percent: [60, 75]
  most: [6, 5]
task: |
  Create a HorizontalPodAutoscaler named `__name__-hpa` in namespace `imaging`. It must keep Deployment `__name__` between 2 and __most__ replicas, aiming at an average CPU use of __percent__% of the Pods' requests.
setup: |
  kubectl create namespace imaging
  kubectl -n imaging create deployment __name__ --image=nginx:1.27
  kubectl -n imaging set resources deployment/__name__ --requests=cpu=100m
checks:
  - title: It scales the Deployment between 2 and __most__ replicas
    points: 2
    fields:
      of: hpa/__name__-hpa
      namespace: imaging
      has: {spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: __name__}, minReplicas: 2, maxReplicas: __most__}}
  - title: It aims at __percent__% CPU
    points: 1
    fields:
      of: hpa/__name__-hpa
      namespace: imaging
      has: {spec: {metrics: {$exactly: [{resource: {name: cpu, target: {type: Utilization, averageUtilization: __percent__}}}]}}}
hints:
  - There is a command for this, and it is not under `kubectl create`.
  - "`kubectl autoscale` names the autoscaler after the Deployment, unless you say otherwise."
  - "`kubectl -n imaging autoscale deployment __name__ --name=... --min=... --max=... --cpu=__percent__%`"
solution: |
  kubectl -n imaging autoscale deployment __name__ --name=__name__-hpa --min=2 --max=__most__ --cpu=__percent__%
explanation: |
  Every 15 seconds the autoscaler compares the Pods' CPU use with their requests, and sets the Deployment's replicas within the bounds.

  Mind the unit: `--cpu=__percent__%` is a share of the request, while `--cpu=__percent__m` is an amount. The older `--cpu-percent` still works, with a warning.

  Read: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/
walkthrough:
  - look: k -n imaging describe deploy __name__ | grep -A1 Requests
    tells: "cpu: 100m"
    note: A percentage is of the request, so the container must have one. It does.
  - fix: k -n imaging autoscale deploy __name__ --name=__name__-hpa --min=2 --max=__most__ --cpu=__percent__%
    note: Without `--name`, it would be named after the Deployment.
  - verify: k -n imaging get hpa
    tells: /__percent__% 2 __most__
    note: The target and both bounds are set. The use is `<unknown>` until the first measurement.
right:
  - |
    kubectl -n imaging apply -f - <<EOF
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: __name__-hpa}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: __name__}
      minReplicas: 2
      maxReplicas: __most__
      targetCPUUtilizationPercentage: __percent__
    EOF
wrong:
  - fails: It scales the Deployment between 2 and __most__ replicas
    script: kubectl -n imaging autoscale deployment __name__ --min=2 --max=__most__ --cpu=__percent__%
  - fails: It aims at __percent__% CPU
    script: kubectl -n imaging autoscale deployment __name__ --name=__name__-hpa --min=2 --max=__most__ --cpu=__percent__m
