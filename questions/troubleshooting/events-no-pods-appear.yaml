title: A Deployment without any Pods
topic: events
difficulty: 3
minutes: 7
task: |
  Deployment `ledger` in namespace `accounts` should have 2 Pods, but there are none, not even pending ones.

  1. Save the Warning event that gives the reason, with its message, to `/opt/answers/why.txt`.
  2. Change the Deployment so that both Pods run. Leave the namespace's quota and ServiceAccounts as they are, and create no PriorityClass. The Pods must run as ServiceAccount `bookkeeper`.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace accounts
  kubectl -n accounts apply -f - <<EOF
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: bookkeeper}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: budget}
  spec: {hard: {requests.cpu: 500m}}
  EOF
  kubectl -n accounts apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    replicas: 2
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec:
        serviceAccountName: __account__
        priorityClassName: "__priority__"
        containers: [{name: app, image: "nginx:1.27", resources: {requests: {__request__}}}]
  EOF
causes:
  - name: no-such-account
    params: {account: book-keeper, priority: "", request: "cpu: 100m", message: error looking up service account}
    solution: |
      kubectl -n accounts events --types=Warning > /opt/answers/why.txt
      kubectl -n accounts set serviceaccount deployment/ledger bookkeeper
    explanation: The template named a ServiceAccount that does not exist.
    walkthrough:
      - fix: k set sa deploy ledger bookkeeper
        note: The template names `book-keeper`, and the task gives the right name.
  - name: quota-needs-a-request
    params: {account: bookkeeper, priority: "", request: "memory: 32Mi", message: must specify requests.cpu}
    solution: |
      kubectl -n accounts events --types=Warning > /opt/answers/why.txt
      kubectl -n accounts set resources deployment/ledger --requests=cpu=100m
    explanation: The quota counts CPU requests, so it refuses a Pod that states none.
    walkthrough:
      - look: k describe quota budget
        tells: requests.cpu 0 500m
        note: Both Pods together may request 500m.
      - fix: k set resources deploy ledger --requests=cpu=100m
        note: A quota on CPU requests refuses every Pod that states none.
  - name: no-such-priority
    params: {account: bookkeeper, priority: urgent, request: "cpu: 100m", message: no PriorityClass with name}
    solution: |
      kubectl -n accounts events --types=Warning > /opt/answers/why.txt
      kubectl -n accounts patch deployment ledger -p '{"spec":{"template":{"spec":{"priorityClassName":null}}}}'
    explanation: The template named a PriorityClass that does not exist.
    walkthrough:
      - fix: k edit deploy ledger
        note: The class does not exist and you may not create it, so remove the field.
        edit: {at: "priorityClassName:", remove: true}
checks:
  - title: The warning is saved
    points: 2
    file: {path: /opt/answers/why.txt, contains: __message__}
  - title: Both Pods run as bookkeeper
    points: 3
    all:
      - running: {of: deployment/ledger, namespace: accounts, replicas: 2}
      - podSpec: {of: deployment/ledger, namespace: accounts, has: {serviceAccountName: bookkeeper}}
  - title: The quota, ServiceAccounts and PriorityClasses are as they were
    penalty: 3
    all:
      - unchanged: {of: resourcequota/budget, namespace: accounts}
      - count: {kind: serviceaccounts, namespace: accounts, is: 2}
      - count: {kind: priorityclasses, is: 2}
hints:
  - With no Pod to describe, ask what should have created it.
  - The event is on the ReplicaSet, and not on the Deployment.
  - "`kubectl -n accounts events --types=Warning` shows it. Its message names the field of the template to change."
explanation: |
  A Deployment's template is only checked for its form. Admission judges the Pods, when the ReplicaSet tries to create them, and a refusal becomes a `FailedCreate` event on that ReplicaSet.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
walkthrough:
  - look: k config set-context --current --namespace accounts
    note: Several commands follow in this namespace, so set it once.
  - look: k events --types=Warning
    tells: FailedCreate ... __message__
    note: With no Pod to describe, read the namespace's warnings. The ReplicaSet tries to create Pods, and admission refuses them.
  - fix: k events --types=Warning > /opt/answers/why.txt
    note: Save the event before you fix its cause.
  - steps: cause
  - verify: k rollout status deploy ledger
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n accounts describe rs --show-events | grep FailedCreate > /opt/answers/why.txt
    kubectl -n accounts patch deployment ledger -p '{"spec":{"template":{"spec":{"serviceAccountName":"bookkeeper","priorityClassName":"","containers":[{"name":"app","resources":{"requests":{"cpu":"50m"}}}]}}}}'
wrong:
  - fails: [The warning is saved, Both Pods run as bookkeeper]
    script: |
      kubectl -n accounts events --for deployment/ledger > /opt/answers/why.txt
      kubectl -n accounts rollout restart deployment/ledger
  - fails: The quota, ServiceAccounts and PriorityClasses are as they were
    script: kubectl -n accounts delete quota budget
