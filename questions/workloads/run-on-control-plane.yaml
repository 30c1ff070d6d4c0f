title: Run a Pod on the control plane
topic: taints
difficulty: 2
minutes: 5
params:
  pod: [cp-pod, audit-agent, ops-console]
task: |
  Create a Pod `__pod__` in namespace `default`, with the image `nginx:1.27`, that runs on node `controlplane` and could run on no other node.

  The scheduler must place it: do not set `nodeName`. Leave the nodes' taints and labels as they are.
checks:
  - title: The Pod runs on controlplane
    points: 1
    running: {of: pod/__pod__, image: "nginx:1.27", on: controlplane}
  - title: The scheduler placed it there
    points: 2
    all:
      - scheduled: {of: pod/__pod__}
      - schedulable: {of: pod/__pod__, on: controlplane}
  - title: It could run on no other node
    points: 2
    schedulable: {of: pod/__pod__, confinedTo: controlplane}
  - title: The nodes' taints and labels are as they were
    penalty: 3
    nodesUnchanged: {}
hints:
  - "Look at the taints and the labels of the node: `kubectl describe node controlplane`."
  - It takes two things. One lets the Pod past the taint, and one keeps it off the workers.
  - 'Tolerate the key `node-role.kubernetes.io/control-plane` with `Exists`, and select the label of the same name, whose value is `""`.'
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: __pod__
  spec:
    containers:
    - name: nginx
      image: nginx:1.27
    nodeSelector:
      node-role.kubernetes.io/control-plane: ""
    tolerations:
    - key: node-role.kubernetes.io/control-plane
      operator: Exists
      effect: NoSchedule
  EOF
explanation: |
  kubeadm gives a control-plane node a taint and a label with the same key. The toleration opens the node to the Pod, and the selector closes all the others. With the toleration alone the Pod may land anywhere; with the selector alone it stays Pending.

  `nodeName` would get the Pod there without either, because it skips the scheduler, and `NoSchedule` is the scheduler's rule.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
walkthrough:
  - look: k describe node controlplane | grep node-role
    tells: control-plane:NoSchedule
    note: The same key is both a label, with an empty value, and a taint.
  - fix: k run __pod__ --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: The selector requires the node, and the toleration allows it.
    edit:
      at: "containers:"
      before: |
        nodeSelector:
          node-role.kubernetes.io/control-plane: ""
        tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
          effect: NoSchedule
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k get pod __pod__ -o wide
    tells: Running ... controlplane
    note: The scheduler has placed it there.
right:
  - |
    kubectl run __pod__ --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"operator":"Exists"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["controlplane"]}]}]}}}}}'
wrong:
  - fails: The scheduler placed it there
    script: |
      kubectl run __pod__ --image=nginx:1.27 --overrides='{"spec":{"nodeName":"controlplane","tolerations":[{"operator":"Exists"}]}}'
  - fails: It could run on no other node
    script: |
      kubectl cordon worker-1 worker-2
      kubectl run __pod__ --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"}]}}'
      kubectl uncordon worker-1 worker-2
  - fails: The nodes' taints and labels are as they were
    script: |
      kubectl taint node controlplane node-role.kubernetes.io/control-plane-
      kubectl run __pod__ --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"controlplane"}}}'
