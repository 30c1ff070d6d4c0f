title: Taint a node and tolerate it
topic: taints
difficulty: 1
minutes: 3
params:
  node: [worker-2, worker-1]
  value: [staging, qa, batch]
task: |
  Taint node `__node__`, and no other, with `env=__value__:NoSchedule`.

  Create a Pod `__value__-pod` in namespace `default`, with the image `nginx:1.27`, that tolerates that taint and is running.
checks:
  - title: The node has the taint
    points: 1
    taint: {node: __node__, has: "env=__value__:NoSchedule"}
  - title: The Pod tolerates the taint
    points: 2
    tolerates: {of: pod/__value__-pod, taint: "env=__value__:NoSchedule"}
  - title: The Pod is running
    points: 1
    running: {of: pod/__value__-pod, image: "nginx:1.27"}
  - title: The other nodes keep their taints as they were
    penalty: 2
    any:
      - nodesUnchanged: {keep: taints, except: __node__}
      # Tainting the wrong node is one slip, which the first check charges.
      - taint: {node: __node__, lacks: env}
hints:
  - The taint goes on the node, and the toleration in the Pod's spec.
  - "`kubectl run` has no flag for tolerations. Write the manifest with `--dry-run=client -o yaml`, and add them."
  - "Run `kubectl taint node __node__ env=__value__:NoSchedule`, and give the Pod `tolerations: [{key: env, value: __value__, effect: NoSchedule}]`."
solution: |
  kubectl taint node __node__ env=__value__:NoSchedule
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: __value__-pod
  spec:
    containers:
    - name: nginx
      image: nginx:1.27
    tolerations:
    - key: env
      value: __value__
      effect: NoSchedule
  EOF
explanation: |
  A toleration matches a taint when the key, the value and the effect agree. The operator is `Equal` unless you say otherwise; `Exists` drops the value from the comparison, and an empty effect matches every effect.

  The Pod may well have landed on the other worker. A toleration permits a node, and does not attract the Pod to it.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k describe node __node__ | grep Taints
    tells: <none>
    note: The node has no taint yet, so there is nothing to keep or to overwrite.
  - fix: k taint node __node__ env=__value__:NoSchedule
    note: A taint is written `key=value:Effect`.
  - fix: k run __value__-pod --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: "`run` has no flag for tolerations, so let it write the rest of the manifest."
  - fix: vim pod.yaml
    note: Tolerations belong to the Pod's spec, beside `containers`. Copy the key, the value and the effect of the taint.
    edit:
      at: "containers:"
      before: |
        tolerations:
        - key: env
          value: __value__
          effect: NoSchedule
  - fix: k apply -f pod.yaml
    note: Create the Pod from the file.
  - verify: k describe pod __value__-pod | grep -E '^(Status|Tolerations):'
    tells: env=__value__:NoSchedule
    note: The Pod is Running, and its toleration reads exactly as the taint does.
right:
  - |
    kubectl run __value__-pod --image=nginx:1.27
    kubectl patch pod __value__-pod --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"env","operator":"Exists"}}]'
    kubectl patch node __node__ -p '{"spec":{"taints":[{"key":"env","value":"__value__","effect":"NoSchedule"}]}}'
wrong:
  - fails: The other nodes keep their taints as they were
    script: |
      kubectl taint nodes --all env=__value__:NoSchedule
      kubectl run __value__-pod --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"key":"env","operator":"Exists"}]}}'
  - fails: The Pod tolerates the taint
    script: |
      kubectl taint node __node__ env=__value__:NoSchedule
      kubectl run __value__-pod --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"key":"env","operator":"Exists","effect":"NoExecute"}]}}'
  - fails: The node has the taint
    script: |
      kubectl taint node __node__ env=__value__:NoExecute
      kubectl run __value__-pod --image=nginx:1.27 --overrides='{"spec":{"tolerations":[{"operator":"Exists"}]}}'
