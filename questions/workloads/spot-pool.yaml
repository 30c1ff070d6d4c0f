title: Put batch work on a spot node
topic: taints
difficulty: 3
minutes: 9
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
  seconds: [25, 90]
task: |
  Node `__node.name__` is a spot machine, and has the label `capacity=spot`. Taint it with `capacity=spot:NoSchedule`.

  The 3 Pods of Deployment `render` in namespace `media` must run, and prefer nodes with that label, by a node affinity, while remaining able to run on `__node.other__`. Shortly before the provider takes a node back, it sets the taint `reclaim:NoExecute`: these Pods must then stay for __seconds__ seconds, and be evicted.

  The Pod of Deployment `catalog`, in the same namespace, must run elsewhere, and be unable to use the spot node.
setup: |
  kubectl label node __node.name__ capacity=spot
  kubectl create namespace media
  kubectl cordon __node.other__
  kubectl -n media create deployment catalog --image=redis:7
  kubectl uncordon __node.other__
  kubectl -n media create deployment render --image=nginx:1.27 --replicas=3
checks:
  - title: The node has the taint
    points: 1
    taint: {node: __node.name__, has: "capacity=spot:NoSchedule"}
  - title: render prefers the spot node, and can do without it
    points: 3
    all:
      - running: {of: deployment/render, namespace: media, replicas: 3}
      - schedulable: {of: deployment/render, namespace: media, on: [worker-1, worker-2]}
      - podSpec:
          of: deployment/render
          namespace: media
          has:
            affinity:
              nodeAffinity:
                preferredDuringSchedulingIgnoredDuringExecution: [{preference: {matchExpressions: [{key: capacity}]}}]
      - prefers: {of: deployment/render, namespace: media, nodes: __node.name__}
  - title: render has time to finish
    points: 2
    evicted: {of: deployment/render, namespace: media, taint: "reclaim:NoExecute", after: __seconds__}
  - title: catalog has left the spot node and cannot return
    points: 1
    all:
      - running: {of: deployment/catalog, namespace: media, notOn: __node.name__}
      - schedulable: {of: deployment/catalog, namespace: media, notOn: __node.name__}
hints:
  - "`render` needs two tolerations and one affinity. A node selector would leave it no way out."
  - See `kubectl explain pod.spec.affinity.nodeAffinity --recursive`. The taint does not move `catalog`.
  - "Use `preferredDuringSchedulingIgnoredDuringExecution` with a `weight` and a `preference`, and restart `catalog`."
solution: |
  kubectl taint node __node.name__ capacity=spot:NoSchedule
  kubectl -n media patch deployment render -p '
  spec:
    template:
      spec:
        tolerations:
        - {key: capacity, value: spot, effect: NoSchedule}
        - {key: reclaim, operator: Exists, effect: NoExecute, tolerationSeconds: __seconds__}
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                - {key: capacity, operator: In, values: [spot]}'
  kubectl -n media rollout restart deployment catalog
explanation: |
  The taint makes spot capacity something to opt into. The toleration opts in, and the preferred affinity draws the Pods there without binding them, so they have somewhere to go when the node is taken back. A preference is one score among several: some replicas may still land on the other worker.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#node-affinity-weight
walkthrough:
  - look: k -n media get pods -o wide
    tells: catalog ... __node.name__
    note: "`catalog` is on the spot node, and a `NoSchedule` taint will not move it."
  - fix: k taint node __node.name__ capacity=spot:NoSchedule
    note: Set the taint.
  - fix: k -n media edit deploy render
    note: Copy the preferred affinity from "Assigning Pods to Nodes". `tolerationSeconds` is how long a Pod stays once the taint is there.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        tolerations:
        - key: capacity
          value: spot
          effect: NoSchedule
        - key: reclaim
          operator: Exists
          effect: NoExecute
          tolerationSeconds: __seconds__
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                - key: capacity
                  operator: In
                  values: [spot]
  - fix: k -n media rollout restart deploy catalog
    note: Its new Pod must go elsewhere.
  - verify: k -n media get pods -o wide
    tells: catalog ... __node.other__
    note: "`catalog` has moved, and `render` prefers the spot node."
right:
  - |
    kubectl taint node __node.name__ capacity=spot:NoSchedule
    kubectl -n media delete pod -l app=catalog
    kubectl -n media patch deployment render --type=merge -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"capacity","operator":"Exists"},{"key":"reclaim","effect":"NoExecute","tolerationSeconds":__seconds__}],"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"preference":{"matchExpressions":[{"key":"capacity","operator":"Exists"}]}}]}}}}}}'
wrong:
  - fails: ["render prefers the spot node, and can do without it", render has time to finish]
    script: |
      kubectl -n media patch deployment render -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}],"nodeSelector":{"capacity":"spot"}}}}}'
  - fails: catalog has left the spot node and cannot return
    script: kubectl taint node __node.name__ capacity=spot:NoSchedule
