title: Where can this Pod run? Node affinity
kind: concept
topic: node-affinity
difficulty: 2
minutes: 1.5
endless: true
shuffle: false
params:
  zero:
    - 'zone=a'
    - 'zone=b disk=hdd'
    - 'disk=ssd cores=4'
    - 'zone=c cores=16'
  first:
    - 'zone=a disk=ssd cores=8'
    - 'zone=b disk=ssd'
    - 'zone=a cores=16'
    - 'zone=b disk=hdd cores=2'
  second:
    - 'zone=b disk=hdd cores=16'
    - 'zone=c cores=8'
    - 'disk=ssd cores=32'
    - 'zone=a disk=hdd'
  zone:
    - 'key: zone, operator: In, values: [a, b]'
    - 'key: zone, operator: NotIn, values: [a]'
    - 'key: zone, operator: In, values: [a]'
    - 'key: zone, operator: Exists'
  disk:
    - 'key: disk, operator: In, values: [ssd]'
    - 'key: disk, operator: NotIn, values: [hdd]'
    - 'key: disk, operator: DoesNotExist'
    - 'key: disk, operator: Exists'
  other:
    - 'key: cores, operator: Gt, values: ["16"]'
    - 'key: cores, operator: Lt, values: ["8"]'
    - 'key: cores, operator: Gt, values: ["8"]'
    - 'key: zone, operator: DoesNotExist'
task: |
  With no taints, where does this required affinity let a Pod of `web` go?

      controlplane  __zero__
      worker-1      __first__
      worker-2      __second__
      nodeSelectorTerms:
      - matchExpressions:
        - {__zone__}
        - {__disk__}
      - matchExpressions: [{__other__}]
setup: |
  kubectl taint node controlplane node-role.kubernetes.io/control-plane-
  kubectl label node controlplane __zero__
  kubectl label node worker-1 __first__
  kubectl label node worker-2 __second__
  kubectl create deployment web --image=nginx:1.27 --replicas=0
  kubectl patch deployment web -p '
  spec:
    template:
      spec:
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions: [{__zone__}, {__disk__}]
              - matchExpressions: [{__other__}]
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
  - There are two terms. A node needs one of them, with all of its expressions.
  - "`why deploy web` goes through the nodes one by one."
explanation: |
  Terms are joined by "or", and the expressions of a term by "and". A node that lacks a label passes `NotIn` and `DoesNotExist`, and fails the other operators. `Gt` and `Lt` do not include the number itself.

  Read "Assigning Pods to Nodes" on kubernetes.io.
