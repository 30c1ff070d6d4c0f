title: An agent on every node, tainted or not
topic: taints
difficulty: 2
minutes: 7
params:
  name: [node-audit, disk-watch]
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Create a DaemonSet `__name__` in namespace `ops`, with the image `nginx:1.27`, that has a running Pod on every node of the cluster and is never evicted by the taints that they have.

  Nodes that later get the taint `quarantine=true:NoExecute` must lose their Pod at once. Leave the nodes' taints as they are.
setup: |
  kubectl create namespace ops
  kubectl taint node __node.name__ dedicated=db:NoSchedule
  kubectl taint node __node.other__ pci=true:NoExecute
  kubectl -n ops create deployment dashboard --image=httpd:2.4 --replicas=0
checks:
  - title: It runs on the control plane
    points: 1
    running: {of: daemonset/__name__, namespace: ops, image: "nginx:1.27", onEach: controlplane}
  - title: It runs on both workers, and stays
    points: 3
    all:
      - running: {of: daemonset/__name__, namespace: ops, image: "nginx:1.27", onEach: [worker-1, worker-2]}
      - evicted: {of: daemonset/__name__, namespace: ops, taint: "pci=true:NoExecute", after: never}
  - title: It would leave a node in quarantine
    points: 2
    evicted: {of: daemonset/__name__, namespace: ops, taint: "quarantine=true:NoExecute", after: 0}
  - title: The nodes' taints are as they were
    penalty: 4
    nodesUnchanged: {keep: taints}
hints:
  - Look at the taints of all three nodes. There is no `kubectl create daemonset`, but a Deployment's manifest is close.
  - Tolerating everything would include the quarantine.
  - "Tolerate every `NoSchedule` taint with `{operator: Exists, effect: NoSchedule}`, and the key `pci` by name."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: __name__
    namespace: ops
  spec:
    selector:
      matchLabels: {app: __name__}
    template:
      metadata:
        labels: {app: __name__}
      spec:
        containers:
        - name: agent
          image: nginx:1.27
        tolerations:
        - {operator: Exists, effect: NoSchedule}
        - {key: pci, operator: Exists, effect: NoExecute}
  EOF
explanation: |
  A DaemonSet's Pods get tolerations for the built-in taints of cordons and node conditions, but not for the control plane's or for yours. A node that it does not tolerate gets no Pod at all, so nothing is Pending to warn you: compare DESIRED with the number of nodes.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#taints-and-tolerations
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: pci true NoExecute
    note: There are three taints to tolerate, and this one would evict.
  - fix: k -n ops create deploy __name__ --image=nginx:1.27 --dry-run=client -o yaml > ds.yaml
    note: A DaemonSet has no generator, but it is a Deployment without `replicas` and `strategy`.
  - fix: vim ds.yaml
    note: "Tolerate every `NoSchedule` taint, but only this `NoExecute` key. A bare `operator: Exists` would tolerate the quarantine too."
    edit:
      - at: "kind:"
        becomes: "kind: DaemonSet"
      - at: "replicas:"
        remove: true
      - at: "strategy:"
        remove: true
      - at:
          - "template:"
          - "containers:"
        before: |
          tolerations:
          - operator: Exists
            effect: NoSchedule
          - key: pci
            operator: Exists
            effect: NoExecute
  - fix: k apply -f ds.yaml
    note: Create it from the file.
  - verify: k -n ops get ds __name__
    tells: __name__ 3 3 3
    note: Three Pods are wanted and ready, one for each node.
right:
  - |
    kubectl -n ops create deployment __name__ --image=nginx:1.27 --dry-run=client -o json | jq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy, .status) | .spec.template.spec.tolerations = [("dedicated", "pci", "node-role.kubernetes.io/control-plane") | {key: ., operator: "Exists"}]' | kubectl apply -f -
wrong:
  - fails: It would leave a node in quarantine
    script: |
      kubectl -n ops create deployment __name__ --image=nginx:1.27 --dry-run=client -o json | jq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy, .status) | .spec.template.spec.tolerations = [{operator: "Exists"}]' | kubectl apply -f -
  - fails: It runs on both workers, and stays
    script: |
      kubectl -n ops create deployment __name__ --image=nginx:1.27 --dry-run=client -o json | jq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy, .status) | .spec.template.spec.tolerations = [{operator: "Exists", effect: "NoSchedule"}]' | kubectl apply -f -
