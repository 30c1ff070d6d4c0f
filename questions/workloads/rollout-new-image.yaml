title: Roll out a new image and say why
topic: rollouts
difficulty: 1
minutes: 3
params:
  name: [portal, wiki]
  tag: ["1.28", "1.29"]
task: |
  Update the web server of Deployment `__name__` in namespace `intranet` to image `nginx:__tag__`, by a rolling update. Its other container must keep its image.

  The rollout history must give `security update` as the cause of the new revision.
setup: |
  kubectl create namespace intranet
  kubectl -n intranet apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - {name: sessions, image: "redis:7"}
        - {name: frontend, image: "nginx:1.26"}
  EOF
checks:
  - title: The web server runs the new image
    points: 2
    all:
      - podSpec: {of: deployment/__name__, namespace: intranet, has: {containers: [{name: frontend, image: "nginx:__tag__"}]}}
      - rolledOut: {of: deployment/__name__, namespace: intranet}
      - fields: {of: deployment/__name__, namespace: intranet, has: {spec: {strategy: {type: RollingUpdate}}}}
  - title: The history gives the cause
    points: 1
    count:
      kind: replicasets
      namespace: intranet
      is: {$atLeast: 1}
      where:
        metadata: {annotations: {kubernetes.io/change-cause: security update}}
        spec: {replicas: 2, template: {spec: {containers: [{image: "nginx:__tag__"}]}}}
  - title: The Deployment and its other container are kept
    penalty: 2
    all:
      - unchanged: {of: deployment/__name__, namespace: intranet, fields: metadata.uid}
      - podSpec: {of: deployment/__name__, namespace: intranet, has: {containers: [{name: sessions, image: "redis:7"}]}}
hints:
  - "`kubectl get deployment -o wide` shows the containers' names."
  - "`kubectl set image` takes `CONTAINER=IMAGE`. The cause is an annotation on the Deployment."
  - "`kubectl -n intranet annotate deployment __name__ kubernetes.io/change-cause='security update'`"
solution: |
  kubectl -n intranet set image deployment/__name__ frontend=nginx:__tag__
  kubectl -n intranet annotate deployment __name__ kubernetes.io/change-cause='security update'
  kubectl -n intranet rollout history deployment/__name__
explanation: |
  A change to the template makes a new ReplicaSet, which is a revision. The controller copies the Deployment's `kubernetes.io/change-cause` annotation onto the newest one, and `rollout history` prints it.

  Annotate after the change: before it, the text also lands on the old revision. And `*=IMAGE` changes every container.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#updating-a-deployment
walkthrough:
  - look: k -n intranet get deploy __name__ -o wide
    tells: sessions,frontend redis:7,nginx:1.26
    note: The web server is the container `frontend`.
  - fix: k -n intranet set image deploy __name__ frontend=nginx:__tag__
    note: Name that container only.
  - fix: k -n intranet annotate deploy __name__ kubernetes.io/change-cause='security update'
    note: The annotation is copied to the current revision, so set it after the change.
  - verify: k -n intranet rollout history deploy __name__
    tells: 2 security update
    note: The new revision has its cause.
right:
  - |
    kubectl -n intranet patch deployment __name__ -p '{"metadata":{"annotations":{"kubernetes.io/change-cause":"security update"}},"spec":{"template":{"spec":{"containers":[{"name":"frontend","image":"nginx:__tag__"}]}}}}'
wrong:
  - fails: The history gives the cause
    script: kubectl -n intranet set image deployment/__name__ frontend=nginx:__tag__ --record
  - fails: The Deployment and its other container are kept
    script: kubectl -n intranet set image deployment/__name__ '*=nginx:__tag__'
