title: Get past several taints
topic: taints
difficulty: 2
minutes: 5
params:
  node: [worker-1, worker-2]
  tenant: [acme, globex]
task: |
  Create a Pod `ledger` in namespace `default`, with the image `nginx:1.27`, that runs on node `__node__` and could run on no other node.

  It must tolerate every taint that the node has, for any length of time, but not the same keys with other values. Leave the nodes' taints as they are.
setup: |
  kubectl taint node __node__ tenant=__tenant__:NoSchedule audited=true:NoExecute
checks:
  - title: The Pod runs on the node, and is confined to it
    points: 2
    all:
      - running: {of: pod/ledger, image: "nginx:1.27", on: __node__}
      - schedulable: {of: pod/ledger, confinedTo: __node__}
  - title: It tolerates both taints without a time limit
    points: 2
    all:
      - tolerates: {of: pod/ledger, taint: "tenant=__tenant__:NoSchedule"}
      - evicted: {of: pod/ledger, taint: "audited=true:NoExecute", after: never}
  - title: It tolerates no other values
    points: 1
    tolerates: {of: pod/ledger, taint: ["tenant=other:NoSchedule", "audited=false:NoExecute"], is: false}
  - title: The nodes' taints are as they were
    penalty: 3
    nodesUnchanged: {keep: taints}
hints:
  - "List all its taints: `kubectl get node __node__ -o jsonpath='{.spec.taints}'`."
  - Each taint needs a toleration with `Equal`, and the Pod needs a selector too.
  - 'Select `kubernetes.io/hostname: __node__`. Write the value `"true"` with its quotes.'
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: ledger
  spec:
    containers:
    - name: ledger
      image: nginx:1.27
    nodeSelector:
      kubernetes.io/hostname: __node__
    tolerations:
    - {key: tenant, value: __tenant__, effect: NoSchedule}
    - {key: audited, value: "true", effect: NoExecute}
  EOF
explanation: |
  Taints work as a filter: those that the Pod tolerates are set aside, and any one that is left has its effect. So tolerating one of two gains nothing. `Exists` would get the Pod in, but also onto every other tenant's nodes.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k describe node __node__ | grep -A1 Taints
    tells: audited=true:NoExecute
    note: The node has two taints, and the Pod must tolerate both.
  - fix: k run ledger --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Give each its value, and no `tolerationSeconds`. `true` needs quotes, since a value is text.
    edit:
      at: "containers:"
      before: |
        nodeSelector:
          kubernetes.io/hostname: __node__
        tolerations:
        - key: tenant
          value: __tenant__
          effect: NoSchedule
        - key: audited
          value: "true"
          effect: NoExecute
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k get pod ledger -o wide
    tells: Running ... __node__
    note: It runs on that node.
right:
  - |
    kubectl run ledger --image=nginx:1.27 --overrides="{\"spec\":{\"nodeName\":\"__node__\",\"tolerations\":$(kubectl get node __node__ -o json | jq -c '[.spec.taints[] | {key, value}]')}}"
wrong:
  - fails: It tolerates no other values
    script: |
      kubectl run ledger --image=nginx:1.27 --overrides='{"spec":{"nodeName":"__node__","tolerations":[{"operator":"Exists"}]}}'
  - fails: It tolerates both taints without a time limit
    script: |
      kubectl run ledger --image=nginx:1.27 --overrides='{"spec":{"nodeName":"__node__","tolerations":[{"key":"audited","value":"true"}]}}'
