title: Remove one taint of several
topic: taints
difficulty: 1
minutes: 2
params:
  node: [worker-1, worker-2]
  value: [staging, canary]
task: |
  Remove the `NoExecute` taint from node `__node__`. Keep its other taints.
setup: |
  kubectl taint node __node__ env=__value__:NoSchedule env=__value__:NoExecute disk=ssd:NoSchedule
checks:
  - title: The NoExecute taint is gone
    points: 2
    # Giving it another effect is not removing it.
    taint: {node: __node__, lacks: [":NoExecute", "env:PreferNoSchedule"]}
  - title: The other taints are kept
    penalty: 2
    taint: {node: __node__, has: ["env=__value__:NoSchedule", "disk=ssd:NoSchedule"]}
hints:
  - "See what is there first: `kubectl describe node __node__ | grep -A3 Taints`."
  - A minus at the end removes a taint. Two of these share a key, so the key alone says too little.
  - "Name the key and the effect: `env:NoExecute-`."
solution: |
  kubectl taint node __node__ env:NoExecute-
explanation: |
  A node holds one taint for each pair of key and effect, so that pair names the one to remove. `env-` would remove every taint with the key `env`, the `NoSchedule` one too.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k describe node __node__ | grep -A2 Taints
    tells: env=__value__:NoExecute
    note: The key `env` is there twice, so `env-` would remove too much.
  - fix: k taint node __node__ env:NoExecute-
    note: Name the key and the effect.
  - verify: k describe node __node__ | grep -A2 Taints
    tells: env=__value__:NoSchedule
    note: The other two are left.
right:
  - |
    kubectl taint node __node__ env-
    kubectl taint node __node__ env=__value__:NoSchedule
wrong:
  - fails: The other taints are kept
    script: kubectl taint node __node__ env-
  - fails: [The NoExecute taint is gone, The other taints are kept]
    script: kubectl taint node __node__ env:NoSchedule-
