title: Three workloads have Pending Pods
topic: pending-pods
hard: true
difficulty: 3
minutes: 10
addons: [local-path]
grace: 30
params:
  hog:
    - {expired: render, active: encode, size: 2Gi}
    - {expired: encode, active: render, size: 3Gi}
task: |
  Deployments `archive`, `edge` and `solver` in namespace `studio` each have a Pending Pod, for different reasons. Make sure that all their Pods run, without changing these Deployments or the nodes' taints.

  - Storage must come from the cluster's default StorageClass. Keep the name, size and access mode of any claim that you replace.
  - ConfigMap `racks` in namespace `kube-public` is the true record of where each node stands. Node labels must agree with it.
  - A Deployment in any namespace may be scaled to 0 if its annotation `lease` is `expired`. All other workloads must keep running.
setup: |
  kubectl create namespace studio
  kubectl create namespace farm
  kubectl -n kube-public create configmap racks --from-literal=worker-1=r12 --from-literal=worker-2=r31
  kubectl label nodes worker-1 worker-2 rack=r12
  deployment() {
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $2, namespace: $1, annotations: {lease: $3}}
  spec:
    replicas: $4
    selector: {matchLabels: {app: $2}}
    template:
      metadata: {labels: {app: $2}}
      spec:
        containers: [{name: main, image: "nginx:1.27", resources: {requests: {memory: $5}}}]
        $6
  EOF
  }
  {
    deployment farm __hog.expired__ expired 1 2600Mi 'nodeSelector: {kubernetes.io/hostname: worker-1}'
    deployment farm __hog.active__ active 1 2800Mi 'nodeSelector: {kubernetes.io/hostname: worker-2}'
  } | kubectl apply -f -
  kubectl -n studio apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: footage}
  spec: {storageClassName: fast-ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: __hog.size__}}}
  EOF
  {
    deployment studio archive active 1 32Mi 'volumes: [{name: footage, persistentVolumeClaim: {claimName: footage}}]'
    deployment studio edge active 2 32Mi 'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: rack, labelSelector: {matchLabels: {app: edge}}}]}}'
    deployment studio solver active 1 2Gi ''
  } | kubectl apply -f -
checks:
  - title: archive runs, on storage of the default class
    points: 3
    all:
      - running: {of: deployment/archive, namespace: studio}
      - fields: {of: pvc/footage, namespace: studio, has: {spec: {storageClassName: local-path, accessModes: [ReadWriteOnce], resources: {requests: {storage: __hog.size__}}}}}
  - title: Both Pods of edge run, and the nodes' labels are true
    points: 3
    all:
      - running: {of: deployment/edge, namespace: studio, replicas: 2, onEach: [worker-1, worker-2]}
      - label: {of: node/worker-1, has: rack=r12}
      - label: {of: node/worker-2, has: rack=r31}
  - title: solver runs
    points: 2
    running: {of: deployment/solver, namespace: studio}
  - title: The three Deployments, the active workload and the taints are unchanged
    penalty: 4
    all:
      - unchanged: {of: deployment/archive, namespace: studio, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/edge, namespace: studio, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/solver, namespace: studio, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/__hog.active__, namespace: farm, fields: spec}
      - nodesUnchanged: {keep: taints}
mayBreak: [__hog.expired__]
hints:
  - "`kubectl -n studio events --types=Warning` gives the reason for each Pod, and for the claim."
  - A claim's class cannot be edited. Pod anti-affinity counts nodes with the same value of its `topologyKey` as one place.
  - Recreate the claim without `storageClassName`, correct the label `rack`, and look at the annotations of the Deployments that request the most memory.
solution: |
  kubectl -n studio get pvc footage -o yaml | sed 's/fast-ssd/local-path/' | kubectl replace --force -f -
  kubectl label node worker-2 rack=r31 --overwrite
  kubectl -n farm scale deployment __hog.expired__ --replicas=0
explanation: |
  The claim of `archive` named a StorageClass that does not exist, and a claim's class cannot be changed in place. The Pods of `edge` must be in different racks, and both workers had the same label. `solver` found no node with enough memory left to request, although little was in use.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
walkthrough:
  - look: k config set-context --current --namespace studio
    note: Several commands follow in this namespace, so set it once.
  - look: k events --types=Warning
    tells: '"fast-ssd" not found'
    note: "There are three reasons: a claim whose class does not exist, anti-affinity for `edge`, and too little memory for `solver`."
  - look: k get sc
    tells: local-path (default)
    note: This is the class to use.
  - fix: k get pvc footage -o yaml > pvc.yaml
    note: A claim's class cannot be edited, so it has to be replaced.
  - fix: vim pvc.yaml
    note: Change only the class.
    edit: {at: "storageClassName:", becomes: "storageClassName: local-path"}
  - fix: k replace --force -f pvc.yaml
    note: The claim was never bound, so no data is lost.
  - look: k get deploy edge -o yaml | grep ' topologyKey'
    tells: "topologyKey: rack"
    note: Two Pods of `edge` may not be on nodes with the same value of this label.
  - look: k get nodes -L rack; k -n kube-public get cm racks -o yaml
    tells: "worker-2: r31"
    note: Both workers are labelled `r12`, but the record says otherwise.
  - fix: k label node worker-2 rack=r31 --overwrite
    note: Now there are two racks.
  - look: k get deploy -A -o custom-columns='NS:.metadata.namespace,NAME:.metadata.name,LEASE:.metadata.annotations.lease,MEMORY:..requests.memory'
    tells: farm __hog.expired__ expired
    note: Two Deployments request most of the memory, and only this one may be stopped.
  - fix: k -n farm scale deploy __hog.expired__ --replicas 0
    note: Its request is freed once its Pod is gone.
  - verify: k rollout status deploy
    tells: '"solver" successfully rolled out'
    note: Without a name, this waits for every Deployment of the namespace.
right:
  - |
    kubectl -n studio delete pvc footage
    kubectl -n studio create -f - <<< '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"footage"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"__hog.size__"}}}}'
    kubectl patch node worker-2 -p '{"metadata":{"labels":{"rack":"r31"}}}'
    kubectl -n farm patch deployment __hog.expired__ -p '{"spec":{"replicas":0}}'
wrong:
  - fails: "The three Deployments, the active workload and the taints are unchanged"
    script: kubectl -n farm scale deployment __hog.active__ --replicas=0
  - fails: Both Pods of edge run, and the nodes' labels are true
    script: kubectl label node worker-2 rack-
