title: An operator ignores its resource
topic: operators
difficulty: 3
minutes: 7
task: |
  The backup operator in namespace `operators` should turn each BackupPlan into a CronJob. The plan `weekly` in namespace `data` has none.

  Find out why, and fix it, so that the operator schedules the plan for `0 3 * * 0`. Give the operator no rights over Secrets.
setup: |
  helm install backups backup-operator --repo https://charts.example.com -n operators --create-namespace
  kubectl create namespace data
  cat > /tmp/plan.yaml <<EOF
  apiVersion: backup.example.com/v1
  kind: BackupPlan
  metadata: {name: weekly, namespace: data}
  spec: {target: orders-db, schedule: "0 3 * * 0"}
  EOF
causes:
  - name: scaled-down
    setup: |
      kubectl -n operators scale deployment backups-backup-operator --replicas=0
      kubectl create -f /tmp/plan.yaml
    solution: kubectl -n operators scale deployment backups-backup-operator --replicas=1
    explanation: The operator's Deployment had been scaled to zero. The API server stores custom resources whether or not anything acts on them.
    right:
      - kubectl -n operators patch deployment backups-backup-operator -p '{"spec":{"replicas":1}}'
    walkthrough:
      - look: k -n operators get deploy
        tells: 0/0
        note: The operator does not run. The API server stores plans all the same.
      - fix: k -n operators scale deploy backups-backup-operator --replicas=1
        note: Start it again.
  - name: unbound
    setup: |
      kubectl delete clusterrolebinding backups-backup-operator
      kubectl create -f /tmp/plan.yaml
    solution: kubectl create clusterrolebinding backups-backup-operator --clusterrole=backups-backup-operator --serviceaccount=operators:backups-backup-operator
    explanation: The operator's ClusterRoleBinding was gone, so its account could neither watch plans nor create CronJobs.
    right:
      - helm upgrade backups backup-operator --repo https://charts.example.com -n operators
    walkthrough:
      - look: k -n operators get deploy
        tells: 1/1
        note: The operator runs, so ask whether its account may act.
      - look: k -n data auth can-i create cronjobs --as=system:serviceaccount:operators:backups-backup-operator
        tells: "no"
        note: It may not.
      - look: k get clusterroles,clusterrolebindings | grep backup
        tells: clusterrole.rbac.authorization.k8s.io/backups-backup-operator
        note: Its ClusterRole exists, and nothing binds it.
      - fix: k create clusterrolebinding backups-backup-operator --clusterrole=backups-backup-operator --serviceaccount=operators:backups-backup-operator
        note: Bind that role, and no wider one.
  - name: bad-schedule
    setup: sed 's/\* \*/*/' /tmp/plan.yaml | kubectl create -f -
    solution: kubectl -n data patch backupplan weekly --type=merge -p '{"spec":{"schedule":"0 3 * * 0"}}'
    explanation: The plan's schedule had only four fields. The operator said so in the plan's `status`.
    right:
      - kubectl -n data get bp weekly -o json | jq '.spec.schedule = "0 3 * * 0"' | kubectl replace -f -
    walkthrough:
      - look: k -n data describe backupplan weekly
        tells: 0 3 * 0
        note: The schedule has only four fields, and the operator says so in the status.
      - fix: k -n data edit backupplan weekly
        note: Give it all five.
        edit:
          at:
            - "spec:"
            - "schedule:"
          becomes: "schedule: 0 3 * * 0"
checks:
  - title: The operator has scheduled the plan
    points: 5
    all:
      - fields: {of: backupplan/weekly, namespace: data, has: {status: {phase: Scheduled}}}
      - fields: {of: cronjob/weekly-backup, namespace: data, has: {spec: {schedule: "0 3 * * 0"}}}
  - title: The operator has no right over Secrets
    penalty: 3
    access: {as: "system:serviceaccount:operators:backups-backup-operator", cannot: ["get,list,watch,create,update,patch,delete secrets in data", "get,list,watch,create,update,patch,delete secrets in operators"]}
hints:
  - Start from the resource's `status`. If it has none, no controller has looked at it.
  - An operator is an ordinary Deployment with a ServiceAccount. Does it run, and is it allowed to act?
  - "`kubectl auth can-i create cronjobs -n data --as system:serviceaccount:operators:backups-backup-operator`"
explanation: |
  Debug an operator from the outside in: the resource's status, then the operator's Pod, then its rights.

  Read: https://kubernetes.io/docs/concepts/extend-kubernetes/operator/
walkthrough:
  - steps: cause
  - verify: k -n data wait backupplan weekly --for=jsonpath={.status.phase}=Scheduled --timeout=2m
    tells: condition met
    note: The operator has acted on the plan.
  - verify: k -n data get cronjobs
    tells: 0 3 * * 0
    note: Here is its CronJob.
wrong:
  - fails: The operator has scheduled the plan
    script: kubectl -n data create cronjob weekly-backup --image=busybox --schedule='0 3 * * 0' -- true
  - fails: The operator has no right over Secrets
    script: kubectl create clusterrolebinding all --clusterrole=cluster-admin --serviceaccount=operators:backups-backup-operator
