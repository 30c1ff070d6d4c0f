title: List the tainted nodes in a file
topic: taints
difficulty: 2
minutes: 4
params:
  node:
    - {hard: worker-1, soft: worker-2}
    - {hard: worker-2, soft: worker-1}
task: |
  Write the names of all nodes that have a taint with the effect `NoSchedule` to `/opt/no-schedule.txt`, one on each line and nothing else.

  Write the keys of all taints of node `__node.hard__` to `/opt/taint-keys.txt`, one on each line. Do not change any taint.
setup: |
  kubectl taint node __node.hard__ aging=true:PreferNoSchedule licence=oracle:NoSchedule
  kubectl taint node __node.soft__ cost=high:PreferNoSchedule
checks:
  - title: The nodes are listed
    points: 2
    file: {path: /opt/no-schedule.txt, lines: [controlplane, __node.hard__], ignore: ^node/}
  - title: The keys are listed
    points: 1
    file: {path: /opt/taint-keys.txt, lines: [aging, licence]}
  - title: The taints are as they were
    penalty: 2
    nodesUnchanged: {keep: taints}
hints:
  - Taints are in `.spec.taints`. Custom columns can show them beside each name.
  - "`grep NoSchedule` also finds `PreferNoSchedule`. Match the whole word."
  - "Try `kubectl get nodes -o custom-columns='N:.metadata.name,E:.spec.taints[*].effect' | grep -w NoSchedule`."
solution: |
  kubectl get nodes -o custom-columns='N:.metadata.name,E:.spec.taints[*].effect' | grep -w NoSchedule | awk '{print $1}' > /opt/no-schedule.txt
  kubectl get node __node.hard__ -o jsonpath='{range .spec.taints[*]}{.key}{"\n"}{end}' > /opt/taint-keys.txt
explanation: |
  No selector reaches a node's taints, so print them and filter the text. There are three traps: `PreferNoSchedule` contains `NoSchedule`, a node's first taint may not be its only one, and the control plane counts as a node.

  With three nodes, reading the table and typing the names is just as right. Only the file is marked.

  Read: https://kubernetes.io/docs/reference/kubectl/jsonpath/
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: __node.soft__ cost high PreferNoSchedule
    note: A plain search for `NoSchedule` would match this node too.
  - fix: k get nodes -o custom-columns='N:.metadata.name,E:.spec.taints[*].effect' | grep -w NoSchedule | cut -d' ' -f1 > /opt/no-schedule.txt
    note: "`-w` matches only the whole word."
  - fix: k get node __node.hard__ -o jsonpath='{range .spec.taints[*]}{.key}{"\n"}{end}' > /opt/taint-keys.txt
    note: "`range` prints one line for each taint."
  - verify: head /opt/no-schedule.txt /opt/taint-keys.txt
    tells: controlplane
    note: The control plane counts too, with the taint that kubeadm gives it.
right:
  - |
    kubectl get nodes -o json | jq -r '.items[] | select(any(.spec.taints[]?; .effect == "NoSchedule")) | .metadata.name' > /opt/no-schedule.txt
    printf 'licence\naging\n' > /opt/taint-keys.txt
wrong:
  - fails: The nodes are listed
    script: |
      kubectl get nodes -o custom-columns='N:.metadata.name,E:.spec.taints[*].effect' | grep NoSchedule | awk '{print $1}' > /opt/no-schedule.txt
  - fails: The keys are listed
    script: |
      kubectl get node __node.hard__ -o jsonpath='{.spec.taints[0].key}' > /opt/taint-keys.txt
