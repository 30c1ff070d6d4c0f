title: Clear a taint from the whole cluster
topic: taints
difficulty: 1
minutes: 3
params:
  key: [freeze, migration]
task: |
  A script left taints with the key `__key__` around the cluster, with various values and effects. Remove all of them from every node, and keep all other taints.
setup: |
  kubectl taint node controlplane __key__:PreferNoSchedule
  kubectl taint node worker-1 __key__=phase-1:NoSchedule __key__=phase-2:NoExecute disk=hdd:PreferNoSchedule
  kubectl taint node worker-2 __key__-exempt=true:PreferNoSchedule
checks:
  - title: The workers are free of the key
    points: 2
    all:
      - taint: {node: worker-1, lacks: __key__}
      - taint: {node: worker-2, lacks: __key__}
  - title: The control plane is free of the key
    points: 1
    taint: {node: controlplane, lacks: __key__}
  - title: The other taints are kept
    penalty: 2
    all:
      - taint: {node: controlplane, has: "node-role.kubernetes.io/control-plane:NoSchedule"}
      - taint: {node: worker-1, has: "disk=hdd:PreferNoSchedule"}
      - taint: {node: worker-2, has: "__key__-exempt=true:PreferNoSchedule"}
hints:
  - "See them all: `kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'`."
  - A key with a minus, and no effect, removes every taint with that key.
  - "`kubectl taint nodes controlplane worker-1 __key__-`"
solution: |
  kubectl taint nodes controlplane worker-1 __key__-
explanation: |
  `KEY-` removes the key with every effect, and leaves keys that only begin alike. `--all` would do too: it complains of the node that lacks the taint, and still changes the others.

  The usual slip is to forget that the control plane is a node as well.

  Read: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_taint/
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: worker-2 __key__-exempt
    note: This key only looks alike, and must stay. The other two nodes have the key itself.
  - fix: k taint nodes controlplane worker-1 __key__-
    note: A key and a minus remove every taint with that key, whatever its value and effect.
  - verify: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: worker-1 disk hdd PreferNoSchedule
    note: The key is gone, and the other taints are still there.
right:
  - kubectl taint nodes --all __key__-
wrong:
  - fails: The workers are free of the key
    script: kubectl taint nodes --all __key__:NoSchedule-
  - fails: The other taints are kept
    script: kubectl patch nodes controlplane worker-1 -p '{"spec":{"taints":[]}}'
