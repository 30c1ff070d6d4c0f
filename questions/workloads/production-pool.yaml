title: Separate production from the rest
topic: taints
difficulty: 3
minutes: 8
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  Reserve node `__node.name__` for production. Label it `stage=prod`, and give it a taint `stage=prod` whose effect also evicts the running Pods that do not tolerate it.

  Every Deployment in namespace `prod` must keep its 2 Pods running, on that node, never evicted by the taint, and unable to run on any other node.

  Every Deployment in namespace `dev` must keep its Pod running, elsewhere, and be unable to use that node.
setup: |
  kubectl create namespace prod
  kubectl create namespace dev
  kubectl -n prod create deployment api --image=nginx:1.27 --replicas=2
  kubectl -n prod create deployment sessions --image=redis:7 --replicas=2
  kubectl -n dev create deployment api --image=nginx:1.27
  kubectl -n dev create deployment load-test --image=httpd:2.4 --dry-run=client -o json |
    jq '.spec.template.spec.tolerations = [{operator: "Exists", effect: "NoExecute"}]' | kubectl create -f -
checks:
  - title: The node has the label and the taint
    points: 2
    all:
      - label: {of: node/__node.name__, has: stage=prod}
      - taint: {node: __node.name__, has: "stage=prod:NoExecute"}
  - title: prod's api lives on the node, and only there
    points: 2
    all:
      - running: {of: deployment/api, namespace: prod, replicas: 2, on: __node.name__}
      - schedulable: {of: deployment/api, namespace: prod, on: __node.name__, confinedTo: __node.name__}
      - evicted: {of: deployment/api, namespace: prod, taint: "stage=prod:NoExecute", after: never}
  - title: prod's sessions lives on the node, and only there
    points: 2
    all:
      - running: {of: deployment/sessions, namespace: prod, replicas: 2, on: __node.name__}
      - schedulable: {of: deployment/sessions, namespace: prod, on: __node.name__, confinedTo: __node.name__}
      - evicted: {of: deployment/sessions, namespace: prod, taint: "stage=prod:NoExecute", after: never}
  - title: Nothing of dev can use the node
    points: 2
    all:
      - schedulable: {of: deployment/api, namespace: dev, notOn: __node.name__}
      - schedulable: {of: deployment/load-test, namespace: dev, notOn: __node.name__}
      - running: {of: deployment/api, namespace: dev, notOn: __node.name__}
      - running: {of: deployment/load-test, namespace: dev, notOn: __node.name__}
hints:
  - Prepare the Deployments of `prod` before you taint. Then look at what those of `dev` tolerate.
  - Production needs a toleration and a selector. One Deployment in `dev` tolerates far too much.
  - "Patch both with `nodeSelector: {stage: prod}` and a toleration for `stage=prod:NoExecute`, and remove the tolerations of `load-test`."
solution: |
  kubectl label node __node.name__ stage=prod
  kubectl -n prod patch deployment api sessions -p '
  spec:
    template:
      spec:
        nodeSelector: {stage: prod}
        tolerations:
        - {key: stage, value: prod, effect: NoExecute}'
  kubectl -n dev patch deployment load-test -p '{"spec":{"template":{"spec":{"tolerations":null}}}}'
  kubectl taint node __node.name__ stage=prod:NoExecute
explanation: |
  `NoExecute` both keeps new Pods out and evicts those that are there, so no `NoSchedule` twin is needed.

  A taint is no access control. Whoever writes a Pod may tolerate it, as `load-test` did with a toleration that has no key. After reserving a node, see who is still on it: `kubectl get pods -A -o wide`.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#example-use-cases
walkthrough:
  - look: k get deploy -A -o custom-columns='NS:.metadata.namespace,NAME:.metadata.name,TOLERATIONS:.spec.template.spec.tolerations' | grep -E '^(dev|prod)'
    tells: load-test ... operator:Exists
    note: This one tolerates every `NoExecute` taint, so the new taint would not keep it away.
  - fix: k label node __node.name__ stage=prod
    note: Label first, and taint last, so that no production Pod is evicted.
  - fix: k -n prod edit deploy api
    note: The selector requires the node, and the toleration allows it.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        nodeSelector:
          stage: prod
        tolerations:
        - key: stage
          value: prod
          effect: NoExecute
  - fix: k -n prod edit deploy sessions
    note: The same again.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        nodeSelector:
          stage: prod
        tolerations:
        - key: stage
          value: prod
          effect: NoExecute
  - fix: k -n dev edit deploy load-test
    note: Remove the toleration.
    edit:
      at:
        - "template:"
        - "tolerations:"
      remove: true
  - fix: k taint node __node.name__ stage=prod:NoExecute
    note: "`NoExecute` is the effect that also evicts."
  - verify: k get pods -A -o wide | grep -E '^(dev|prod)'
    tells: load-test ... __node.other__
    note: Production has the node to itself.
right:
  - |
    kubectl taint node __node.name__ stage=prod:NoExecute
    kubectl label node __node.name__ stage=prod
    kubectl -n prod patch deployment api sessions -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node.name__"},"tolerations":[{"key":"stage","operator":"Exists"}]}}}}'
    kubectl -n dev patch deployment load-test -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node.other__"}}}}}'
wrong:
  - fails: Nothing of dev can use the node
    script: kubectl taint node __node.name__ stage=prod:NoExecute
  - fails: prod's api lives on the node, and only there
    script: |
      kubectl label node __node.name__ stage=prod
      kubectl -n prod patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"stage":"prod"},"tolerations":[{"key":"stage","value":"prod","effect":"NoSchedule"}]}}}}'
