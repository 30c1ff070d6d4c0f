title: Where can this Pod run? Taints
kind: concept
topic: taints
difficulty: 2
minutes: 1
endless: true
shuffle: false
params:
  first:
    - 'env=prod:NoSchedule'
    - 'env=prod:NoExecute'
    - 'env=test:NoSchedule'
    - 'gpu:NoSchedule'
    - 'env=test:PreferNoSchedule'
    - 'env=prod:NoSchedule gpu:NoSchedule'
  second:
    - 'env=prod:NoSchedule gpu:NoSchedule'
    - 'gpu:NoExecute'
    - 'env=test:NoExecute gpu:PreferNoSchedule'
    - 'env=prod:NoSchedule env=prod:NoExecute'
    - 'gpu=a100:NoSchedule'
    - 'env=prod:PreferNoSchedule gpu:NoSchedule'
  one:
    - 'key: env, operator: Equal, value: prod, effect: NoSchedule'
    - 'key: env, operator: Exists'
    - 'key: env, value: prod'
    - 'key: env, operator: Exists, effect: NoExecute'
    - 'key: env, value: test, effect: NoSchedule'
    - 'key: env, effect: NoSchedule'
  other:
    - 'key: gpu, operator: Exists, effect: NoExecute'
    - 'key: gpu, operator: Exists'
    - 'operator: Exists, effect: NoSchedule'
    - 'key: gpu, effect: NoSchedule'
    - 'key: node-role.kubernetes.io/control-plane, operator: Exists'
    - 'key: gpu, value: a100'
task: |
  With these taints and tolerations, where can a new Pod of `web` be placed?

      controlplane  node-role.kubernetes.io/control-plane:NoSchedule
      worker-1      __first__
      worker-2      __second__

      tolerations:
      - {__one__}
      - {__other__}
setup: |
  kubectl taint node worker-1 __first__
  kubectl taint node worker-2 __second__
  kubectl create deployment web --image=nginx:1.27 --replicas=0
  kubectl patch deployment web -p '
  spec:
    template:
      spec:
        tolerations:
        - {__one__}
        - {__other__}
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
  - Take one node at a time. Each of its NoSchedule and NoExecute taints needs a toleration.
  - "`why deploy web` goes through the nodes one by one."
explanation: |
  A toleration matches a taint when key, value and effect agree. `Exists` takes any value, a missing effect takes any effect, and `Exists` without a key takes any key. The default operator is `Equal`, so a missing value matches only a taint without one. PreferNoSchedule never rules a node out.

  Read "Taints and Tolerations" on kubernetes.io.
