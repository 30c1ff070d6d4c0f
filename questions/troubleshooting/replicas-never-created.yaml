title: Replicas that never appear
topic: pending-pods
difficulty: 3
minutes: 6
params:
  namespace: [tickets, bookings]
task: |
  Deployment `seats` in namespace `__namespace__` should have 3 running Pods. The missing ones are not even Pending: they do not exist. Make sure that all 3 Pods run.

  Change only the Deployment. Its container must keep a memory limit of at least 128Mi, and its Pods must have the PriorityClass `customer-facing`.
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
equivalent:
  - answer: with another 128Mi
    because: The task asks for at least that much.
causes:
  - name: quota
    params: {fault: '.containers[0].resources.limits.memory = "1Gi"', mend: '.containers[0].resources.limits.memory = "300Mi"'}
    solution: kubectl -n __namespace__ set resources deployment seats --limits=memory=128Mi
    explanation: One Pod's memory limit was more than the quota allows the whole namespace.
    walkthrough:
      - look: k events --types=Warning
        tells: FailedCreate ... exceeded quota
        note: With no Pod to describe, read the ReplicaSet's warning. One Pod's limit of `1Gi` is more than the whole namespace may have.
      - fix: k set resources deploy seats --limits=memory=128Mi
        note: Three Pods of this size fit in the quota, with room for a rolling update.
  - name: limit-range
    params: {fault: '.containers[0].resources.limits.cpu = "800m"', mend: 'del(.containers[0].resources.limits.cpu)'}
    solution: kubectl -n __namespace__ set resources deployment seats --limits=cpu=200m
    explanation: The CPU limit was above the maximum of the namespace's LimitRange.
    walkthrough:
      - look: k events --types=Warning
        tells: FailedCreate ... maximum cpu usage per Container is 500m
        note: With no Pod to describe, read the ReplicaSet's warning. The CPU limit is above the maximum of a LimitRange.
      - fix: k set resources deploy seats --limits=cpu=200m
        note: The memory limit stays as it is.
  - name: priority-class
    params: {fault: '.priorityClassName = "customer-facing-v2"', mend: '.priorityClassName = "customer-facing"'}
    solution: |
      kubectl -n __namespace__ patch deployment seats -p '{"spec":{"template":{"spec":{"priorityClassName":"customer-facing"}}}}'
    explanation: The template named a PriorityClass that does not exist.
    walkthrough:
      - look: k events --types=Warning
        tells: FailedCreate ... no PriorityClass with name customer-facing-v2
        note: With no Pod to describe, read the ReplicaSet's warning. The template names a class that does not exist.
      - fix: k edit deploy seats
        note: Use the class that the task names.
        edit: {at: "priorityClassName:", becomes: "priorityClassName: customer-facing"}
    wrong:
      - fails: They have their memory limit and PriorityClass
        script: kubectl -n __namespace__ patch deployment seats -p '{"spec":{"template":{"spec":{"priorityClassName":null}}}}'
  - name: pod-security
    params: {fault: '.hostIPC = true', mend: 'del(.hostIPC)'}
    solution: |
      kubectl -n __namespace__ patch deployment seats -p '{"spec":{"template":{"spec":{"hostIPC":false}}}}'
    explanation: The template set `hostIPC`, which the `baseline` standard of the namespace forbids.
    walkthrough:
      - look: k events --types=Warning
        tells: FailedCreate ... hostIPC=true
        note: With no Pod to describe, read the ReplicaSet's warning. The namespace's Pod Security level forbids this field.
      - fix: k edit deploy seats
        note: Remove the field, and leave the namespace's label alone.
        edit: {at: "hostIPC:", remove: true}
checks:
  - title: Three Pods run
    points: 2
    running: {of: deployment/seats, namespace: __namespace__, replicas: 3}
  - title: They have their memory limit and PriorityClass
    points: 3
    all:
      - running: {of: deployment/seats, namespace: __namespace__}
      - podSpec:
          of: deployment/seats
          namespace: __namespace__
          has: {priorityClassName: customer-facing, containers: [{resources: {limits: {memory: {$atLeast: 128Mi}}}}]}
  - title: Only the Deployment is changed
    penalty: 5
    all:
      - unchanged: {of: quota/budget, namespace: __namespace__}
      - unchanged: {of: limitrange/sizes, namespace: __namespace__}
      - unchanged: {of: namespace/__namespace__}
      - count: {kind: priorityclasses, is: 3}
hints:
  - With no Pod to describe, ask whatever creates the Pods.
  - "See `kubectl -n __namespace__ describe replicaset --show-events`, or the namespace's events."
  - The `FailedCreate` event names the rule and the field. Bring that field of the template within the rule.
explanation: |
  Admission judges Pods, so a Deployment with a bad template is accepted, and its ReplicaSet is refused each time that it tries. The reason is in the ReplicaSet's `FailedCreate` events, and in the Deployment's `ReplicaFailure` condition.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy seats
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n __namespace__ get deployment seats -o json | jq '.spec.template.spec |= (__mend__)' | kubectl replace --force -f -
wrong:
  - fails: Only the Deployment is changed
    script: kubectl -n __namespace__ delete quota,limitrange --all
  - fails: Three Pods run
    script: kubectl -n __namespace__ rollout restart deployment seats
