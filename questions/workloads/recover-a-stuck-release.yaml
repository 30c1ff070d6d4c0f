title: Recover from a stuck release
topic: rollouts
hard: true
difficulty: 3
minutes: 9
params:
  build: [b41, b58]
  seconds: [120, 90]
task: |
  One Deployment in namespace `sales` is stuck in a rollout.

  1. Find its revision whose Pods have the variable `BUILD=__build__`, and write its present number to `/home/student/revision.txt`.
  2. Roll back to that revision. All 4 Pods must be available, and the Deployment must not be recreated.
  3. The rollout history must give `back to build __build__` as the cause of the current revision.
  4. Future rollouts must keep all Pods available, add at most 1 Pod, and be reported as failed after __seconds__ seconds without progress.
setup: |
  kubectl create namespace sales
  kubectl -n sales create deployment leads --image=httpd:2.4
  kubectl -n sales create deployment quotes --image=nginx:1.27 --replicas=4
  kubectl -n sales set env deployment/quotes BUILD=__build__
  kubectl -n sales set env deployment/quotes BUILD=b60
  kubectl -n sales set image deployment/quotes nginx=ngnix:1.27
  kubectl -n sales rollout pause deployment/quotes
checks:
  - title: The revision is written down
    points: 1
    file: {path: /home/student/revision.txt, lines: "2"}
  - title: The Deployment runs that build
    points: 3
    all:
      - rolledOut: {of: deployment/quotes, namespace: sales}
      - running: {of: deployment/quotes, namespace: sales, replicas: 4, image: "nginx:1.27"}
      - container: {of: deployment/quotes, namespace: sales, env: {BUILD: __build__}}
  - title: The history gives the cause
    points: 1
    count: {kind: replicasets, namespace: sales, where: {metadata: {annotations: {kubernetes.io/change-cause: back to build __build__}}, spec: {replicas: 4}}, is: 1}
  - title: Future rollouts keep all Pods
    points: 2
    rolls: {of: deployment/quotes, namespace: sales, unavailable: 0, surge: 1}
  - title: They have the deadline
    points: 1
    fields: {of: deployment/quotes, namespace: sales, has: {spec: {progressDeadlineSeconds: __seconds__}}}
  - title: The Deployment is not recreated
    penalty: 4
    unchanged: {of: deployment/quotes, namespace: sales, fields: metadata.uid}
hints:
  - "`rollout history --revision=N` shows the template of a revision."
  - A paused Deployment cannot be rolled back.
  - Set the annotation `kubernetes.io/change-cause` after the rollback.
solution: |
  echo 2 > revision.txt
  kubectl -n sales rollout resume deployment quotes
  kubectl -n sales rollout undo deployment quotes --to-revision=2
  kubectl -n sales patch deployment quotes -p '
  spec:
    progressDeadlineSeconds: __seconds__
    strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}'
  kubectl -n sales annotate deployment quotes kubernetes.io/change-cause="back to build __build__" --overwrite
explanation: |
  A rollback restores only the Pod template, and gives the old revision a new number. The strategy and the deadline belong to the Deployment, and start no rollout.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-back-a-deployment
walkthrough:
  - look: k config set-context --current --namespace sales
    note: All the work is in one namespace, so set it once.
  - look: k get pods
    tells: quotes- ... 0/1
    note: The new Pods of `quotes` cannot pull their image.
  - look: k rollout history deploy quotes --revision=2
    tells: "BUILD: __build__"
    note: Look through the four revisions. This is the one.
  - fix: echo 2 > revision.txt
    note: Write it down before the rollback renumbers it.
  - look: k rollout undo deploy quotes --to-revision=2
    tells: paused
    note: Someone has paused the Deployment.
  - fix: k rollout resume deploy quotes
    note: Resume it.
  - fix: k rollout undo deploy quotes --to-revision=2
    note: Now it goes back.
  - fix: k annotate deploy quotes kubernetes.io/change-cause="back to build __build__"
    note: The annotation is copied to the current revision.
  - fix: k edit deploy quotes
    note: These fields are outside the template.
    edit:
      - at:
          - "spec:"
          - "progressDeadlineSeconds:"
        becomes: "progressDeadlineSeconds: __seconds__"
      - at:
          - "spec:"
          - "rollingUpdate:"
        becomes: |
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 0
  - verify: k rollout status deploy quotes
    tells: successfully rolled out
    note: All 4 Pods are available.
right:
  - |
    echo 2 > revision.txt
    kubectl -n sales patch deployment quotes -p '
    spec:
      progressDeadlineSeconds: __seconds__
      strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}}'
    kubectl -n sales rollout resume deployment quotes
    kubectl -n sales rollout undo deployment quotes --to-revision=2
    kubectl -n sales annotate deployment quotes kubernetes.io/change-cause="back to build __build__" --overwrite
wrong:
  - fails: The Deployment runs that build
    script: |
      echo 2 > revision.txt
      kubectl -n sales rollout undo deployment quotes --to-revision=2
  - fails: The Deployment runs that build
    script: |
      kubectl -n sales rollout resume deployment quotes
      kubectl -n sales rollout undo deployment quotes
