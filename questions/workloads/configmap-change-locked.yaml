title: Change a setting that is locked
topic: configmaps
difficulty: 2
minutes: 6
params:
  size: [250, 400]
task: |
  Deployment `importer` in namespace `ledger` takes its environment from a ConfigMap.

  Change `BATCH_SIZE` in that ConfigMap to `__size__`, and make the running Pods use the new value. The ConfigMap must keep its name and its other keys, and must be immutable when you finish. The Deployment must go on reading the value from it.
setup: |
  kubectl create namespace ledger
  kubectl -n ledger apply -f - <<EOF
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: importer}
  data: {BATCH_SIZE: "10", CURRENCY: USD}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: import-tuning}
  immutable: true
  data: {BATCH_SIZE: "50", CURRENCY: EUR, SOURCE: bank-feed}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: importer}
  spec:
    replicas: 2
    selector: {matchLabels: {app: importer}}
    template:
      metadata: {labels: {app: importer}}
      spec:
        containers:
        - name: importer
          image: busybox:1.36
          command: [sh, -c, 'echo "importing in batches of \$BATCH_SIZE"; sleep 86400']
          envFrom: [{configMapRef: {name: import-tuning}}]
  EOF
checks:
  - title: The ConfigMap has the new value, its other keys, and is immutable
    points: 2
    fields: {of: configmap/import-tuning, namespace: ledger, has: {immutable: true, data: {BATCH_SIZE: __size__, CURRENCY: EUR, SOURCE: bank-feed}}}
  - title: The running Pods have the new value from it
    points: 3
    all:
      - container: {of: deployment/importer, namespace: ledger, env: {BATCH_SIZE: __size__}}
      - injected: {of: deployment/importer, namespace: ledger, from: {BATCH_SIZE: configmap/import-tuning/BATCH_SIZE}}
hints:
  - First see which ConfigMap the Deployment names. Then read the error that an edit gives.
  - An immutable ConfigMap can only be deleted and created again. Variables are read when a container starts.
  - Save it to a file, edit that, run `kubectl replace --force -f`, and then `kubectl rollout restart`.
solution: |
  kubectl -n ledger get configmap import-tuning -o yaml > tuning.yaml
  sed -i 's/BATCH_SIZE: "50"/BATCH_SIZE: "__size__"/' tuning.yaml
  kubectl replace --force -f tuning.yaml
  kubectl -n ledger rollout restart deployment/importer
  kubectl -n ledger logs deployment/importer
explanation: |
  `immutable: true` cannot be switched off, so the object has to be replaced; `replace --force` deletes and creates in one step.

  The step that is most often forgotten is the restart. A container's environment is fixed when it starts, and a Deployment does not watch the ConfigMaps that it names.

  Read: https://kubernetes.io/docs/concepts/configuration/configmap/#configmap-immutable
walkthrough:
  - look: k config set-context --current --namespace ledger
    note: All the work is in one namespace, so set it once.
  - look: k describe deploy importer | grep -A1 "Variables from"
    tells: import-tuning ConfigMap
    note: The Deployment reads this ConfigMap, not the one that has its name.
  - look: k get cm import-tuning -o yaml | tee cm.yaml
    tells: "immutable: true"
    note: An immutable ConfigMap cannot be edited, so work on a copy.
  - fix: vim cm.yaml
    note: Change the value, and keep its quotes.
    edit:
      at: "BATCH_SIZE:"
      becomes: 'BATCH_SIZE: "__size__"'
  - fix: k replace --force -f cm.yaml
    note: This deletes the ConfigMap and creates it from the file.
  - fix: k rollout restart deploy importer
    note: A container reads its environment only when it starts.
  - verify: k rollout status deploy importer
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k logs -l app=importer
    tells: batches of __size__
    note: The new Pods use the new value.
right:
  - |
    kubectl -n ledger delete configmap import-tuning
    kubectl -n ledger create configmap import-tuning --from-literal=BATCH_SIZE=__size__ --from-literal=CURRENCY=EUR --from-literal=SOURCE=bank-feed
    kubectl -n ledger patch configmap import-tuning -p '{"immutable":true}'
    kubectl -n ledger delete pods -l app=importer
wrong:
  - fails: The running Pods have the new value from it
    script: |
      kubectl -n ledger get configmap import-tuning -o yaml | sed 's/"50"/"__size__"/' | kubectl replace --force -f -
  - fails: The running Pods have the new value from it
    script: kubectl -n ledger set env deployment/importer BATCH_SIZE=__size__
