title: Make a node the last resort
topic: taints
difficulty: 1
minutes: 3
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Node `__node.name__` is costly to run. Give it a taint with the key `cost` and the value `high`, so that new Pods go there only when the scheduler finds nothing better. They must remain able to run there without a toleration.

  Then move the 2 Pods of Deployment `blog` in namespace `default` to `__node.other__`, without changing the Deployment.
setup: |
  kubectl cordon __node.other__
  kubectl create deployment blog --image=nginx:1.27 --replicas=2
  kubectl uncordon __node.other__
checks:
  - title: The node discourages Pods, and still takes them
    points: 2
    all:
      - taint: {node: __node.name__, has: "cost=high:PreferNoSchedule"}
      - schedulable: {of: deployment/blog, on: __node.name__}
  - title: The Pods have moved
    points: 1
    running: {of: deployment/blog, replicas: 2, on: __node.other__}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/blog}
hints:
  - One of the three effects is only a wish.
  - That effect moves no Pod that already runs. New Pods are scheduled afresh.
  - Taint with `cost=high:PreferNoSchedule`, and then `kubectl rollout restart deployment blog`.
solution: |
  kubectl taint node __node.name__ cost=high:PreferNoSchedule
  kubectl rollout restart deployment blog
explanation: |
  `PreferNoSchedule` lowers a node's score, where `NoSchedule` rules the node out. Neither touches a Pod that is already there: the scheduler decides once, so a Pod moves only by being replaced.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k get pods -o wide
    tells: Running ... __node.name__
    note: Both Pods are on the costly node.
  - fix: k taint node __node.name__ cost=high:PreferNoSchedule
    note: This effect only lowers the score of the node.
  - fix: k rollout restart deploy blog
    note: It moves no running Pod, so have them replaced.
  - verify: k get pods -o wide
    tells: Running ... __node.other__
    note: The new Pods went to the other worker.
right:
  - |
    kubectl drain __node.name__ --ignore-daemonsets
    kubectl taint node __node.name__ cost=high:PreferNoSchedule
    kubectl uncordon __node.name__
wrong:
  - fails: The Pods have moved
    script: kubectl taint node __node.name__ cost=high:PreferNoSchedule
  - fails: The node discourages Pods, and still takes them
    script: kubectl taint node __node.name__ cost=high:NoExecute
