title: Give a node two taints
topic: taints
difficulty: 1
minutes: 2
params:
  node: [worker-1, worker-2]
  team: [search, billing]
task: |
  Give node `__node__` two taints. One has the key `team`, the value `__team__` and the effect `NoSchedule`. The other has the key `legacy-kernel`, no value, and the effect `PreferNoSchedule`.

  Leave the taints of the other nodes as they are.
checks:
  - title: The node has the team taint
    points: 1
    taint: {node: __node__, has: "team=__team__:NoSchedule"}
  - title: The node has the taint without a value
    points: 1
    taint: {node: __node__, has: "legacy-kernel:PreferNoSchedule"}
  - title: The other nodes are as they were
    penalty: 1
    nodesUnchanged: {keep: taints, except: __node__}
hints:
  - "`kubectl taint --help` shows how a taint is written."
  - A taint is `KEY=VALUE:EFFECT`, or `KEY:EFFECT` where it has no value.
  - "One command takes both: `kubectl taint node __node__ team=__team__:NoSchedule ...`."
solution: |
  kubectl taint node __node__ team=__team__:NoSchedule legacy-kernel:PreferNoSchedule
explanation: |
  A taint needs a key and an effect; the value is optional. Do not invent one such as `true`: a toleration with `Equal` and no value would then stop matching.

  `kubectl describe node` prints each further taint on a line of its own, so `grep Taints` shows only the first. Use `grep -A3`.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k describe node __node__ | grep -A0 Taints
    tells: "Taints: <none>"
    note: The node has no taints yet, so nothing needs `--overwrite`.
  - fix: k taint node __node__ team=__team__:NoSchedule legacy-kernel:PreferNoSchedule
    note: A taint is `KEY=VALUE:EFFECT`. Without a value, leave out the equals sign too.
  - verify: k describe node __node__ | grep -A1 Taints
    tells: legacy-kernel:PreferNoSchedule
    note: The node lists both taints.
right:
  - |
    kubectl patch node __node__ -p '{"spec":{"taints":[{"key":"legacy-kernel","effect":"PreferNoSchedule"},{"key":"team","value":"__team__","effect":"NoSchedule"}]}}'
wrong:
  - fails: The node has the taint without a value
    script: kubectl taint node __node__ team=__team__:NoSchedule legacy-kernel=true:PreferNoSchedule
  - fails: The other nodes are as they were
    script: kubectl taint nodes --all team=__team__:NoSchedule legacy-kernel:PreferNoSchedule
