title: Keep a GPU node for GPU work
topic: taints
difficulty: 3
minutes: 8
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  One worker offers the resource `nvidia.com/gpu`, and ordinary Pods crowd it. Find it, and taint it, and no other node, with `nvidia.com/gpu=present:NoSchedule`.

  In namespace `ml`, make each of the 2 Pods of Deployment `trainer` ask for one GPU and run on that node. The 2 Pods of Deployment `notebook` must run elsewhere, and be unable to return.
setup: |
  kubectl patch node __node.name__ --subresource=status -p '{"status":{"capacity":{"nvidia.com/gpu":"4"},"allocatable":{"nvidia.com/gpu":"4"}}}'
  kubectl create namespace ml
  kubectl cordon __node.other__
  kubectl -n ml create deployment notebook --image=nginx:1.27 --replicas=2
  kubectl uncordon __node.other__
  kubectl -n ml create deployment trainer --image=redis:7 --replicas=2
checks:
  - title: Only the GPU node got the taint
    points: 1
    all:
      - taint: {node: __node.name__, has: "nvidia.com/gpu=present:NoSchedule"}
      - nodesUnchanged: {keep: taints, except: __node.name__}
  - title: Each trainer Pod asks for one GPU
    points: 2
    podSpec: {of: deployment/trainer, namespace: ml, has: {containers: [{resources: {limits: {nvidia.com/gpu: 1}}}]}}
  - title: trainer runs on the GPU node, and new Pods could
    points: 2
    all:
      - running: {of: deployment/trainer, namespace: ml, replicas: 2, on: __node.name__}
      - schedulable: {of: deployment/trainer, namespace: ml, on: __node.name__}
  - title: notebook has left it and cannot return
    points: 2
    all:
      - running: {of: deployment/notebook, namespace: ml, replicas: 2, notOn: __node.name__}
      - schedulable: {of: deployment/notebook, namespace: ml, notOn: __node.name__}
hints:
  - "A node lists what it offers under Capacity: `kubectl describe nodes | grep -E '^Name:|nvidia'`."
  - A GPU is asked for under `resources.limits`. The new taint does not move the Pods that are already there.
  - "Give `trainer` the limit `nvidia.com/gpu: 1` and a toleration for the key. Restart `notebook` after tainting."
solution: |
  kubectl taint node __node.name__ nvidia.com/gpu=present:NoSchedule
  kubectl -n ml patch deployment trainer -p '
  spec:
    template:
      spec:
        tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
        containers:
        - name: redis
          resources:
            limits: {nvidia.com/gpu: 1}'
  kubectl -n ml rollout restart deployment notebook
explanation: |
  The request for a GPU does the work of a selector, since only one node can meet it. An extended resource cannot be overcommitted: give it as a limit, and the request follows. A request alone is refused.

  `NoSchedule` stops only new Pods, so `notebook` stays until its Pods are replaced.

  Read: https://kubernetes.io/docs/tasks/manage-gpus/scheduling-gpus/
walkthrough:
  - look: k describe nodes | grep -E '^Name:|nvidia'
    tells: "nvidia.com/gpu: 4"
    note: The resource is listed under `__node.name__`.
  - fix: k taint node __node.name__ nvidia.com/gpu=present:NoSchedule
    note: This keeps new Pods away, and leaves running ones where they are.
  - fix: k -n ml edit deploy trainer
    note: A GPU is asked for as a limit. That draws the Pods to the node, and the toleration lets them on.
    edit:
      - at:
          - "template:"
          - "resources:"
        becomes: |
          resources:
            limits:
              nvidia.com/gpu: 1
      - at:
          - "template:"
          - "containers:"
        before: |
          tolerations:
          - key: nvidia.com/gpu
            operator: Exists
            effect: NoSchedule
  - fix: k -n ml rollout restart deploy notebook
    note: Its new Pods cannot use the tainted node.
  - verify: k -n ml get pods -o wide
    tells: notebook ... __node.other__
    note: "`notebook` has moved, and `trainer` has the GPU node."
right:
  - |
    kubectl -n ml patch deployment trainer --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"key":"nvidia.com/gpu","value":"present"}]}]'
    kubectl -n ml set resources deployment trainer --limits=nvidia.com/gpu=1 --requests=nvidia.com/gpu=1
    kubectl taint node __node.name__ nvidia.com/gpu=present:NoSchedule
    kubectl -n ml delete pods -l app=notebook
wrong:
  - fails: ["trainer runs on the GPU node, and new Pods could", notebook has left it and cannot return]
    script: |
      kubectl -n ml set resources deployment trainer --limits=nvidia.com/gpu=1
      kubectl taint node __node.name__ nvidia.com/gpu=present:NoSchedule
  - fails: Each trainer Pod asks for one GPU
    script: |
      kubectl taint node __node.name__ nvidia.com/gpu=present:NoSchedule
      kubectl -n ml patch deployment trainer -p '{"spec":{"template":{"spec":{"nodeName":"__node.name__"}}}}'
