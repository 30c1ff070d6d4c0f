title: Where can this Pod run? Several rules at once
kind: concept
topic: resources
difficulty: 3
minutes: 1.5
endless: true
shuffle: false
params:
  first:
    - {pool: web, taint: 'spot:NoSchedule', taken: 1500m}
    - {pool: web, taint: 'spot:PreferNoSchedule', taken: 1}
    - {pool: batch, taint: 'spot:PreferNoSchedule', taken: 500m}
    - {pool: web, taint: 'slow:NoSchedule', taken: 1200m}
  pool:
    - 'web'
    - 'batch'
    - 'web'
  taint:
    - 'slow:NoSchedule'
    - 'slow:PreferNoSchedule'
    - 'spot:NoSchedule'
  taken:
    - '1'
    - '1600m'
    - '200m'
    - '1300m'
  toleration:
    - 'operator: Exists, effect: NoSchedule'
    - 'key: spot, operator: Exists'
    - 'key: slow, operator: Exists'
    - 'key: spot, operator: Exists, effect: NoExecute'
  resources:
    - 'requests: {cpu: 800m}'
    - 'requests: {cpu: 500m}, limits: {cpu: 2}'
    - 'limits: {cpu: 1}'
    - 'requests: {cpu: 400m}, limits: {cpu: 1}'
task: |
  Each node has 2 CPUs. Where can a new Pod of `web` be placed?

      controlplane  no pool label, and kubeadm's taint
      worker-1      pool=__first.pool__, __first.taint__, __first.taken__ CPU requested
      worker-2      pool=__pool__, __taint__, __taken__ CPU requested

      nodeSelector: {pool: web}
      tolerations: [{__toleration__}]
      resources: {__resources__}
setup: |
  occupy() {
    kubectl run tenant-$1 --image=nginx:1.27 --override-type=strategic --overrides="{\"spec\": {\"nodeName\": \"$1\",
      \"containers\": [{\"name\": \"tenant-$1\", \"resources\": {\"requests\": {\"cpu\": \"$2\"}}}]}}"
  }
  occupy worker-1 __first.taken__
  occupy worker-2 __taken__
  kubectl label node worker-1 pool=__first.pool__
  kubectl label node worker-2 pool=__pool__
  kubectl taint node worker-1 __first.taint__
  kubectl taint node worker-2 __taint__
  kubectl create deployment web --image=nginx:1.27 --replicas=0
  kubectl patch deployment web -p '
  spec:
    template:
      spec:
        nodeSelector: {pool: web}
        tolerations: [{__toleration__}]
        containers: [{name: nginx, resources: {__resources__}}]
  '
options:
  - text: controlplane
    correct: {schedulable: {of: deploy/web, on: controlplane}}
  - text: worker-1
    correct: {schedulable: {of: deploy/web, on: worker-1}}
  - text: worker-2
    correct: {schedulable: {of: deploy/web, on: worker-2}}
  - text: None of them
    correct: {schedulable: {of: deploy/web, notOn: [controlplane, worker-1, worker-2]}}
hints:
  - A node must pass every test, which here are the label, the taint and the CPU that is left.
  - "`why deploy web` goes through the nodes one by one."
explanation: |
  One failed filter rules a node out. The scheduler sets the Pod's request against what other Pods have not requested, and an exact fit is enough. Limits do not count, except that a missing request is set to the limit.

  Read "Kubernetes Scheduler" on kubernetes.io.
