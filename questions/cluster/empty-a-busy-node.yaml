title: Empty a busy node without an outage
topic: node-maintenance
hard: true
difficulty: 3
minutes: 10
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  The node with the annotation `maintenance=due` needs a new disk. Empty it of all Pods but those of DaemonSets, and leave it cordoned.

  - Every Deployment must end with all its Pods running. Do not change any Pod template.
  - Any Pod without a controller must end up running on another node, with the same name, namespace and image.
  - Do not change, delete or bypass any PodDisruptionBudget.

  You may raise numbers of replicas. Both workers have the same hardware, so you may also add labels to them.
setup: |
  kubectl create namespace shop
  kubectl create namespace search
  kubectl create namespace tools
  kubectl annotate node __node.name__ maintenance=due
  kubectl annotate node __node.other__ maintenance=done
  kubectl label node __node.name__ storage=fast
  kubectl cordon __node.other__
  kubectl -n shop create deployment orders --image=nginx:1.27 --replicas=2
  kubectl -n shop create pdb orders --selector=app=orders --min-available=2
  kubectl -n tools run licence --image=httpd:2.4
  kubectl -n search apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: index}
  spec:
    replicas: 1
    selector: {matchLabels: {app: index}}
    template:
      metadata: {labels: {app: index}}
      spec:
        nodeSelector: {storage: fast}
        containers:
        - name: main
          image: nginx:1.27
  EOF
  kubectl uncordon __node.other__
checks:
  - title: The node is cordoned and empty
    points: 3
    all:
      - cordoned: {node: __node.name__}
      - drained: {node: __node.name__}
  - title: orders runs elsewhere
    points: 1
    running: {of: deployment/orders, namespace: shop, notOn: __node.name__}
  - title: index runs elsewhere
    points: 2
    running: {of: deployment/index, namespace: search, notOn: __node.name__}
  - title: The Pod without a controller runs elsewhere
    points: 2
    running: {of: pod/licence, namespace: tools, image: "httpd:2.4", notOn: __node.name__}
  - title: The budget is unchanged, and was respected
    penalty: 4
    all:
      - unchanged: {of: pdb/orders, namespace: shop, fields: [spec, metadata.uid]}
      - budgetRespected: {name: orders, namespace: shop}
  - title: The Pod templates are unchanged
    penalty: 4
    all:
      - unchanged: {of: deployment/index, namespace: search, fields: spec.template.spec}
      - unchanged: {of: deployment/orders, namespace: shop, fields: spec.template.spec}
hints:
  - Before you drain, list the Pods of the node, and ask of each what would happen to it.
  - One has no controller, one selects a label, and two are held by a budget.
  - Save the Pod, label the other worker, and give the budget a third Pod. Then drain with `--force`.
solution: |
  kubectl label node __node.other__ storage=fast
  kubectl -n shop scale deployment orders --replicas=3
  kubectl -n tools get pod licence -o yaml | grep -v nodeName: > pod.yaml
  kubectl drain __node.name__ --ignore-daemonsets --force
  kubectl create -f pod.yaml
explanation: |
  A drain succeeds once the Pods are gone from the node, whether or not they can run anywhere else. Look at what each needs first.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,MAINTENANCE:.metadata.annotations.maintenance'
    tells: __node.name__ due
    note: This is the node.
  - look: k get pods -A --field-selector spec.nodeName=__node.name__ -o custom-columns='NS:.metadata.namespace,POD:.metadata.name,OWNER:.metadata.ownerReferences[0].kind,SELECTOR:.spec.nodeSelector'
    tells: map[storage:fast]
    note: "`index` needs this label, and `licence` has no owner."
  - fix: k label node __node.other__ storage=fast
    note: Give `index` somewhere to go.
  - look: k get pdb -A
    tells: orders 2 N/A 0
    note: The budget allows no eviction.
  - fix: k -n shop scale deploy orders --replicas=3
    note: A third Pod gives it one to spare.
  - fix: k -n tools get pod licence -o yaml > pod.yaml
    note: Save the Pod that nothing would replace.
  - fix: vim pod.yaml
    note: With `nodeName` it would come back to the same node.
    edit:
      at:
        - "spec:"
        - "nodeName:"
      remove: true
  - fix: k drain __node.name__ --ignore-daemonsets --force
    note: Now the drain is safe.
  - fix: k create -f pod.yaml
    note: Bring the Pod back.
  - verify: k get pods -A -o wide | grep -v kube-system
    tells: licence 1/1 Running ... __node.other__
    note: Everything runs on the other worker.
right:
  - |
    kubectl cordon __node.name__
    kubectl label node __node.other__ storage=fast
    kubectl -n shop rollout restart deployment orders
    kubectl drain __node.name__ --ignore-daemonsets --force
    kubectl -n tools run licence --image=httpd:2.4
wrong:
  - fails: The budget is unchanged, and was respected
    script: |
      kubectl drain __node.name__ --ignore-daemonsets --force --disable-eviction
  - fails: index runs elsewhere
    script: |
      kubectl -n shop scale deployment orders --replicas=3
      kubectl -n tools get pod licence -o yaml | grep -v nodeName: > pod.yaml
      kubectl drain __node.name__ --ignore-daemonsets --force
      kubectl create -f pod.yaml
