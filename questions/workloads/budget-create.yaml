title: Protect Pods from too many evictions
topic: disruption-budgets
difficulty: 1
minutes: 3
params:
  keep: [3, 2]
task: |
  Create PodDisruptionBudget `api-budget` in namespace `gateway`. Evictions must always leave at least __keep__ Pods of Deployment `api` available, however it is scaled. The budget must cover no other Pods. Do not change the Deployments.
setup: |
  kubectl create namespace gateway
  for entry in api:4 admin:1; do
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ${entry%:*}}
  spec:
    replicas: ${entry#*:}
    selector: {matchLabels: {app: gateway, part: ${entry%:*}}}
    template:
      metadata: {labels: {app: gateway, part: ${entry%:*}}}
      spec:
        containers: [{name: web, image: "nginx:1.27"}]
  EOF
  done | kubectl -n gateway apply -f -
checks:
  - title: The budget keeps __keep__ Pods available
    points: 1
    fields: {of: pdb/api-budget, namespace: gateway, has: {spec: {minAvailable: __keep__}}}
  - title: It covers just the Pods of api
    points: 2
    fields: {of: pdb/api-budget, namespace: gateway, has: {status: {expectedPods: 4, currentHealthy: 4}}}
  - title: The Deployments are left alone
    penalty: 2
    all:
      - unchanged: {of: deployment/api, namespace: gateway}
      - unchanged: {of: deployment/admin, namespace: gateway}
hints:
  - A budget selects Pods by label. Look at the labels first.
  - "`kubectl create pdb` takes `--selector`, and `--min-available` or `--max-unavailable`."
  - "`kubectl -n gateway create pdb api-budget --selector=part=api --min-available=__keep__`"
solution: |
  kubectl -n gateway get pods --show-labels
  kubectl -n gateway create pdb api-budget --selector=app=gateway,part=api --min-available=__keep__
  kubectl -n gateway get pdb
explanation: |
  A budget limits evictions, such as those of `kubectl drain`; it does not stop `kubectl delete`. `minAvailable` is a floor, while `maxUnavailable` moves with the number of replicas.

  A selector that matches nothing is accepted in silence. Check that `ALLOWED DISRUPTIONS` is what you expect.

  Read: https://kubernetes.io/docs/tasks/run-application/configure-pdb/
walkthrough:
  - look: k -n gateway get pods --show-labels
    tells: app=gateway,part=admin
    note: The admin Pod has `app=gateway` too, so the selector needs `part`.
  - fix: k -n gateway create pdb api-budget --selector=app=gateway,part=api --min-available=__keep__
    note: "`--min-available` holds however the Deployment is scaled. `--max-unavailable` would not."
  - verify: k -n gateway describe pdb api-budget
    tells: "Total: 4"
    note: The budget covers the 4 Pods of `api`, and no more.
right:
  - |
    kubectl -n gateway apply -f - <<EOF
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api-budget}
    spec:
      minAvailable: __keep__
      selector: {matchExpressions: [{key: part, operator: In, values: [api]}]}
    EOF
wrong:
  - fails: It covers just the Pods of api
    script: kubectl -n gateway create pdb api-budget --selector=app=api --min-available=__keep__
  - fails: It covers just the Pods of api
    script: kubectl -n gateway create pdb api-budget --selector=app=gateway --min-available=__keep__
