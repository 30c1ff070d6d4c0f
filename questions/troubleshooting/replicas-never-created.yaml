title: Replicas that never appear
topic: pending-pods
difficulty: 3
minutes: 6
params:
  namespace: [tickets, bookings]
task: |
  Deployment `seats` in namespace `__namespace__` should have 3 running Pods. The missing ones are not even Pending: they do not exist. Get all 3 running.

  Change only the Deployment. Its container must keep a memory limit of at least 128Mi, and its Pods must have the priority class `customer-facing`.
setup: |
  kubectl create namespace __namespace__
  kubectl label namespace __namespace__ pod-security.kubernetes.io/enforce=baseline
  kubectl create priorityclass customer-facing --value=5000
  kubectl -n __namespace__ create quota budget --hard=limits.memory=900Mi
  kubectl -n __namespace__ create -f - <<EOF
  apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes}
  spec:
    limits:
    - {type: Container, max: {cpu: 500m}}
  EOF
  kubectl -n __namespace__ create deployment seats --image=nginx:1.27 --replicas=3 --dry-run=client -o json |
    jq '.spec.template.spec |= (.priorityClassName = "customer-facing" | .containers[0].resources.limits = {cpu: "200m", memory: "128Mi"} | __fault__)' |
    kubectl create -f -
causes:
  - name: quota
    params: {fault: '.containers[0].resources.limits.memory = "1Gi"', mend: '.containers[0].resources.limits.memory = "300Mi"'}
    solution: kubectl -n __namespace__ set resources deployment seats --limits=memory=128Mi
    explanation: One Pod's memory limit was more than the quota allows the whole namespace.
  - name: limit-range
    params: {fault: '.containers[0].resources.limits.cpu = "800m"', mend: 'del(.containers[0].resources.limits.cpu)'}
    solution: kubectl -n __namespace__ set resources deployment seats --limits=cpu=200m
    explanation: The CPU limit was above the maximum of the namespace's LimitRange.
  - name: priority-class
    params: {fault: '.priorityClassName = "customer-facing-v2"', mend: '.priorityClassName = "customer-facing"'}
    solution: |
      kubectl -n __namespace__ patch deployment seats -p '{"spec":{"template":{"spec":{"priorityClassName":"customer-facing"}}}}'
    explanation: The template named a PriorityClass that does not exist.
  - name: pod-security
    params: {fault: '.hostIPC = true', mend: 'del(.hostIPC)'}
    solution: |
      kubectl -n __namespace__ patch deployment seats -p '{"spec":{"template":{"spec":{"hostIPC":false}}}}'
    explanation: The template set `hostIPC`, which the `baseline` standard of the namespace forbids.
checks:
  - title: Three Pods run, with their limit and class
    points: 5
    all:
      - running: {of: deployment/seats, namespace: __namespace__, replicas: 3}
      - podSpec:
          of: deployment/seats
          namespace: __namespace__
          has: {priorityClassName: customer-facing, containers: [{resources: {limits: {memory: {$atLeast: 128Mi}}}}]}
  - title: The namespace's rules are as they were
    penalty: 5
    all:
      - unchanged: {of: quota/budget, namespace: __namespace__}
      - unchanged: {of: limitrange/sizes, namespace: __namespace__}
      - unchanged: {of: namespace/__namespace__}
hints:
  - With no Pod to describe, ask whatever creates the Pods.
  - "See `kubectl -n __namespace__ describe replicaset --show-events`, or the namespace's events."
  - The `FailedCreate` event names the rule and the field. Bring that field of the template within the rule.
explanation: |
  Admission judges Pods, so a Deployment with a bad template is accepted, and its ReplicaSet is refused each time that it tries. The reason is in the ReplicaSet's `FailedCreate` events, and in the Deployment's `ReplicaFailure` condition.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
right:
  - |
    kubectl -n __namespace__ get deployment seats -o json | jq '.spec.template.spec |= (__mend__)' | kubectl replace --force -f -
wrong:
  - fails: The namespace's rules are as they were
    script: kubectl -n __namespace__ delete quota,limitrange --all
  - fails: Three Pods run, with their limit and class
    script: kubectl -n __namespace__ rollout restart deployment seats
