title: Bring a namespace back within its quota
topic: quotas
hard: true
difficulty: 3
minutes: 10
grace: 330
params:
  idle: [trial, demo]
task: |
  Namespace `lab` has a quota, and two of its Deployments have no Pods. Do not change the quota.

  1. Create a LimitRange `defaults`, which gives a container without resources a memory request of `64Mi` and a memory limit of `128Mi`. Deployment `notes` must run its 2 Pods with these defaults; do not give it resources of its own.
  2. Scale to 0 the Deployment that uses most of the quota.
  3. Deployment `solver` must run its 3 Pods. Share equally among them all the memory requests that the quota has left, and set their memory limit to the same amount.
setup: |
  kubectl create namespace lab
  kubectl -n lab apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __idle__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __idle__}}
    template:
      metadata: {labels: {app: __idle__}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {memory: 300Mi}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: index}
  spec:
    replicas: 1
    selector: {matchLabels: {app: index}}
    template:
      metadata: {labels: {app: index}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {memory: 400Mi}}
  EOF
  kubectl -n lab create quota budget --hard=requests.memory=1128Mi
  kubectl -n lab apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: notes}
  spec:
    replicas: 2
    selector: {matchLabels: {app: notes}}
    template:
      metadata: {labels: {app: notes}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: solver}
  spec:
    replicas: 3
    selector: {matchLabels: {app: solver}}
    template:
      metadata: {labels: {app: solver}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
  EOF
checks:
  - title: The LimitRange gives the defaults
    points: 2
    fields: {of: limitrange/defaults, namespace: lab, has: {spec: {limits: [{type: Container, defaultRequest: {memory: 64Mi}, default: {memory: 128Mi}}]}}}
  - title: notes runs with them
    points: 2
    all:
      - running: {of: deployment/notes, namespace: lab, replicas: 2}
      - unchanged: {of: deployment/notes, namespace: lab, fields: spec.template.spec}
  - title: The largest user is scaled down
    points: 1
    fields: {of: deployment/__idle__, namespace: lab, has: {spec: {replicas: 0}}}
  - title: solver runs with its share
    points: 3
    all:
      - running: {of: deployment/solver, namespace: lab, replicas: 3}
      - podSpec: {of: deployment/solver, namespace: lab, has: {containers: [{resources: {requests: {memory: 200Mi}, limits: {memory: 200Mi}}}]}}
  - title: The quota and index are unchanged
    penalty: 4
    all:
      - unchanged: {of: resourcequota/budget, namespace: lab, fields: spec}
      - unchanged: {of: deployment/index, namespace: lab, fields: spec}
mayBreak: [__idle__]
hints:
  - A quota counts every replica.
  - Subtract `index` and the two Pods of `notes` from the quota, and divide by 3.
  - A ReplicaSet that was refused waits longer each time. Delete it, and the Deployment makes a new one.
solution: |
  kubectl -n lab apply -f - <<'EOF'
  apiVersion: v1
  kind: LimitRange
  metadata: {name: defaults}
  spec:
    limits:
    - type: Container
      defaultRequest: {memory: 64Mi}
      default: {memory: 128Mi}
  EOF
  kubectl -n lab scale deployment __idle__ --replicas=0
  kubectl -n lab set resources deployment solver --requests=memory=200Mi --limits=memory=200Mi
  kubectl -n lab delete replicaset -l app=notes
explanation: |
  A quota on requests refuses a Pod that states none, unless a LimitRange fills them in. The refusal is an event of the ReplicaSet, since no Pod exists.

  Read: https://kubernetes.io/docs/concepts/policy/resource-quotas/
walkthrough:
  - look: k config set-context --current --namespace lab
    note: All the work is in one namespace, so set it once.
  - look: k get deploy -o custom-columns='NAME:.metadata.name,REPLICAS:.spec.replicas,READY:.status.readyReplicas,MEMORY:..requests.memory'
    tells: __idle__ 2 2 300Mi
    note: Two Pods of 300Mi are more than the one of `index`.
  - look: k get quota
    tells: 1000Mi/1128Mi
    note: 1128 less 400 for `index` and 128 for `notes` leaves 600, or 200Mi for each Pod of `solver`.
  - fix: vim limits.yaml
    note: Copy the example from "Limit Ranges" in the documentation. `default` is the limit.
    edit:
      write: |
        apiVersion: v1
        kind: LimitRange
        metadata:
          name: defaults
        spec:
          limits:
          - type: Container
            defaultRequest:
              memory: 64Mi
            default:
              memory: 128Mi
  - fix: k apply -f limits.yaml
    note: Create it from the file.
  - fix: k scale deploy __idle__ --replicas=0
    note: Free its share.
  - fix: k set resources deploy solver --requests=memory=200Mi --limits=memory=200Mi
    note: Set the share.
  - fix: k delete rs -l app=notes
    note: The Deployment makes a new ReplicaSet, which tries at once.
  - verify: k get deploy
    tells: solver 3/3
    note: Both Deployments have their Pods.
right:
  - |
    kubectl -n lab scale deployment __idle__ --replicas=0
    kubectl -n lab apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 64Mi}
        default: {memory: 128Mi}
    EOF
    kubectl -n lab set resources deployment solver --requests=memory=204800Ki --limits=memory=204800Ki
    kubectl -n lab rollout restart deployment notes
wrong:
  - fails: solver runs with its share
    script: |
      kubectl -n lab apply -f - <<'EOF'
      apiVersion: v1
      kind: LimitRange
      metadata: {name: defaults}
      spec:
        limits:
        - type: Container
          defaultRequest: {memory: 64Mi}
          default: {memory: 128Mi}
      EOF
      kubectl -n lab scale deployment __idle__ --replicas=0
      kubectl -n lab set resources deployment solver --requests=memory=100Mi --limits=memory=100Mi
  - fails: The quota and index are unchanged
    script: |
      kubectl -n lab delete quota budget
