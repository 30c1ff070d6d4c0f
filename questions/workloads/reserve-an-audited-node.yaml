title: Reserve a node that is already in use
topic: taints
hard: true
difficulty: 3
minutes: 10
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
  level: [pci, strict]
task: |
  The node with the label `zone=audited` is to be reserved for card payments. Give it the taint `compliance=__level__:NoExecute`, and no other node.

  - The Pods of Deployment `cards` in namespace `pay` must run there, and be unable to run anywhere else.
  - DaemonSet `logs` in namespace `observe` must keep a Pod on both workers.
  - Every other Deployment outside `kube-system` must run elsewhere, and be unable to use that node.
  - Pod `export` in namespace `pay` is in the middle of its work. It must not be replaced, and may stay for 3600 seconds after the taint is set.
setup: |
  kubectl create namespace pay
  kubectl create namespace observe
  kubectl create namespace web
  kubectl label node __node.name__ zone=audited
  kubectl label node __node.other__ zone=general
  kubectl cordon __node.other__
  kubectl -n pay run export --image=redis:7
  kubectl -n web create deployment shop --image=nginx:1.27
  kubectl -n web apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: preview}
  spec:
    replicas: 1
    selector: {matchLabels: {app: preview}}
    template:
      metadata: {labels: {app: preview}}
      spec:
        tolerations: [{operator: Exists}]
        nodeSelector: {kubernetes.io/os: linux}
        containers:
        - name: main
          image: nginx:1.27
  EOF
  kubectl uncordon __node.other__
  kubectl -n pay create deployment cards --image=nginx:1.27 --replicas=2
  kubectl -n observe apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: logs}
  spec:
    selector: {matchLabels: {app: logs}}
    template:
      metadata: {labels: {app: logs}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
  EOF
checks:
  - title: The node has the taint
    points: 1
    taint: {node: __node.name__, has: "compliance=__level__:NoExecute"}
  - title: cards runs there, and nowhere else
    points: 2
    all:
      - running: {of: deployment/cards, namespace: pay, replicas: 2, on: __node.name__}
      - schedulable: {of: deployment/cards, namespace: pay, confinedTo: __node.name__}
      - evicted: {of: deployment/cards, namespace: pay, taint: "compliance=__level__:NoExecute", after: never}
  - title: logs stays on both workers
    points: 2
    all:
      - evicted: {of: daemonset/logs, namespace: observe, taint: "compliance=__level__:NoExecute", after: never}
      - running: {of: daemonset/logs, namespace: observe, onEach: [worker-1, worker-2]}
  - title: preview cannot use the node
    points: 2
    all:
      - running: {of: deployment/preview, namespace: web, notOn: __node.name__}
      - schedulable: {of: deployment/preview, namespace: web, notOn: __node.name__}
  - title: export may stay for an hour
    points: 2
    all:
      - unchanged: {of: pod/export, namespace: pay, fields: metadata.uid}
      - evicted: {of: pod/export, namespace: pay, taint: "compliance=__level__:NoExecute", after: 3600}
  - title: The other nodes have no new taint
    penalty: 5
    nodesUnchanged: {keep: taints, except: __node.name__}
hints:
  - Set the taint last. It evicts at once.
  - Look for a Deployment that already tolerates everything.
  - A toleration can be added to a running Pod, with `tolerationSeconds`.
solution: |
  kubectl -n pay patch pod export --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"compliance","operator":"Exists","effect":"NoExecute","tolerationSeconds":3600}}]'
  kubectl -n pay patch deployment cards -p '
  spec:
    template:
      spec:
        nodeSelector: {zone: audited}
        tolerations:
        - key: compliance
          value: __level__
          effect: NoExecute'
  kubectl -n observe patch daemonset logs -p '
  spec:
    template:
      spec:
        tolerations:
        - key: compliance
          value: __level__
          effect: NoExecute'
  kubectl -n web patch deployment preview -p '
  spec:
    template:
      spec:
        tolerations: null'
  kubectl taint node __node.name__ compliance=__level__:NoExecute
explanation: |
  A `NoExecute` taint acts on every Pod of the node, also on those of DaemonSets, and not at all on one with a bare `operator: Exists`. Prepare each workload, and taint last.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k get nodes -l zone=audited
    tells: __node.name__
    note: This is the node. The taint will evict at once, so it comes last.
  - look: k get deploy -A -o custom-columns='NS:.metadata.namespace,NAME:.metadata.name,TOLERATIONS:.spec.template.spec.tolerations' | grep -v kube-system
    tells: preview [map[operator:Exists]]
    note: This one tolerates every taint.
  - fix: k -n web edit deploy preview
    note: Remove the toleration.
    edit:
      at:
        - "template:"
        - "tolerations:"
      remove: true
  - fix: k -n pay edit deploy cards
    note: The selector requires the node, and the toleration allows it.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        nodeSelector:
          zone: audited
        tolerations:
        - key: compliance
          value: __level__
          effect: NoExecute
  - fix: k -n observe edit ds logs
    note: A DaemonSet tolerates only the taints of Kubernetes itself.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        tolerations:
        - key: compliance
          value: __level__
          effect: NoExecute
  - fix: k -n pay edit pod export
    note: A running Pod accepts a new toleration.
    edit:
      at: "tolerations:"
      under: |
        - key: compliance
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 3600
  - fix: k taint node __node.name__ compliance=__level__:NoExecute
    note: Now set the taint.
  - verify: k get pods -A -o wide | grep -v kube-system
    tells: export 1/1 Running ... __node.name__
    note: Only `cards`, `logs` and `export` are on the node.
right:
  - |
    kubectl -n pay patch pod export --type=json -p '[{"op":"add","path":"/spec/tolerations/0","value":{"key":"compliance","value":"__level__","effect":"NoExecute","tolerationSeconds":3600}}]'
    kubectl taint node __node.name__ compliance=__level__:NoExecute
    kubectl -n pay patch deployment cards -p '
    spec:
      template:
        spec:
          nodeSelector: {zone: audited}
          tolerations:
          - key: compliance
            value: __level__
            effect: NoExecute'
    kubectl -n observe patch daemonset logs -p '
    spec:
      template:
        spec:
          tolerations:
          - key: compliance
            value: __level__
            effect: NoExecute'
    kubectl -n web patch deployment preview -p '
    spec:
      template:
        spec:
          tolerations: null'
wrong:
  - fails: export may stay for an hour
    script: |
      kubectl -n pay patch deployment cards -p '
      spec:
        template:
          spec:
            nodeSelector: {zone: audited}
            tolerations:
            - key: compliance
              value: __level__
              effect: NoExecute'
      kubectl -n observe patch daemonset logs -p '
      spec:
        template:
          spec:
            tolerations:
            - key: compliance
              value: __level__
              effect: NoExecute'
      kubectl -n web patch deployment preview -p '
      spec:
        template:
          spec:
            tolerations: null'
      kubectl taint node __node.name__ compliance=__level__:NoExecute
  - fails: preview cannot use the node
    script: |
      kubectl -n pay patch deployment cards -p '
      spec:
        template:
          spec:
            nodeSelector: {zone: audited}
            tolerations:
            - key: compliance
              value: __level__
              effect: NoExecute'
      kubectl taint node __node.name__ compliance=__level__:NoExecute
