title: Keep replicas on separate nodes
topic: spreading
difficulty: 2
minutes: 5
params:
  name: [quorum, broker]
task: |
  Both Pods of Deployment `__name__` in namespace `default` run on one node. Make it a rule, which the scheduler may never break, that no two of its Pods share a node.

  The Deployment must end fully rolled out, with 2 running Pods.
setup: |
  kubectl cordon worker-2
  kubectl create deployment __name__ --image=redis:7 --replicas=2
  kubectl uncordon worker-2
checks:
  - title: No two Pods can share a node
    points: 3
    apart: {of: deployment/__name__, by: kubernetes.io/hostname, always: true}
  - title: Two Pods run, on two nodes
    points: 2
    all:
      - rolledOut: {of: deployment/__name__}
      - running: {of: deployment/__name__, replicas: 2, nodes: 2}
hints:
  - A Pod can refuse a node because of the Pods that are there, its own siblings among them.
  - Use a required `podAntiAffinity` on the Pods' own label. Then watch the rollout, as old Pods count too.
  - "The `topologyKey` is `kubernetes.io/hostname`. With `maxUnavailable: 1`, an old Pod goes before a new one needs its node."
solution: |
  kubectl patch deployment __name__ -p '
  spec:
    strategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
    template:
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: __name__}'
explanation: |
  Anti-affinity closes every node that has a Pod with the label. With as many replicas as nodes, the default rolling update then deadlocks: it starts an extra Pod before it stops an old one, and no node is free for it. Let an old Pod go first, or use the `Recreate` strategy.

  A topology spread constraint is not the same rule. It limits the difference between nodes, so once every node that it counts has a Pod, a second may join.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity
walkthrough:
  - look: k describe deploy __name__ | grep -E "Selector|Strategy"
    tells: 25% max unavailable, 25% max surge
    note: An update starts a third Pod first. With one Pod to a node and two workers, it could stay Pending.
  - fix: k edit deploy __name__
    note: Copy the anti-affinity from "Assigning Pods to Nodes", and let the update stop an old Pod first.
    edit:
      - at:
          - "spec:"
          - "rollingUpdate:"
        becomes: |
          rollingUpdate:
            maxSurge: 0
            maxUnavailable: 1
      - at:
          - "template:"
          - "containers:"
        before: |
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    app: __name__
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k get pods -o wide
    tells: Running ... worker-2
    note: Each worker has one Pod.
right:
  - |
    kubectl get deployment __name__ -o json | jq '.spec.template.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution = [{topologyKey: "kubernetes.io/hostname", labelSelector: {matchExpressions: [{key: "app", operator: "In", values: ["__name__"]}]}}]' | kubectl replace --force -f -
wrong:
  - fails: No two Pods can share a node
    script: |
      kubectl patch deployment __name__ -p '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"__name__"}}}}]}}}}}}'
  - fails: Two Pods run, on two nodes
    script: |
      kubectl patch deployment __name__ -p '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"__name__"}}}]}}}}}}'
