title: Two workloads crash after a day of releases
topic: crash-loops
hard: true
difficulty: 3
minutes: 10
grace: 30
params:
  schema:
    - {old: 11, good: 12, next: 13}
    - {old: 40, good: 41, next: 42}
task: |
  Two workloads in namespace `depot` keep crashing.

  1. Save the log of the crashing container of Deployment `router` to `/opt/answers/router.log`, before you change it.
  2. Roll `router` back to the newest of its revisions that can start. Write the number that this revision has now, before the rollback, to `/opt/answers/revision.txt`.
  3. Fix StatefulSet `stock` so that both its Pods run. Its database must get its password from the Secret that is labelled `status=current`.

  Do not change any ConfigMap or Secret, and do not recreate either workload.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace depot
  kubectl -n depot apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: router-start}
  data:
    start.sh: |
      [ "$SCHEMA" -le __schema.good__ ] || { echo "fatal: schema $SCHEMA is newer than the database, which has __schema.good__"; exit 1; }
      [ "$MODE" = safe ] || [ "$MODE" = fast ] || { echo "fatal: unknown mode $MODE"; exit 1; }
      echo "router ready"
      sleep 86400
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: stock-db, labels: {status: retired}}
  stringData: {password: pallet-19-old}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: stock-db-k7, labels: {status: current}}
  stringData: {admin-password: crate-52-oak}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: router}
  spec:
    strategy: {type: Recreate}
    selector: {matchLabels: {app: router}}
    template:
      metadata: {labels: {app: router}}
      spec:
        terminationGracePeriodSeconds: 0
        volumes: [{name: start, configMap: {name: router-start}}]
        containers:
        - {name: proxy, image: "nginx:1.27"}
        - name: router
          image: busybox:1.36
          command: [sh, /app/start.sh]
          env: [{name: SCHEMA, value: "__schema.old__"}, {name: MODE, value: safe}]
          volumeMounts: [{name: start, mountPath: /app}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: stock}
  spec:
    replicas: 2
    serviceName: stock
    selector: {matchLabels: {app: stock}}
    template:
      metadata: {labels: {app: stock}}
      spec:
        containers:
        - name: db
          image: postgres:17
          env: [{name: PG_PASSWORD, valueFrom: {secretKeyRef: {name: stock-db, key: password}}}]
  EOF
  kubectl -n depot set env deployment/router -c router SCHEMA=__schema.good__ MODE=fast
  kubectl -n depot set env deployment/router -c router MODE=turbo
  kubectl -n depot set env deployment/router -c router SCHEMA=__schema.next__ MODE=fast
  sleep 5
checks:
  - title: The log of the crash is saved
    points: 1
    file: {path: /opt/answers/router.log, contains: "fatal: schema __schema.next__ is newer than the database"}
  - title: The revision is named
    points: 1
    file: {path: /opt/answers/revision.txt, lines: 2}
  - title: router runs with the template of that revision
    points: 3
    all:
      - rolledOut: {of: deployment/router, namespace: depot}
      - container: {of: deployment/router, namespace: depot, name: router, logs: router ready, env: {SCHEMA: "__schema.good__", MODE: fast}}
  - title: The template of stock takes the password from the current Secret
    points: 1
    any:
      - injected: {of: statefulset/stock, namespace: depot, from: {$POSTGRES_PASSWORD_FILE: secret/stock-db-k7/admin-password}}
      - fields: {of: statefulset/stock, namespace: depot, has: {spec: {template: {spec: {containers: [{env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: stock-db-k7, key: admin-password}}}]}]}}}}}
  - title: Both Pods of stock run
    points: 2
    running: {of: statefulset/stock, namespace: depot, replicas: 2, image: "postgres:17"}
  - title: The configuration is unchanged, and no workload is recreated
    penalty: 4
    all:
      - unchanged: {of: configmap/router-start, namespace: depot}
      - unchanged: {of: secret/stock-db, namespace: depot}
      - unchanged: {of: secret/stock-db-k7, namespace: depot}
      - unchanged: {of: deployment/router, namespace: depot, fields: metadata.uid}
      - unchanged: {of: statefulset/stock, namespace: depot, fields: metadata.uid}
