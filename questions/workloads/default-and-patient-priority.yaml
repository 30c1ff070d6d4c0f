title: A default priority, and one that waits its turn
topic: priority
difficulty: 1
minutes: 4
params:
  value:
    - {usual: 1000, high: 5000}
    - {usual: 200, high: 900}
task: |
  Create a PriorityClass `everyday` with the value __value.usual__, which new Pods get when they name no class.

  Create a PriorityClass `front-of-queue` with the value __value.high__, whose Pods never preempt others. Make the Pod of Deployment `reports` in namespace `default` run with it.
setup: |
  kubectl create deployment reports --image=nginx:1.27
checks:
  - title: everyday is the default class
    points: 1
    fields: {of: priorityclass/everyday, has: {value: __value.usual__, globalDefault: true}}
  - title: front-of-queue never preempts
    points: 1
    fields: {of: priorityclass/front-of-queue, has: {value: __value.high__, preemptionPolicy: Never}}
  - title: reports runs with it
    points: 2
    all:
      - podSpec: {of: deployment/reports, has: {priorityClassName: front-of-queue}}
      - running: {of: deployment/reports}
hints:
  - "`kubectl create priorityclass --help` has a flag for each demand."
  - The Pod template names its class. A class's value and policy cannot be changed later.
  - Use `--global-default` and `--preemption-policy=Never`, and set `priorityClassName` in the template.
solution: |
  kubectl create priorityclass everyday --value=__value.usual__ --global-default
  kubectl create priorityclass front-of-queue --value=__value.high__ --preemption-policy=Never
  kubectl patch deployment reports -p '{"spec":{"template":{"spec":{"priorityClassName":"front-of-queue"}}}}'
explanation: |
  Priority does two things: it orders the scheduler's queue, and it lets a Pod that fits nowhere evict lower ones. `preemptionPolicy: Never` keeps only the first. Admission copies the value into each Pod as it is created, so a new default changes no Pod that exists.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
walkthrough:
  - look: k get priorityclass
    tells: system-node-critical ... false
    note: No class is the global default yet, and only one may be.
  - fix: k create priorityclass everyday --value=__value.usual__ --global-default
    note: New Pods that name no class get this one.
  - fix: k create priorityclass front-of-queue --value=__value.high__ --preemption-policy=Never
    note: Its Pods go first in the queue, but evict nobody.
  - fix: k edit deploy reports
    note: The class is a field of the Pod, beside `containers`.
    edit:
      at:
        - "template:"
        - "containers:"
      before: "priorityClassName: front-of-queue"
  - verify: k describe pod -l app=reports | grep ^Priority
    tells: "Priority: __value.high__"
    note: The new Pod has the value of the class.
right:
  - |
    kubectl apply -f - <<EOF
    {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: everyday}, value: __value.usual__, globalDefault: true}
    EOF
    kubectl create pc front-of-queue --value __value.high__ --preemption-policy Never
    kubectl get deployment reports -o yaml | yq '.spec.template.spec.priorityClassName = "front-of-queue"' | kubectl apply -f -
wrong:
  - fails: [everyday is the default class, front-of-queue never preempts]
    script: |
      kubectl create priorityclass everyday --value=__value.usual__
      kubectl create priorityclass front-of-queue --value=__value.high__
  - fails: reports runs with it
    script: |
      kubectl patch deployment reports -p '{"spec":{"template":{"spec":{"priorityClassName":"front-of-queue"}}}}'
