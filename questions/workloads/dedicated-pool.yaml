title: Reserve a node for the database
topic: taints
difficulty: 2
minutes: 6
params:
  node: [worker-2, worker-1]
  namespace: [data, stores]
task: |
  Label node `__node__` with `pool=db`, and taint it with `dedicated=db:NoSchedule`.

  Make both Pods of Deployment `db` in namespace `__namespace__` run there, and unable to run on any other node.
setup: |
  kubectl create namespace __namespace__
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: db, namespace: __namespace__, labels: {app: db}}
  spec:
    replicas: 2
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
        - {name: db, image: "redis:7"}
  EOF
checks:
  - title: The node has the label
    points: 1
    label: {of: node/__node__, has: pool=db}
  - title: The node has the taint
    points: 1
    taint: {node: __node__, has: "dedicated=db:NoSchedule"}
  - title: Both Pods run there, and new ones could
    points: 2
    all:
      - schedulable: {of: deployment/db, namespace: __namespace__, on: __node__}
      - running: {of: deployment/db, namespace: __namespace__, replicas: 2, image: "redis:7", on: __node__}
  - title: They could run on no other node
    points: 2
    schedulable: {of: deployment/db, namespace: __namespace__, confinedTo: __node__}
hints:
  - The taint keeps other Pods out. What lets these in, and what keeps them from going elsewhere?
  - Change the Deployment's Pod template, and not its Pods. It needs a toleration and a node selector.
  - "Under `spec.template.spec`, add `nodeSelector: {pool: db}` and `tolerations: [{key: dedicated, value: db, effect: NoSchedule}]`."
solution: |
  kubectl label node __node__ pool=db
  kubectl taint node __node__ dedicated=db:NoSchedule
  kubectl -n __namespace__ patch deployment db -p '
  spec:
    template:
      spec:
        nodeSelector: {pool: db}
        tolerations:
        - {key: dedicated, value: db, effect: NoSchedule}'
explanation: |
  A dedicated node takes three parts. The taint repels everyone, the toleration exempts these Pods, and the selector on the label keeps them from any other node. The usual slip is to stop at the toleration, which only permits.

  Taint only the node to be reserved: with every node tainted, nothing else can run anywhere.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k -n __namespace__ get pods -o wide
    tells: Running ... __node__
    note: The Pods are spread over the workers, since nothing ties them to one.
  - fix: k label node __node__ pool=db
    note: The label is what draws the Pods to the node.
  - fix: k taint node __node__ dedicated=db:NoSchedule
    note: The taint is what keeps other Pods away.
  - fix: k -n __namespace__ edit deploy db
    note: A toleration only allows the node. The selector requires it.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        nodeSelector:
          pool: db
        tolerations:
        - key: dedicated
          value: db
          effect: NoSchedule
  - verify: k -n __namespace__ get pods -o wide
    tells: Running ... __node__
    note: Both Pods are on the node.
right:
  - |
    kubectl -n __namespace__ patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"pool","operator":"In","values":["db"]}]}]}}}}}}}'
    kubectl taint node __node__ dedicated=db:NoSchedule
    kubectl label node __node__ pool=db
wrong:
  - fails: They could run on no other node
    script: |
      kubectl label node __node__ pool=db
      kubectl taint node __node__ dedicated=db:NoSchedule
      kubectl -n __namespace__ patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'
  - fails: Both Pods run there, and new ones could
    script: |
      kubectl label node __node__ pool=db
      kubectl -n __namespace__ patch deployment db -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"db"}}}}}'
      kubectl taint node __node__ dedicated=db:NoSchedule
