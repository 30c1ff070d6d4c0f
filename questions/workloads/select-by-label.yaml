title: Send a Deployment to labelled nodes
topic: node-affinity
difficulty: 1
minutes: 3
params:
  node: [worker-2, worker-1]
  disk: [nvme, ssd]
task: |
  Label node `__node__`, and no other, with `disk=__disk__`.

  Make the 2 Pods of Deployment `indexer` in namespace `default` run there, by requiring that label, so that they can use any node that gets it later.
setup: |
  kubectl create deployment indexer --image=nginx:1.27 --replicas=2
checks:
  - title: Only that node has the label
    points: 1
    all:
      - label: {of: node/__node__, has: disk=__disk__}
      - count: {kind: nodes, where: {metadata: {labels: {disk: __disk__}}}, is: 1}
  - title: Both Pods run there, and only there
    points: 1
    all:
      - running: {of: deployment/indexer, replicas: 2, on: __node__}
      - schedulable: {of: deployment/indexer, confinedTo: __node__}
  - title: They follow the label
    points: 2
    follows: {of: deployment/indexer, label: disk, to: __disk__, notTo: [hdd, null], only: true}
hints:
  - The simplest way to require a label is one field of the Pod's spec.
  - Change the Deployment's template. Its `spec.selector` is about Pods, not nodes.
  - "Under `spec.template.spec`, add `nodeSelector: {disk: __disk__}`."
solution: |
  kubectl label node __node__ disk=__disk__
  kubectl patch deployment indexer -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"__disk__"}}}}}'
explanation: |
  A `nodeSelector` lists labels that a node must all have. Selecting the host name would also put the Pods there today, but would tie them to that one machine.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/assign-pods-nodes/
walkthrough:
  - look: k get nodes -l disk
    tells: No resources found
    note: No node has the label yet.
  - fix: k label node __node__ disk=__disk__
    note: Label the one node.
  - fix: k edit deploy indexer
    note: Select the label, not the name of the node.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        nodeSelector:
          disk: __disk__
  - verify: k get pods -o wide
    tells: Running ... __node__
    note: Both new Pods are on that node.
right:
  - |
    kubectl patch deployment indexer -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"disk","operator":"In","values":["__disk__"]}]}]}}}}}}}'
    kubectl label node __node__ disk=__disk__
wrong:
  - fails: They follow the label
    script: |
      kubectl label node __node__ disk=__disk__
      kubectl patch deployment indexer -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"}}}}}'
  - fails: [Only that node has the label, "Both Pods run there, and only there"]
    script: |
      kubectl label nodes --all disk=__disk__
      kubectl patch deployment indexer -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"__disk__"}}}}}'
