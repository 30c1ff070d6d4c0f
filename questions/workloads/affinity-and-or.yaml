title: Require one of two zones, and avoid old hardware
topic: node-affinity
difficulty: 3
minutes: 7
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  Create a Deployment `pricing` in namespace `quotes`, with 2 running Pods of the image `nginx:1.27`.

  Its Pods may be scheduled on any node, present or future, whose label `topology.kubernetes.io/zone` is `east-a` or `east-b`, unless that node has the label `retiring`, with whatever value. They must be unable to run on any other node.

  Leave the nodes' labels and taints as they are.
setup: |
  kubectl create namespace quotes
  kubectl label node __node.name__ topology.kubernetes.io/zone=east-a
  kubectl label node __node.other__ topology.kubernetes.io/zone=east-b retiring=march
  kubectl -n quotes create deployment history --image=redis:7
checks:
  - title: Both Pods run on the node that qualifies
    points: 2
    running: {of: deployment/pricing, namespace: quotes, replicas: 2, image: "nginx:1.27", on: __node.name__}
  - title: They take either zone, and no other
    points: 2
    follows: {of: deployment/pricing, namespace: quotes, label: topology.kubernetes.io/zone, to: [east-a, east-b], notTo: [west-a, null], only: true}
  - title: They avoid every retiring node
    points: 2
    all:
      - follows:
          of: deployment/pricing
          namespace: quotes
          label: retiring
          given: {topology.kubernetes.io/zone: east-a}
          notTo: [march, soon]
      - follows:
          of: deployment/pricing
          namespace: quotes
          label: retiring
          given: {topology.kubernetes.io/zone: east-b}
          notTo: [march, soon]
  - title: The nodes are as they were
    penalty: 3
    nodesUnchanged: {}
hints:
  - A node selector cannot say "or" or "not". A required node affinity can.
  - Terms are joined by "or", and the expressions in one term by "and".
  - Use one term with two expressions, one with `In` and one with `DoesNotExist`.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: pricing
    namespace: quotes
  spec:
    replicas: 2
    selector:
      matchLabels: {app: pricing}
    template:
      metadata:
        labels: {app: pricing}
      spec:
        containers:
        - name: nginx
          image: nginx:1.27
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - {key: topology.kubernetes.io/zone, operator: In, values: [east-a, east-b]}
                - {key: retiring, operator: DoesNotExist}
  EOF
explanation: |
  A node must satisfy every expression of at least one term. One dash too many, before a second `matchExpressions`, turns "and" into "or", and the Pods still run, so nothing warns you. `NotIn` excludes only the values that it lists; `DoesNotExist` excludes them all.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#node-affinity
walkthrough:
  - look: k get nodes -L topology.kubernetes.io/zone,retiring
    tells: east-b march
    note: This node is in an allowed zone, but is retiring. Only the other worker may be used.
  - fix: k -n quotes create deploy pricing --image=nginx:1.27 --replicas=2 --dry-run=client -o yaml > deploy.yaml
    note: Let kubectl write the Deployment.
  - fix: vim deploy.yaml
    note: Copy the affinity from "Assigning Pods to Nodes". Both expressions go in one term, so both must hold. Two terms would mean either.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: topology.kubernetes.io/zone
                  operator: In
                  values: [east-a, east-b]
                - key: retiring
                  operator: DoesNotExist
  - fix: k apply -f deploy.yaml
    note: Create it from the file.
  - verify: k -n quotes get pods -l app=pricing -o wide
    tells: Running ... __node.name__
    note: Both Pods are on the one node that fits.
right:
  - |
    kubectl -n quotes create deployment pricing --image=nginx:1.27 --replicas=2 --dry-run=client -o json | jq '.spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms = [("east-a", "east-b") | {matchExpressions: [{key: "topology.kubernetes.io/zone", operator: "In", values: [.]}, {key: "retiring", operator: "DoesNotExist"}]}]' | kubectl create -f -
wrong:
  - fails: ["They take either zone, and no other", They avoid every retiring node]
    script: |
      kubectl -n quotes create deployment pricing --image=nginx:1.27 --replicas=2 --dry-run=client -o json | jq '.spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms = [{key: "topology.kubernetes.io/zone", operator: "In", values: ["east-a", "east-b"]}, {key: "retiring", operator: "DoesNotExist"} | {matchExpressions: [.]}]' | kubectl create -f -
  - fails: They avoid every retiring node
    script: |
      kubectl -n quotes create deployment pricing --image=nginx:1.27 --replicas=2 --dry-run=client -o json | jq '.spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms = [{matchExpressions: [{key: "topology.kubernetes.io/zone", operator: "In", values: ["east-a", "east-b"]}, {key: "retiring", operator: "NotIn", values: ["march"]}]}]' | kubectl create -f -
