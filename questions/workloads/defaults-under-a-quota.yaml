title: Give containers defaults that fit a quota
topic: quotas
difficulty: 3
minutes: 7
# A ReplicaSet that keeps being refused waits many minutes before it tries again.
grace: 900
params:
  namespace: [studio, lab]
  memory: [128Mi, 192Mi]
task: |
  Namespace `__namespace__` has a quota, under which Deployment `gallery` cannot create its Pods.

  Create a LimitRange `house-rules` there. A container that states no resources must get requests of 100m of CPU and __memory__ of memory, and limits of 200m and 256Mi. No container may have a memory limit above 512Mi.

  `gallery` must end with 3 running Pods. Do not change its Pod template. In the quota, raise only what must be raised, and no further than those 3 Pods need.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create quota budget --hard=pods=5,requests.cpu=1,requests.memory=1Gi,limits.cpu=500m,limits.memory=1Gi
  kubectl -n __namespace__ create deployment gallery --image=nginx:1.27 --replicas=3
checks:
  - title: Containers get the defaults
    points: 2
    fields:
      of: limitrange/house-rules
      namespace: __namespace__
      has:
        spec:
          limits:
            - {type: Container, defaultRequest: {cpu: 100m, memory: __memory__}, default: {cpu: 200m, memory: 256Mi}}
  - title: Their memory has a ceiling
    points: 1
    fields: {of: limitrange/house-rules, namespace: __namespace__, has: {spec: {limits: [{type: Container, max: {memory: 512Mi}}]}}}
  - title: The quota was raised just enough
    points: 2
    fields:
      of: quota/budget
      namespace: __namespace__
      has: {spec: {hard: {pods: 5, requests.cpu: 1, requests.memory: 1Gi, limits.cpu: 600m, limits.memory: 1Gi}}}
  - title: gallery has 3 running Pods
    points: 2
    all:
      - running: {of: deployment/gallery, namespace: __namespace__, replicas: 3}
      - fields: {of: deployment/gallery, namespace: __namespace__, has: {spec: {replicas: 3}}}
  - title: Its template is unchanged
    penalty: 4
    unchanged: {of: deployment/gallery, namespace: __namespace__, fields: spec.template}
hints:
  - "A LimitRange has no generator: see `kubectl explain limitrange.spec.limits`."
  - "`default` is the limit, and `defaultRequest` the request. Multiply each by 3, and compare with `kubectl describe quota`."
  - Raise `limits.cpu` to 600m. The ReplicaSet retries less and less often; scaling to 0 and back makes it try now.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: house-rules
    namespace: __namespace__
  spec:
    limits:
    - type: Container
      defaultRequest: {cpu: 100m, memory: __memory__}
      default: {cpu: 200m, memory: 256Mi}
      max: {memory: 512Mi}
  EOF
  kubectl -n __namespace__ patch quota budget -p '{"spec":{"hard":{"limits.cpu":"600m"}}}'
  kubectl -n __namespace__ scale deployment gallery --replicas=0
  kubectl -n __namespace__ scale deployment gallery --replicas=3
explanation: |
  Admission first fills in the LimitRange's defaults, and then charges the Pod to the quota. Both act on Pods as they are created, and not on the Deployment, so a refusal shows only in the ReplicaSet's events.

  With a quota that is just full, a later rolling update has no room for its extra Pod.

  Read: https://kubernetes.io/docs/concepts/policy/limit-range/
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - look: k describe rs | tail -3
    tells: must specify limits.cpu
    note: The quota refuses Pods that state no resources. A LimitRange fills them in.
  - look: k describe quota
    tells: limits.cpu 0 500m
    note: Three Pods with a limit of 200m need 600m. The other amounts are enough.
  - fix: vim limits.yaml
    note: There is no generator for this. Copy the example from "Limit Ranges" in the documentation. `default` is the limit, and `defaultRequest` the request.
    edit:
      write: |
        apiVersion: v1
        kind: LimitRange
        metadata:
          name: house-rules
          namespace: __namespace__
        spec:
          limits:
          - type: Container
            defaultRequest:
              cpu: 100m
              memory: __memory__
            default:
              cpu: 200m
              memory: 256Mi
            max:
              memory: 512Mi
  - fix: k apply -f limits.yaml
    note: Create it from the file.
  - fix: k edit quota budget
    note: Raise only this amount.
    edit:
      at:
        - "spec:"
        - "limits.cpu:"
      becomes: "limits.cpu: 600m"
  - fix: k delete rs -l app=gallery
    note: The ReplicaSet waits longer after each refusal. The Deployment makes a new one, which tries at once.
  - verify: k rollout status deploy gallery
    tells: successfully rolled out
    note: All 3 Pods run.
right:
  - |
    kubectl -n __namespace__ get quota budget -o json | jq '.spec.hard["limits.cpu"] = "0.6"' | kubectl replace -f -
    echo '{"apiVersion":"v1","kind":"LimitRange","metadata":{"name":"house-rules"},"spec":{"limits":[{"type":"Container","defaultRequest":{"cpu":"0.1","memory":"__memory__"},"default":{"cpu":"0.2","memory":"256Mi"},"max":{"memory":"0.5Gi"}}]}}' | kubectl -n __namespace__ create -f -
wrong:
  - fails: The quota was raised just enough
    script: kubectl -n __namespace__ delete quota budget
  - fails: Containers get the defaults
    script: |
      echo '{"apiVersion":"v1","kind":"LimitRange","metadata":{"name":"house-rules"},"spec":{"limits":[{"type":"Container","default":{"cpu":"200m","memory":"256Mi"},"max":{"memory":"512Mi"}}]}}' | kubectl -n __namespace__ create -f -
