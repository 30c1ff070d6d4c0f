title: Update without losing capacity
topic: rollouts
difficulty: 3
minutes: 7
params:
  name: [tickets, bookings]
  seconds: [10, 5]
task: |
  Every update of Deployment `__name__` in namespace `travel` causes an outage. Change it so that during an update:

  - there are never fewer than its 4 replicas available, and at most 2 more than that are running;
  - a new Pod counts as available only after it has been ready for __seconds__ seconds.

  It must keep only 3 old revisions. Then update its image to `nginx:1.28`, and see the rollout through to its end. Do not recreate the Deployment.
grace: 120
setup: |
  kubectl create namespace travel
  kubectl -n travel create deployment timetable --image=httpd:2.4
  kubectl -n travel apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 4
    strategy: {type: Recreate}
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - {name: web, image: "nginx:1.26", readinessProbe: {httpGet: {path: /, port: 80}}}
  EOF
  kubectl -n travel rollout pause deployment/__name__
checks:
  - title: Updates keep 4 Pods available, with a limited surge
    points: 2
    rolls: {of: deployment/__name__, namespace: travel, unavailable: 0, surge: 2}
  - title: A new Pod must be ready for __seconds__ seconds
    points: 1
    fields: {of: deployment/__name__, namespace: travel, has: {spec: {minReadySeconds: __seconds__}}}
  - title: 3 old revisions are kept
    points: 1
    fields: {of: deployment/__name__, namespace: travel, has: {spec: {revisionHistoryLimit: 3}}}
  - title: The new image is rolled out
    points: 2
    running: {of: deployment/__name__, namespace: travel, replicas: 4, image: "nginx:1.28"}
  - title: The Deployment is not recreated
    penalty: 3
    unchanged: {of: deployment/__name__, namespace: travel, fields: metadata.uid}
hints:
  - See `kubectl explain deployment.spec` and `kubectl explain deployment.spec.strategy.rollingUpdate`.
  - You need `strategy`, `minReadySeconds` and `revisionHistoryLimit`. If no new Pods appear, read the Deployment's conditions.
  - Set `maxUnavailable` to 0 and `maxSurge` to 2. The rollout is paused, so finish with `kubectl rollout resume`.
solution: |
  kubectl -n travel patch deployment __name__ -p '
  spec:
    minReadySeconds: __seconds__
    revisionHistoryLimit: 3
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 0, maxSurge: 2}'
  kubectl -n travel set image deployment/__name__ web=nginx:1.28
  kubectl -n travel rollout resume deployment/__name__
  kubectl -n travel rollout status deployment/__name__ --timeout=2m
explanation: |
  `Recreate` stops every Pod before it starts a new one. With `RollingUpdate` and `maxUnavailable: 0`, an old Pod goes only once an extra one is available, and `minReadySeconds` says when that is. The default of 25% would let one of the four go early.

  This Deployment was also paused, so a new template started nothing. Always confirm an update with `rollout status`.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#strategy
walkthrough:
  - look: k config set-context --current --namespace travel
    note: All the work is in one namespace, so set it once.
  - look: k describe deploy __name__
    tells: DeploymentPaused
    note: Besides the strategy `Recreate`, the Deployment is paused, so no change would roll out.
  - fix: k edit deploy __name__
    note: Set the strategy and the image in one edit.
    edit:
      - at:
          - "spec:"
          - "revisionHistoryLimit:"
        becomes: |
          revisionHistoryLimit: 3
          minReadySeconds: __seconds__
      - at:
          - "spec:"
          - "strategy:"
        becomes: |
          strategy:
            type: RollingUpdate
            rollingUpdate:
              maxUnavailable: 0
              maxSurge: 2
      - at: "template:"
        replace: nginx:1.26
        with: nginx:1.28
  - fix: k rollout resume deploy __name__
    note: Let the rollout start.
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: It has gone through to its end.
right:
  - |
    kubectl -n travel patch deployment __name__ --type=merge -p '{"spec":{"paused":false,"minReadySeconds":__seconds__,"revisionHistoryLimit":3,"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"0%","maxSurge":"25%"}}}}'
    kubectl -n travel set image deployment/__name__ '*=nginx:1.28'
    sleep 60
wrong:
  - fails: The new image is rolled out
    script: |
      kubectl -n travel patch deployment __name__ -p '{"spec":{"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}}}'
      kubectl -n travel set image deployment/__name__ web=nginx:1.28
  - fails: Updates keep 4 Pods available, with a limited surge
    script: kubectl -n travel patch deployment __name__ -p '{"spec":{"strategy":{"type":"RollingUpdate"}}}'
