title: Cap what a namespace may use
topic: quotas
difficulty: 1
minutes: 3
params:
  namespace: [interns, trial]
  pods: [6, 10]
task: |
  Create a ResourceQuota `ceiling` in namespace `__namespace__` that allows at most __pods__ Pods, CPU requests of 1500m in all, and memory limits of 2Gi in all.
setup: |
  kubectl create namespace __namespace__
checks:
  - title: The number of Pods is capped
    points: 1
    any:
      - fields: {of: quota/ceiling, namespace: __namespace__, has: {spec: {hard: {pods: __pods__}}}}
      - fields: {of: quota/ceiling, namespace: __namespace__, has: {spec: {hard: {count/pods: __pods__}}}}
  - title: CPU requests are capped
    points: 1
    any:
      - fields: {of: quota/ceiling, namespace: __namespace__, has: {spec: {hard: {requests.cpu: 1500m}}}}
      - fields: {of: quota/ceiling, namespace: __namespace__, has: {spec: {hard: {cpu: 1500m}}}}
  - title: Memory limits are capped
    points: 1
    fields: {of: quota/ceiling, namespace: __namespace__, has: {spec: {hard: {limits.memory: 2Gi}, scopes: null, scopeSelector: null}}}
hints:
  - There is a generator, `kubectl create quota`.
  - A quota tells requests from limits by a prefix.
  - Pass `--hard=pods=__pods__,requests.cpu=1500m,limits.memory=2Gi`.
solution: |
  kubectl -n __namespace__ create quota ceiling --hard=pods=__pods__,requests.cpu=1500m,limits.memory=2Gi
explanation: |
  In a quota, plain `cpu` and `memory` mean requests. Once a quota names a request or a limit, every new container in the namespace must state it, or get it from a LimitRange; otherwise its Pod is refused.

  Read: https://kubernetes.io/docs/concepts/policy/resource-quotas/
walkthrough:
  - look: k -n __namespace__ get quota
    tells: No resources found
    note: There is no quota yet, so create one.
  - fix: k -n __namespace__ create quota ceiling --hard=pods=__pods__,requests.cpu=1500m,limits.memory=2Gi
    note: The prefix says whether requests or limits are added up. A bare `memory` would mean requests.
  - verify: k -n __namespace__ describe quota ceiling
    tells: limits.memory 0 2Gi
    note: Each line shows what is used and what is allowed.
right:
  - kubectl -n __namespace__ create quota ceiling --hard=count/pods=__pods__,cpu=1.5,limits.memory=2048Mi
wrong:
  - fails: Memory limits are capped
    script: kubectl -n __namespace__ create quota ceiling --hard=pods=__pods__,cpu=1500m,memory=2Gi
  - fails: The number of Pods is capped
    script: kubectl create quota ceiling --hard=pods=__pods__,requests.cpu=1500m,limits.memory=2Gi
