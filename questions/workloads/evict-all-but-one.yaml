title: Evict all Pods but one
topic: taints
difficulty: 3
minutes: 5
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Taint node `__node.name__` with `isolated=true:NoExecute`, so that the 2 Pods of Deployment `shop` in namespace `default` move to another node.

  The Pod `capture`, in the same namespace, holds data in memory. It must stay on the node indefinitely, and must not be deleted or recreated.
setup: |
  kubectl cordon __node.other__
  kubectl create deployment shop --image=nginx:1.27 --replicas=2
  kubectl run capture --image=redis:7
  kubectl uncordon __node.other__
checks:
  - title: The node has the taint, and shop has moved
    points: 2
    all:
      - taint: {node: __node.name__, has: "isolated=true:NoExecute"}
      - running: {of: deployment/shop, replicas: 2, notOn: __node.name__}
  - title: The same capture Pod stays indefinitely
    points: 3
    all:
      - unchanged: {of: pod/capture, fields: metadata.uid}
      - evicted: {of: pod/capture, taint: "isolated=true:NoExecute", after: never}
hints:
  - The order matters, for `NoExecute` acts at once.
  - Tolerations are among the few things that can be added to a running Pod.
  - "Append `{key: isolated, operator: Exists, effect: NoExecute}` with `kubectl edit pod capture`, keeping the two that are there. Then taint."
solution: |
  kubectl patch pod capture --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"isolated","operator":"Exists","effect":"NoExecute"}}]'
  kubectl taint node __node.name__ isolated=true:NoExecute
explanation: |
  `NoExecute` is the only effect that acts on running Pods. A Pod's tolerations may be added to while it runs, but none may be taken away. That is why a plain `kubectl patch` with only the new toleration is refused: it replaces the list, and so drops the two default ones.

  A standalone Pod that is evicted is gone, as no controller replaces it.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k get pods -o wide
    tells: capture ... __node.name__
    note: "`capture` is a standalone Pod. It needs the toleration before the taint is set, or it is gone for good."
  - fix: k edit pod capture
    note: Adding a toleration is one of the few changes that a running Pod accepts.
    edit:
      at: "tolerations:"
      under: |
        - key: isolated
          operator: Exists
          effect: NoExecute
  - fix: k taint node __node.name__ isolated=true:NoExecute
    note: Now evict the others.
  - verify: k get pods -o wide
    tells: shop ... __node.other__
    note: The Pods of `shop` have moved, and `capture` has stayed.
right:
  - |
    kubectl get pod capture -o json | jq '.spec.tolerations += [{key: "isolated", value: "true"}]' | kubectl replace -f -
    kubectl taint node __node.name__ isolated=true:NoExecute
wrong:
  - fails: The same capture Pod stays indefinitely
    script: |
      kubectl get pod capture -o json | jq '.spec.tolerations += [{key: "isolated", value: "true"}]' | kubectl replace --force -f -
      kubectl taint node __node.name__ isolated=true:NoExecute
  - fails: The node has the taint, and shop has moved
    script: kubectl taint node __node.name__ isolated=true:NoSchedule
