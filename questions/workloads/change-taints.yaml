title: Change a taint's value, and another's effect
topic: taints
difficulty: 1
minutes: 3
params:
  node: [worker-2, worker-1]
  owner: [payments, analytics]
task: |
  Node `__node__` has a new owner. Set the value of its taint `owner` to `__owner__`, keeping the effect.

  Its taint `slow-disk=true` keeps too many Pods away. Change the effect of that one to `PreferNoSchedule`. The node must end with these two taints and no other.
setup: |
  kubectl taint node __node__ owner=platform:NoSchedule slow-disk=true:NoSchedule
checks:
  - title: The owner taint has the new value
    points: 1
    taint: {node: __node__, has: "owner=__owner__:NoSchedule"}
  - title: The slow-disk taint has only the new effect
    points: 1
    taint: {node: __node__, has: "slow-disk=true:PreferNoSchedule", lacks: "slow-disk:NoSchedule"}
  - title: The node has no other taint
    points: 1
    taint: {node: __node__, has: ["owner=__owner__:NoSchedule", "slow-disk=true:PreferNoSchedule"], only: true}
hints:
  - A node knows a taint by its key and its effect together.
  - "`--overwrite` replaces a value. Another effect makes another taint, so the old one has to be removed."
  - Add `owner=__owner__:NoSchedule` with `--overwrite`, add the new `slow-disk` taint, and remove `slow-disk:NoSchedule-`.
solution: |
  kubectl taint node __node__ --overwrite owner=__owner__:NoSchedule slow-disk=true:PreferNoSchedule slow-disk:NoSchedule-
explanation: |
  `--overwrite` replaces the taint that has the same key and effect, so it can change a value but never an effect. Used for `slow-disk`, it leaves both taints on the node, and the stricter one still keeps Pods away.

  Read: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_taint/
walkthrough:
  - look: k describe node __node__ | grep -A1 Taints
    tells: owner=platform:NoSchedule
    note: A taint is known by its key and effect. A new value replaces it, but a new effect adds a second one.
  - fix: k taint node __node__ --overwrite owner=__owner__:NoSchedule slow-disk=true:PreferNoSchedule slow-disk:NoSchedule-
    note: Overwrite the value, add the new effect, and remove the old one with a minus.
  - verify: k describe node __node__ | grep -A2 Taints
    tells: slow-disk=true:PreferNoSchedule
    note: Exactly two taints are left.
right:
  - |
    kubectl get node __node__ -o yaml | yq '.spec.taints = [{"key":"owner","value":"__owner__","effect":"NoSchedule"},{"key":"slow-disk","value":"true","effect":"PreferNoSchedule"}]' | kubectl replace -f -
wrong:
  - fails: The slow-disk taint has only the new effect
    script: kubectl taint node __node__ --overwrite owner=__owner__:NoSchedule slow-disk=true:PreferNoSchedule
  - fails: The owner taint has the new value
    script: kubectl taint node __node__ owner=__owner__:NoSchedule
