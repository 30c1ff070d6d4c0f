title: Stay for a while after a NoExecute taint
topic: taints
difficulty: 2
minutes: 4
params:
  seconds: [120, 45, 600]
  key: [maintenance, reboot]
task: |
  When their node gets the taint `__key__=true:NoExecute`, the Pods of Deployment `cache` in namespace `default` must stay for __seconds__ seconds, and then be evicted. That goes for the Pods it creates later, too.

  Do not taint any node.
setup: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cache, labels: {app: cache}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cache}}
    template:
      metadata: {labels: {app: cache}}
      spec:
        containers:
        - {name: cache, image: "redis:7"}
  EOF
checks:
  - title: The Pods would stay that long, and then go
    points: 4
    evicted: {of: deployment/cache, taint: "__key__=true:NoExecute", after: __seconds__}
  - title: The Deployment still has running Pods
    penalty: 4
    running: {of: deployment/cache}
  - title: No node was tainted
    penalty: 2
    nodesUnchanged: {keep: taints, allow: removing}
hints:
  - A toleration for `NoExecute` can have a time limit.
  - "See `kubectl explain pod.spec.tolerations`. For later Pods to have it, it must be in the Deployment's template."
  - 'Add `{key: __key__, value: "true", effect: NoExecute, tolerationSeconds: __seconds__}`. The value needs its quotes.'
solution: |
  kubectl patch deployment cache -p '
  spec:
    template:
      spec:
        tolerations:
        - {key: __key__, value: "true", effect: NoExecute, tolerationSeconds: __seconds__}'
explanation: |
  A `NoExecute` taint evicts a Pod at once where nothing tolerates it, never where the toleration has no `tolerationSeconds`, and otherwise after that many seconds. Where several tolerations match one taint, the first decides.

  Unquoted, YAML reads `true` as a truth value, and the API server refuses it: a toleration's value is text.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k explain pod.spec.tolerations
    tells: tolerationSeconds <integer>
    note: This field limits how long a `NoExecute` taint is tolerated.
  - fix: k edit deploy cache
    note: Put it in the template, so that later Pods have it. `true` needs quotes, since a value is text.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        tolerations:
        - key: __key__
          value: "true"
          effect: NoExecute
          tolerationSeconds: __seconds__
  - verify: k describe pod -l app=cache | grep NoExecute
    tells: __key__=true:NoExecute for __seconds__s
    note: The new Pod has the toleration.
right:
  - |
    kubectl patch deployment cache --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"key":"__key__","operator":"Exists","effect":"NoExecute","tolerationSeconds":__seconds__}]}]'
wrong:
  - fails: The Pods would stay that long, and then go
    script: |
      kubectl patch deployment cache -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"__key__","operator":"Exists"},{"key":"__key__","value":"true","effect":"NoExecute","tolerationSeconds":__seconds__}]}}}}'
  - fails: The Deployment still has running Pods
    script: |
      kubectl patch deployment cache -p '{"spec":{"replicas":0,"template":{"spec":{"tolerations":[{"key":"__key__","value":"true","effect":"NoExecute","tolerationSeconds":__seconds__}]}}}}'
