title: Scale whatever runs these Pods
topic: scaling
difficulty: 1
minutes: 3
params:
  web: [4, 5]
  cache: [1, 2]
task: |
  In namespace `arcade`, scale the workload behind the Pods labelled `role=web` to __web__ running replicas, and the one behind the Pods labelled `role=cache` to __cache__. Leave the others as they are.
setup: |
  kubectl create namespace arcade
  workload() {
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: $1
  metadata: {name: $2}
  spec:
    replicas: $3
    selector: {matchLabels: {app: $2}}
    template:
      metadata: {labels: {app: $2, role: $4}}
      spec:
        containers: [{name: main, image: "$5"}]
  EOF
  }
  {
    workload Deployment lobby 2 web nginx:1.27
    workload Deployment web-admin 1 admin nginx:1.27
    workload StatefulSet scores 3 cache redis:7
  } | kubectl -n arcade apply -f -
checks:
  - title: The web workload is scaled to __web__
    points: 1
    running: {of: deployment/lobby, namespace: arcade, replicas: __web__}
  - title: The cache workload is scaled to __cache__
    points: 1
    running: {of: statefulset/scores, namespace: arcade, replicas: __cache__}
  - title: The other workload is left alone
    penalty: 1
    unchanged: {of: deployment/web-admin, namespace: arcade}
hints:
  - "`kubectl -n arcade get pods -L role` shows which Pods are meant."
  - "`Controlled By` in `kubectl describe` names a Pod's owner. A ReplicaSet has an owner too."
  - "`kubectl scale` works on a Deployment and on a StatefulSet."
solution: |
  kubectl -n arcade get pods -L role
  kubectl -n arcade scale deployment lobby --replicas=__web__
  kubectl -n arcade scale statefulset scores --replicas=__cache__
explanation: |
  Pod names give the owner away: a Deployment's end in a hash and five letters, a StatefulSet's in a number. Scale the top of the chain. A Deployment puts its ReplicaSet's count back at once, and a deleted Pod is replaced.

  Read: https://kubernetes.io/docs/tasks/run-application/scale-stateful-set/
walkthrough:
  - look: k -n arcade get pods -L role
    tells: scores-0 ... cache
    note: A numbered Pod belongs to a StatefulSet. The `web` Pods belong to the Deployment `lobby`, not to `web-admin`.
  - fix: k -n arcade scale deploy lobby --replicas=__web__
    note: Scale the Deployment, never its ReplicaSet.
  - fix: k -n arcade scale sts scores --replicas=__cache__
    note: A StatefulSet loses its highest numbers first.
  - verify: k -n arcade get deploy,sts
    tells: lobby __web__/__web__
    note: Both have their new sizes.
right:
  - |
    kubectl -n arcade patch deployment lobby -p '{"spec":{"replicas":__web__}}'
    kubectl -n arcade patch sts scores -p '{"spec":{"replicas":__cache__}}'
wrong:
  - fails: The web workload is scaled to __web__
    script: kubectl -n arcade scale replicaset -l role=web --replicas=__web__
  - fails: The other workload is left alone
    script: kubectl -n arcade scale deployment --all --replicas=__web__
