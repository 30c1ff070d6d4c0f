title: Spread over racks, and stay near a cache
topic: spreading
difficulty: 3
minutes: 9
params:
  label: [rack, room]
  node: [worker-1, worker-2]
task: |
  Node `worker-1` stands in __label__ `r1`, and `worker-2` in `r2`. Record that in the label `__label__` of each.

  In namespace `edge`, Deployment `gateway` must have 4 running Pods, in both __label__s. The scheduler must refuse to let the numbers of its Pods in any two __label__s differ by more than 1.

  The Pod of Deployment `warmer` must run, and be required to share a node with a Pod that has the label `app=cache`, wherever that may be. Do not change Deployment `cache`.
setup: |
  kubectl create namespace edge
  kubectl -n edge create deployment cache --image=redis:7 --dry-run=client -o json |
    jq '.spec.template.spec.nodeSelector = {"kubernetes.io/hostname": "__node__"}' | kubectl create -f -
  kubectl -n edge create deployment gateway --image=nginx:1.27
  kubectl -n edge create deployment warmer --image=httpd:2.4
checks:
  - title: The nodes have their labels
    points: 1
    all:
      - label: {of: node/worker-1, has: __label__=r1}
      - label: {of: node/worker-2, has: __label__=r2}
  - title: gateway has 4 Pods, on both workers
    points: 1
    running: {of: deployment/gateway, namespace: edge, replicas: 4, onEach: [worker-1, worker-2]}
  - title: gateway is bound to stay balanced
    points: 3
    all:
      - podSpec:
          of: deployment/gateway
          namespace: edge
          has: {topologySpreadConstraints: [{topologyKey: __label__, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]}
      - apart: {of: deployment/gateway, namespace: edge, by: __label__}
  - title: warmer follows the cache
    points: 3
    all:
      - podSpec:
          of: deployment/warmer
          namespace: edge
          has:
            affinity:
              podAffinity:
                requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname}]
      - running: {of: deployment/warmer, namespace: edge, on: __node__}
      - schedulable: {of: deployment/warmer, namespace: edge, confinedTo: __node__}
  - title: cache is unchanged
    penalty: 4
    unchanged: {of: deployment/cache, namespace: edge}
hints:
  - Anti-affinity allows one Pod in each place. An even spread of more takes another field.
  - See `kubectl explain pod.spec.topologySpreadConstraints` and `pod.spec.affinity.podAffinity`. Both need a `labelSelector`.
  - "Spread with `maxSkew: 1`, `topologyKey: __label__` and `DoNotSchedule`. The affinity's key is `kubernetes.io/hostname`."
solution: |
  kubectl label node worker-1 __label__=r1
  kubectl label node worker-2 __label__=r2
  kubectl -n edge patch deployment gateway -p '
  spec:
    replicas: 4
    template:
      spec:
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: __label__
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: gateway}'
  kubectl -n edge patch deployment warmer -p '
  spec:
    template:
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: cache}'
explanation: |
  A `topologyKey` names the node label that says what "the same place" means, and the `labelSelector` says which Pods to count. A spread constraint without a selector is accepted, counts nothing, and so does nothing.

  Both rules are applied only when a Pod is scheduled. Old Pods count during a rollout, so it can end uneven; `matchLabelKeys: [pod-template-hash]` counts each revision by itself.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/
walkthrough:
  - look: k -n edge get pods --show-labels
    tells: app=gateway
    note: Both rules pick Pods by such labels.
  - fix: k label node worker-1 __label__=r1
    note: The label makes the domains to spread over.
  - fix: k label node worker-2 __label__=r2
    note: Label the other worker.
  - fix: k -n edge edit deploy gateway
    note: Copy it from "Pod Topology Spread Constraints". `DoNotSchedule` makes it a rule.
    edit:
      - at:
          - "spec:"
          - "replicas:"
        becomes: "replicas: 4"
      - at:
          - "template:"
          - "containers:"
        before: |
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: __label__
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: gateway
  - fix: k -n edge edit deploy warmer
    note: Copy the Pod affinity from "Assigning Pods to Nodes". With the host name as its key, it means the same node.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app: cache
  - verify: k -n edge get pods -o wide
    tells: warmer ... __node__
    note: "`warmer` is beside `cache`, and `gateway` is on both workers."
right:
  - |
    kubectl label node worker-1 __label__=r1
    kubectl label node worker-2 __label__=r2
    kubectl -n edge patch deployment gateway -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"__label__","whenUnsatisfiable":"DoNotSchedule","matchLabelKeys":["pod-template-hash"],"labelSelector":{"matchExpressions":[{"key":"app","operator":"In","values":["gateway"]}]}}]}}}}'
    kubectl -n edge scale deployment gateway --replicas=4
    kubectl -n edge patch deployment warmer -p '{"spec":{"template":{"spec":{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchExpressions":[{"key":"app","operator":"In","values":["cache"]}]}}]}}}}}}'
wrong:
  - fails: gateway is bound to stay balanced
    script: |
      kubectl label node worker-1 __label__=r1
      kubectl label node worker-2 __label__=r2
      kubectl -n edge patch deployment gateway -p '{"spec":{"replicas":4,"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"__label__","whenUnsatisfiable":"DoNotSchedule"}]}}}}'
  - fails: warmer follows the cache
    script: |
      kubectl -n edge patch deployment warmer -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"}}}}}'
