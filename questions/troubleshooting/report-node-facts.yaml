title: Report on the nodes with JSONPath
topic: reports
difficulty: 2
minutes: 6
params:
  node:
    - {gpu: worker-2, plain: worker-1}
    - {gpu: worker-1, plain: worker-2}
task: |
  Write three reports on the cluster's nodes to `/opt/answers`. The files must have no header. Do not change the nodes.

  1. `addresses.txt`: one line for each node, with its name, a space, and its address of type `InternalIP`.
  2. `no-schedule.txt`: the names of the nodes that have a taint with the effect `NoSchedule`, one on each line.
  3. `gpu.txt`: one line for the node with the label `accelerator=gpu`, with its Pod CIDR, a space, and its container runtime version as the node reports it.
setup: |
  mkdir -p /opt/answers
  kubectl label node __node.gpu__ accelerator=gpu
  kubectl label node __node.plain__ accelerator=none
  kubectl taint node __node.gpu__ accelerator=gpu:NoSchedule
  kubectl taint node __node.gpu__ cost=high:PreferNoSchedule
  kubectl taint node __node.plain__ aging=true:PreferNoSchedule
checks:
  - title: Each node is listed with its address
    points: 2
    file: {path: /opt/answers/addresses.txt, computed: {kind: nodes, jsonpath: '{.metadata.name} {.status.addresses[?(@.type=="InternalIP")].address}'}}
  - title: The nodes with a NoSchedule taint are listed
    points: 2
    file: {path: /opt/answers/no-schedule.txt, lines: [controlplane, __node.gpu__], ignore: ^node/}
  - title: The GPU node's Pod CIDR and runtime are saved
    points: 2
    file: {path: /opt/answers/gpu.txt, computed: {kind: nodes, where: {metadata: {name: __node.gpu__}}, jsonpath: "{.spec.podCIDR} {.status.nodeInfo.containerRuntimeVersion}"}}
  - title: The nodes are unchanged
    penalty: 3
    nodesUnchanged: {}
hints:
  - Find the fields in `kubectl get node NAME -o yaml`.
  - '`{range .items[*]}...{"\n"}{end}` prints a line for each node, and `[?(@.type=="InternalIP")]` picks from a list.'
  - "`PreferNoSchedule` contains the text `NoSchedule`, so use `grep -w`."
solution: |
  kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.status.addresses[?(@.type=="InternalIP")].address}{"\n"}{end}' > /opt/answers/addresses.txt
  kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.spec.taints[*].effect}{"\n"}{end}' | grep -w NoSchedule | cut -d' ' -f1 > /opt/answers/no-schedule.txt
  kubectl get nodes -l accelerator=gpu -o jsonpath='{.items[0].spec.podCIDR} {.items[0].status.nodeInfo.containerRuntimeVersion}' > /opt/answers/gpu.txt
explanation: |
  Without a name, `kubectl get` returns a list, so paths start at `.items`, even where a selector leaves one node. `range` keeps the fields of each node together on a line. Pick an address by its type, since the order of that list is not fixed.

  Read: https://kubernetes.io/docs/reference/kubectl/jsonpath/
walkthrough:
  - look: k get node worker-1 -o yaml | grep -E -A2 '^spec|addresses|nodeInfo|containerRuntime'
    tells: "type: InternalIP"
    note: Look the fields up in one node. The addresses are a list, in which each has a type.
  - fix: k get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.status.addresses[?(@.type=="InternalIP")].address}{"\n"}{end}' > /opt/answers/addresses.txt
    note: "`range` repeats the template for each node, and the filter picks one address."
  - look: k get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.spec.taints[*].effect}{"\n"}{end}'
    tells: __node.plain__ PreferNoSchedule
    note: This node has only the weaker effect, which a plain `grep NoSchedule` would match too.
  - fix: k get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.spec.taints[*].effect}{"\n"}{end}' | grep -w NoSchedule | cut -d' ' -f1 > /opt/answers/no-schedule.txt
    note: "`-w` matches whole words, and `cut` keeps the names."
  - fix: k get nodes -l accelerator=gpu -o jsonpath='{.items[0].spec.podCIDR} {.items[0].status.nodeInfo.containerRuntimeVersion}' > /opt/answers/gpu.txt
    note: A selector returns a list, even of one node.
  - verify: tail /opt/answers/*.txt
    tells: /24 containerd://
    note: A wrong path prints nothing and no error, so look at each file.
right:
  - |
    cd /opt/answers
    kubectl get nodes -o wide --no-headers | awk '{print $1, $6}' > addresses.txt
    printf '%s\n' __node.gpu__ controlplane > no-schedule.txt
    kubectl get node __node.gpu__ --no-headers -o custom-columns=A:.spec.podCIDR,B:.status.nodeInfo.containerRuntimeVersion > gpu.txt
wrong:
  - fails: The nodes with a NoSchedule taint are listed
    script: kubectl get nodes -o custom-columns='N:.metadata.name,E:.spec.taints[*].effect' | awk '/NoSchedule/ {print $1}' > /opt/answers/no-schedule.txt
  - fails: Each node is listed with its address
    script: kubectl get nodes -o jsonpath='{.items[*].metadata.name} {.items[*].status.addresses[0].address}' > /opt/answers/addresses.txt