hints:
  - The Pod of `router` has two containers. Its start script says which settings it accepts.
  - "`kubectl rollout history deployment router --revision=N` shows a revision's template. The one before the present is not always good."
  - The log of `stock-0` names the variable that it needs. A StatefulSet does not replace a Pod that has never been ready, so delete that Pod after the fix.
solution: |
  kubectl -n depot logs deployment/router -c router > /opt/answers/router.log
  echo 2 > /opt/answers/revision.txt
  kubectl -n depot rollout undo deployment router --to-revision=2
  kubectl -n depot patch statefulset stock --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/env","value":[{"name":"POSTGRES_PASSWORD","valueFrom":{"secretKeyRef":{"name":"stock-db-k7","key":"admin-password"}}}]}]'
  kubectl -n depot delete pod stock-0 --now
explanation: |
  Revision 4 asked for a schema that the database does not have, and revision 3 for a mode that does not exist. A plain `rollout undo` goes back only one revision, and a rollback gives the old revision a new number.

  `stock` passed its password in the wrong variable. With the default policy `OrderedReady`, a StatefulSet waits for a broken Pod to become ready even after its template is fixed, so that Pod has to be deleted.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#forced-rollback
walkthrough:
  - look: k config set-context --current --namespace depot
    note: Several commands follow in this namespace, so set it once.
  - look: k logs deploy/router -c router | tee /opt/answers/router.log
    tells: "fatal: schema"
    note: Of its two containers, `router` is the one that crashes. `tee` saves the log and shows it.
  - look: k describe cm router-start
    tells: unknown mode
    note: The script also checks `MODE`, which must be `safe` or `fast`.
  - look: for n in 3 2; do k rollout history deploy router --revision $n | grep -E 'revision|SCHEMA|MODE'; done
    tells: "MODE: turbo"
    note: Revision 3 would crash too. Revision 2 passes both checks.
  - fix: echo 2 > /opt/answers/revision.txt
    note: Write it down now, because the rollback renumbers it.
  - fix: k rollout undo deploy router --to-revision 2
    note: Without the flag, this would go to revision 3.
  - look: k logs stock-0
    tells: POSTGRES_PASSWORD
    note: The database wants its password in this variable.
  - look: k describe secret -l status=current
    tells: "admin-password:"
    note: This gives the Secret's name and its key.
  - fix: k edit sts stock
    note: Correct the variable's name, the Secret and the key.
    edit:
      - at: "containers:"
        replace: PG_PASSWORD
        with: POSTGRES_PASSWORD
      - at: "secretKeyRef:"
        replace: "key: password"
        with: "key: admin-password"
      - at: "secretKeyRef:"
        replace: stock-db
        with: stock-db-k7
  - fix: k delete pod stock-0 --now
    note: The StatefulSet would wait for this Pod to become ready before it replaced it.
  - verify: k rollout status sts stock && k get pods
    tells: stock-1 1/1 Running
    note: The second Pod is created once the first is ready, and `router` has both its containers.
right:
  - |
    kubectl config set-context --current --namespace=depot
    kubectl logs -l app=router -c router > /opt/answers/router.log
    printf 2 > /opt/answers/revision.txt
    kubectl set env deployment/router -c router SCHEMA=__schema.good__
    kubectl scale statefulset stock --replicas=0
    kubectl get statefulset stock -o yaml | sed 's/PG_PASS/POSTGRES_PASS/; s/key: password/key: admin-password/; s/name: stock-db/&-k7/' | kubectl replace -f -
    kubectl delete pods -l app=stock
    kubectl scale statefulset stock --replicas=2
wrong:
  - fails: [The log of the crash is saved, router runs with the template of that revision]
    script: |
      kubectl -n depot logs deployment/router > /opt/answers/router.log
      kubectl -n depot rollout undo deployment router
  - fails: The template of stock takes the password from the current Secret
    script: |
      kubectl -n depot set env statefulset/stock --from=secret/stock-db --prefix=POSTGRES_
      kubectl -n depot delete pod stock-0
