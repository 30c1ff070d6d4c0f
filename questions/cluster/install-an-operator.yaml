title: Install an operator and put it to work
topic: operators
difficulty: 3
minutes: 8
params:
  plan: [{target: orders-db, hour: 2, keep: 7}, {target: ledger-db, hour: 4, keep: 5}]
task: |
  Install the chart `backup-operator` from the Helm repository `https://charts.example.com` as release `backups` in a new namespace `operators`.

  Using the operator's custom resource, create a plan named `nightly` in namespace `data` that backs up the target `__plan.target__` on the schedule `0 __plan.hour__ * * *`, and keeps __plan.keep__ backups. The operator must have scheduled it.
setup: |
  kubectl create namespace data
  kubectl -n data create deployment __plan.target__ --image=redis:7
checks:
  - title: The operator is installed and runs
    points: 4
    all:
      - release: {name: backups, namespace: operators, chart: backup-operator}
      - running: {of: deployment/backups-backup-operator, namespace: operators}
  - title: The plan is as asked
    points: 2
    fields: {of: backupplan/nightly, namespace: data, has: {spec: {target: __plan.target__, schedule: "0 __plan.hour__ * * *", keep: __plan.keep__}}}
  - title: The operator has scheduled it
    points: 1
    fields: {of: backupplan/nightly, namespace: data, has: {status: {phase: Scheduled}}}
hints:
  - After the install, `kubectl get crd` or `kubectl api-resources` shows what the chart added.
  - "`kubectl explain backupplan.spec` lists the fields, and its first lines give the group and version."
  - "`apiVersion: backup.example.com/v1`, `kind: BackupPlan`, with `schedule`, `target` and `keep` in its `spec`."
solution: |
  helm repo add example https://charts.example.com
  helm install backups example/backup-operator -n operators --create-namespace
  kubectl explain backupplan.spec
  kubectl -n data apply -f - <<EOF
  apiVersion: backup.example.com/v1
  kind: BackupPlan
  metadata: {name: nightly}
  spec: {schedule: "0 __plan.hour__ * * *", target: __plan.target__, keep: __plan.keep__}
  EOF
  kubectl -n data get backupplans,cronjobs
explanation: |
  An operator is a definition plus a controller. You state what you want in the custom resource; the controller makes the ordinary objects, here a CronJob, and reports in the resource's `status`.

  Read: https://kubernetes.io/docs/concepts/extend-kubernetes/operator/
walkthrough:
  - fix: helm repo add example https://charts.example.com
    note: Add the repository.
  - fix: helm install backups example/backup-operator -n operators --create-namespace
    note: The chart brings the definition of the custom resource with it.
  - look: k get crds
    tells: backupplans.backup.example.com
    note: This is the new kind, with its group.
  - look: k explain backupplan.spec
    tells: keep <integer>
    note: "`explain` knows custom resources too, so no documentation is needed."
  - fix: vim plan.yaml
    note: Write the object from those fields.
    edit:
      write: |
        apiVersion: backup.example.com/v1
        kind: BackupPlan
        metadata:
          name: nightly
        spec:
          schedule: 0 __plan.hour__ * * *
          target: __plan.target__
          keep: __plan.keep__
  - fix: k -n data apply -f plan.yaml
    note: Create it from the file.
  - verify: k -n data get backupplans,cronjobs
    tells: cronjob.batch/
    note: The operator has made a CronJob for it.
right:
  - |
    helm install backups backup-operator --repo https://charts.example.com --version 0.8.2 -n operators --create-namespace --wait
    echo '{"apiVersion":"backup.example.com/v1","kind":"BackupPlan","metadata":{"name":"nightly"},"spec":{"schedule":"0 __plan.hour__ * * *","target":"__plan.target__"}}' | kubectl -n data create -f -
    kubectl -n data patch bp nightly --type=merge -p '{"spec":{"keep":__plan.keep__}}'
wrong:
  - fails: The operator is installed and runs
    script: |
      kubectl create namespace operators
      helm template backups backup-operator --repo https://charts.example.com -n operators | kubectl -n operators apply -f -
  - fails: The operator has scheduled it
    script: |
      helm install backups backup-operator --repo https://charts.example.com -n operators --create-namespace --set rbac.create=false
      echo '{"apiVersion":"backup.example.com/v1","kind":"BackupPlan","metadata":{"name":"nightly"},"spec":{"schedule":"0 __plan.hour__ * * *","target":"__plan.target__","keep":__plan.keep__}}' | kubectl -n data create -f -
  - fails: The plan is as asked
    script: |
      helm install backups backup-operator --repo https://charts.example.com -n operators --create-namespace
      kubectl -n data create cronjob nightly-backup --image=busybox --schedule='0 __plan.hour__ * * *' -- true
