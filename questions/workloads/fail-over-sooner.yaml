title: Leave a failed node sooner
topic: taints
difficulty: 2
minutes: 5
params:
  seconds: [30, 60]
task: |
  When a node fails, the Pods of Deployment `checkout` in namespace `store` wait five minutes before they are evicted. Shorten that to __seconds__ seconds, both for a node that reports that it is not ready and for one that cannot be reached.

  The Deployment must keep 2 running Pods, and they must still be able to run on both workers.
setup: |
  kubectl create namespace store
  kubectl taint node worker-2 tier=web:NoSchedule
  kubectl -n store create deployment checkout --image=nginx:1.27 --replicas=2 --dry-run=client -o json |
    jq '.spec.template.spec.tolerations = [{key: "tier", value: "web", effect: "NoSchedule"}]' | kubectl create -f -
checks:
  - title: They leave a node that is not ready in time
    points: 2
    evicted: {of: deployment/checkout, namespace: store, taint: "node.kubernetes.io/not-ready:NoExecute", after: __seconds__}
  - title: They leave an unreachable node in time
    points: 2
    evicted: {of: deployment/checkout, namespace: store, taint: "node.kubernetes.io/unreachable:NoExecute", after: __seconds__}
  - title: Both Pods run, and could on either worker
    penalty: 2
    all:
      - running: {of: deployment/checkout, namespace: store, replicas: 2}
      - schedulable: {of: deployment/checkout, namespace: store, on: [worker-1, worker-2]}
hints:
  - "The five minutes are in the Pods, but not in the Deployment: see `kubectl -n store describe pod`."
  - Put tolerations for the same two taints in the template, and keep the one that it has.
  - The keys are `node.kubernetes.io/not-ready` and `node.kubernetes.io/unreachable`, with `Exists`, `NoExecute` and `tolerationSeconds`.
solution: |
  kubectl -n store patch deployment checkout -p '
  spec:
    template:
      spec:
        tolerations:
        - {key: tier, value: web, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: __seconds__}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: __seconds__}'
explanation: |
  The node controller taints a node `not-ready` when its Ready condition is False, and `unreachable` when it is Unknown. Admission gives each Pod a 300-second toleration for either, unless the Pod brings its own. A dead kubelet or a lost network gives `unreachable`, which is the one that people forget.

  A patch replaces the whole list of tolerations, so repeat those that must stay.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions
walkthrough:
  - look: k -n store describe pod | grep -A2 Tolerations
    tells: node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
    note: Every Pod gets these two tolerations, unless it states its own.
  - fix: k -n store edit deploy checkout
    note: State both, with the shorter time. Keep the toleration that is there.
    edit:
      at:
        - "template:"
        - "tolerations:"
      under: |
        - key: node.kubernetes.io/not-ready
          operator: Exists
          effect: NoExecute
          tolerationSeconds: __seconds__
        - key: node.kubernetes.io/unreachable
          operator: Exists
          effect: NoExecute
          tolerationSeconds: __seconds__
  - verify: k -n store describe pod | grep -A2 Tolerations
    tells: unreachable:NoExecute op=Exists for __seconds__s
    note: The new Pods have the shorter time.
right:
  - |
    kubectl -n store patch deployment checkout --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"operator":"Exists","effect":"NoExecute","tolerationSeconds":__seconds__}}]'
wrong:
  - fails: They leave an unreachable node in time
    script: |
      kubectl -n store patch deployment checkout --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":__seconds__}}]'
  - fails: Both Pods run, and could on either worker
    script: |
      kubectl -n store patch deployment checkout -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":__seconds__}]}}}}'
