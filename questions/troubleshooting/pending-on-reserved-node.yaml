title: Pending Pods and a reserved node
topic: pending-pods
difficulty: 2
minutes: 6
params:
  node: [worker-2, worker-1]
task: |
  Deployment `invoices` in namespace `finance` is meant for the node that is reserved for it, `__node__`, but its Pods are Pending. Get both running there, placed by the scheduler and unable to run on any other node.

  Leave the nodes' taints and labels as they are. The Pods must not tolerate the reservations of other departments, which use the same key.
setup: |
  kubectl create namespace finance
  kubectl label node __node__ reserved=finance
  kubectl taint node __node__ reserved=finance:NoSchedule
  kubectl -n finance create deployment rates --image=redis:7
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: invoices, namespace: finance}
  spec:
    replicas: 2
    selector: {matchLabels: {app: invoices}}
    template:
      metadata: {labels: {app: invoices}}
      spec:
        nodeSelector: {reserved: finance}
        tolerations: [{__toleration__}]
        containers:
        - {name: invoices, image: "nginx:1.27"}
  EOF
causes:
  - name: wrong-effect
    params: {toleration: "key: reserved, value: finance, effect: NoExecute"}
    explanation: The toleration had the effect `NoExecute`, and the taint has `NoSchedule`. One effect does not include another.
  - name: wrong-case
    params: {toleration: "key: reserved, value: Finance, effect: NoSchedule"}
    explanation: The toleration's value had a capital letter. Keys and values are compared exactly.
  - name: no-value
    params: {toleration: "key: reserved, effect: NoSchedule"}
    explanation: The toleration had neither a value nor an operator. That means `Equal` to the empty value, and not any value.
  - name: second-taint
    params: {toleration: "key: reserved, value: finance, effect: NoSchedule"}
    setup: |
      kubectl taint node __node__ encrypted=true:NoSchedule
      kubectl -n finance delete pods -l app=invoices
    solution: |
      kubectl -n finance patch deployment invoices --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"encrypted","value":"true","effect":"NoSchedule"}}]'
    explanation: The node had a second taint, and every one has to be tolerated.
checks:
  - title: Both Pods run on the reserved node, and only there
    points: 5
    all:
      - running: {of: deployment/invoices, namespace: finance, replicas: 2, on: __node__}
      - scheduled: {of: deployment/invoices, namespace: finance}
      - schedulable: {of: deployment/invoices, namespace: finance, on: __node__, confinedTo: __node__}
  - title: They tolerate no other reservation
    penalty: 2
    tolerates: {of: deployment/invoices, namespace: finance, taint: "reserved=legal:NoSchedule", is: false}
  - title: The nodes' taints and labels are as they were
    penalty: 5
    nodesUnchanged: {}
hints:
  - "The scheduler gives its reasons in the events: `kubectl -n finance describe pod -l app=invoices --show-events`."
  - Put the node's taints beside the Pod's tolerations, and compare key, value and effect.
  - Each of the node's taints needs a toleration in the template with exactly its key, value and effect.
solution: |
  kubectl -n finance patch deployment invoices -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"reserved","value":"finance","effect":"NoSchedule"}]}}}}'
explanation: |
  `FailedScheduling` counts the nodes by the first reason that ruled each out. The control plane's taint is always among them, and is rarely the one that matters: look for the reason of the node that you expected.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
right:
  - |
    kubectl -n finance patch deployment invoices -p "{\"spec\":{\"template\":{\"spec\":{\"tolerations\":$(kubectl get node __node__ -o jsonpath='{.spec.taints}')}}}}"
wrong:
  - fails: They tolerate no other reservation
    script: |
      kubectl -n finance patch deployment invoices -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
  - fails: The nodes' taints and labels are as they were
    script: kubectl patch node __node__ -p '{"spec":{"taints":null}}'
