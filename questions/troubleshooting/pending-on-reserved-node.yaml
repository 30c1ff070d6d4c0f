title: Pending Pods and a reserved node
topic: pending-pods
difficulty: 2
minutes: 6
params:
  node: [worker-2, worker-1]
task: |
  Deployment `invoices` in namespace `finance` is meant for the node that is reserved for it, `__node__`, but its Pods are Pending. Make sure that both Pods run there. They must be placed by the scheduler, and must not be able to run on any other node.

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
    walkthrough:
      - look: k describe node __node__ | grep -A1 Taints
        tells: reserved=finance:NoSchedule
        note: A toleration must match this key, value and effect.
      - look: k describe deploy invoices | grep Tolerations
        tells: reserved=finance:NoExecute
        note: The effect differs.
      - fix: k edit deploy invoices
        note: One effect does not include another.
        edit: {at: "tolerations:", replace: NoExecute, with: NoSchedule}
  - name: wrong-case
    params: {toleration: "key: reserved, value: Finance, effect: NoSchedule"}
    explanation: The toleration's value had a capital letter. Keys and values are compared exactly.
    walkthrough:
      - look: k describe node __node__ | grep -A1 Taints
        tells: reserved=finance:NoSchedule
        note: A toleration must match this key, value and effect.
      - look: k describe deploy invoices | grep Tolerations
        tells: reserved=Finance
        note: The value has a capital letter.
      - fix: k edit deploy invoices
        note: Values are compared exactly.
        edit: {at: "tolerations:", replace: Finance, with: finance}
  - name: no-value
    params: {toleration: "key: reserved, effect: NoSchedule"}
    explanation: The toleration had neither a value nor an operator. That means `Equal` to the empty value, and not any value.
    walkthrough:
      - look: k describe node __node__ | grep -A1 Taints
        tells: reserved=finance:NoSchedule
        note: A toleration must match this key, value and effect.
      - look: k describe deploy invoices | grep Tolerations
        tells: reserved:NoSchedule
        note: It has no value, so it matches only a taint without one.
      - fix: k edit deploy invoices
        note: "Add the value. `operator: Exists` would tolerate the other departments' taints too."
        edit: {at: ["tolerations:", "key: reserved"], after: "value: finance"}
  - name: second-taint
    params: {toleration: "key: reserved, value: finance, effect: NoSchedule"}
    setup: |
      kubectl taint node __node__ encrypted=true:NoSchedule
      kubectl -n finance delete pods -l app=invoices
    solution: |
      kubectl -n finance patch deployment invoices --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"encrypted","value":"true","effect":"NoSchedule"}}]'
    explanation: The node had a second taint, and every one has to be tolerated.
    walkthrough:
      - look: k describe node __node__ | grep -A1 Taints
        tells: encrypted=true:NoSchedule
        note: The node has two taints, and a Pod must tolerate both.
      - fix: k edit deploy invoices
        note: The template tolerates only the reservation. Add the other taint.
        edit:
          at: "tolerations:"
          under: |
            - key: encrypted
              value: "true"
              effect: NoSchedule
checks:
  - title: Both Pods run on the reserved node, and only there
    points: 5
    all:
      - running: {of: deployment/invoices, namespace: finance, replicas: 2, on: __node__}
      - scheduled: {of: deployment/invoices, namespace: finance}
      - schedulable: {of: deployment/invoices, namespace: finance, on: __node__, confinedTo: __node__}
  - title: They tolerate no other reservation
    penalty: 3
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
walkthrough:
  - look: k config set-context --current --namespace finance
    note: Several commands follow in this namespace, so set it once.
  - look: k events --types=Warning
    tells: untolerated taint
    note: The reserved node is ruled out by a taint, so compare its taints with the tolerations.
  - steps: cause
  - verify: k rollout status deploy invoices
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
  - verify: k get pods -l app=invoices -o wide
    tells: Running ... __node__
    note: The node selector keeps them on the reserved node.
right:
  - |
    kubectl -n finance patch deployment invoices -p "{\"spec\":{\"template\":{\"spec\":{\"tolerations\":$(kubectl get node __node__ -o jsonpath='{.spec.taints}')}}}}"
wrong:
  - fails: They tolerate no other reservation
    script: |
      kubectl -n finance patch deployment invoices -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
  - fails: The nodes' taints and labels are as they were
    script: kubectl patch node __node__ -p '{"spec":{"taints":null}}'
