kind: concept
title: Where can this Pod run?
topic: taints
difficulty: 2
minutes: 2
params:
  effect: [NoSchedule, NoExecute]
task: |
  Node `controlplane` has kubeadm's usual taint. `worker-1` has `team=red:NoSchedule`. `worker-2` has `team=blue:NoExecute` and `cost=high:PreferNoSchedule`.

  A Pod has the one toleration `{key: team, operator: Exists, effect: __effect__}`. On which nodes could it be scheduled?
setup: |
  kubectl taint node worker-1 team=red:NoSchedule
  kubectl taint node worker-2 team=blue:NoExecute cost=high:PreferNoSchedule
  kubectl run web --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"key":"team","operator":"Exists","effect":"__effect__"}]}}'
options:
  - text: controlplane
    correct: {schedulable: {of: pod/web, on: controlplane}}
    why: Its taint has another key, which the Pod does not tolerate.
  - text: worker-1
    correct: {schedulable: {of: pod/web, on: worker-1}}
    why: It is open only to a toleration whose effect is `NoSchedule` or empty.
  - text: worker-2
    correct: {schedulable: {of: pod/web, on: worker-2}}
    why: It is open only to a toleration whose effect is `NoExecute` or empty. `PreferNoSchedule` rules nothing out.
explanation: |
  `Exists` ignores the value, but the effect must still match where one is given.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
