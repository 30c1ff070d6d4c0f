title: Labels and selectors
params:
  node: [worker-2, worker-1]
  app: [web, api, shop]
  key: [tier, team, env]
  value: [front, red, prod]
prompts:
  label-node:
    task: Label the node `__node__` with `__key__=__value__`.
    check: {label: {of: node/__node__, has: __key__=__value__}}
    solution: k label no __node__ __key__=__value__
  change-label:
    task: Change the label `__key__` of the Pod `__app__` to `__value__`.
    setup: &pod k run __app__ --image nginx:1.27 -l __key__=old,keep=yes
    check: {label: {of: pod/__app__, has: [__key__=__value__, keep=yes]}}
    solution: k label po __app__ __key__=__value__ --overwrite
    wrong: k label po __app__ __key__=__value__
  remove-label:
    task: Remove the label `__key__` from the Pod `__app__`.
    setup: *pod
    check: {label: {of: pod/__app__, has: keep=yes, lacks: __key__}}
    solution: k label po __app__ __key__-
  label-all-pods:
    task: Label all Pods of the namespace `default` with `checked=__value__`.
    setup: &pods |
      k run one --image nginx:1.27 -l __key__=__value__
      k run two --image nginx:1.27 -l __key__=other
      k run three --image nginx:1.27 -l __key__=__value__
    check: {count: {kind: pod, namespace: default, where: {metadata: {labels: {checked: __value__}}}, is: 3}}
    solution: k label po --all checked=__value__
  annotate:
    task: Annotate the Pod `__app__` with `owner=__value__`.
    setup: *pod
    check: {fields: {of: pod/__app__, has: {metadata: {annotations: {owner: __value__}}}}}
    solution: k annotate po __app__ owner=__value__
  list-by-label:
    task: List just the Pods that have the label `__key__=__value__`.
    setup: *pods
    prints: {contains: [one, three], lacks: two}
    solution: k get po -l __key__=__value__
    wrong: k get po
  list-without-label:
    task: List just the Pods whose label `__key__` is not `__value__`.
    setup: *pods
    prints: {contains: two, lacks: three}
    solution: k get po -l __key__!=__value__
  show-label-column:
    task: List the Pods with a column for their label `__key__`.
    setup: *pods
    prints: {contains: [two, other, __value__], lacks: "="}
    solution: k get po -L __key__
  delete-by-label:
    task: Delete the ConfigMaps that have the label `__key__=__value__`.
    setup: |
      for name in one two three; do k create cm $name; done
      k label cm one three __key__=__value__
    check: {all: [{absent: {of: cm/one}}, {absent: {of: cm/three}}, {exists: {of: cm/two}}]}
    solution: k delete cm -l __key__=__value__
  enforce-pod-security:
    task: Make the namespace `__app__` enforce the `__level__` Pod Security Standard.
    params: {level: [baseline, restricted]}
    setup: k create ns __app__
    check: {label: {of: ns/__app__, has: pod-security.kubernetes.io/enforce=__level__}}
    solution: k label ns __app__ pod-security.kubernetes.io/enforce=__level__
