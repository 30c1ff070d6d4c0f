title: A Pod that no taint can stop
topic: taints
difficulty: 2
minutes: 4
params:
  node: [worker-2, worker-1]
task: |
  Node `__node__` is in quarantine. Create a Pod `forensics` in namespace `default`, with the image `nginx:1.27`, that runs there. No taint, present or future, may keep it away or ever evict it.

  The scheduler must place it: do not set `nodeName`. Leave the nodes' taints and cordons as they are.
setup: |
  kubectl cordon __node__
  kubectl taint node __node__ quarantine=case-41:NoExecute
checks:
  - title: The scheduler placed the Pod on the node
    points: 2
    all:
      - running: {of: pod/forensics, image: "nginx:1.27", on: __node__}
      - scheduled: {of: pod/forensics}
  - title: No taint could keep it away or evict it
    points: 2
    all:
      - tolerates: {of: pod/forensics, taint: "any-key=any-value:NoSchedule"}
      - evicted: {of: pod/forensics, taint: "any-key=any-value:NoExecute", after: never}
      - evicted: {of: pod/forensics, taint: "node.kubernetes.io/unreachable:NoExecute", after: never}
  - title: The nodes' taints and cordons are as they were
    penalty: 3
    nodesUnchanged: {keep: taints}
hints:
  - A toleration can leave out its key, with one operator only.
  - A cordon is a taint too. Tolerating does not attract, so select the node as well.
  - "Use `tolerations: [{operator: Exists}]` and `nodeSelector: {kubernetes.io/hostname: __node__}`."
solution: |
  kubectl run forensics --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"},"tolerations":[{"operator":"Exists"}]}}'
explanation: |
  `operator: Exists` with no key and no effect matches every taint, the cordon's `node.kubernetes.io/unschedulable` among them. Such a Pod does not get the two default 300-second tolerations either, so it stays on a node that fails.

  An empty toleration, `{}`, does not match everything: the API server refuses it.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k describe node __node__ | grep -A1 Taints
    tells: node.kubernetes.io/unschedulable:NoSchedule
    note: A cordon is a taint too, so a toleration can get past it.
  - fix: k run forensics --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: "`Exists` without a key or an effect tolerates every taint. The selector picks the node."
    edit:
      at: "containers:"
      before: |
        nodeSelector:
          kubernetes.io/hostname: __node__
        tolerations:
        - operator: Exists
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k get pod forensics -o wide
    tells: Running ... __node__
    note: It runs on the node in quarantine.
right:
  - |
    kubectl run forensics --image=nginx:1.27 --overrides='{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["__node__"]}]}]}}},"tolerations":[{"operator":"Exists","effect":"NoSchedule"},{"operator":"Exists","effect":"NoExecute"}]}}'
wrong:
  - fails: No taint could keep it away or evict it
    script: |
      kubectl run forensics --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"},"tolerations":[{"operator":"Exists","effect":"NoSchedule"},{"key":"quarantine","operator":"Exists"}]}}'
  - fails: The scheduler placed the Pod on the node
    script: |
      kubectl run forensics --image=nginx:1.27 --overrides='{"spec":{"nodeName":"__node__","tolerations":[{"operator":"Exists"}]}}'
