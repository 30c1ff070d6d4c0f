title: Taints and node maintenance
params:
  node: [worker-1, worker-2]
  key: [gpu, team, env]
  value: [big, red, prod]
prompts:
  add-taint:
    task: Taint `__node__` with `__key__=__value__`, so that no new Pod is scheduled there and none is evicted.
    check: {taint: {node: __node__, has: "__key__=__value__:NoSchedule", only: true}}
    solution: k taint no __node__ __key__=__value__:NoSchedule
    wrong: k taint no __node__ __key__=__value__:NoExecute
  add-evicting-taint:
    task: Taint `__node__` with `__key__=__value__`, so that Pods that do not tolerate it are evicted.
    check: {taint: {node: __node__, has: "__key__=__value__:NoExecute"}}
    solution: k taint no __node__ __key__=__value__:NoExecute
  add-soft-taint:
    task: Taint `__node__` with the key `__key__` and no value, so that the scheduler avoids it if it can.
    check: {taint: {node: __node__, has: "__key__:PreferNoSchedule", only: true}}
    solution: k taint no __node__ __key__:PreferNoSchedule
  remove-taint:
    task: Remove the taint `__key__` from `__node__`.
    setup: k taint no __node__ __key__=__value__:NoSchedule keep:NoSchedule
    check: {taint: {node: __node__, has: "keep:NoSchedule", lacks: __key__}}
    solution: k taint no __node__ __key__-
  remove-one-effect:
    task: "`__node__` has two taints with the key `__key__`. Remove only the `NoExecute` one."
    setup: k taint no __node__ __key__=__value__:NoSchedule __key__=__value__:NoExecute
    check: {taint: {node: __node__, has: "__key__=__value__:NoSchedule", lacks: ":NoExecute"}}
    solution: k taint no __node__ __key__:NoExecute-
    wrong: k taint no __node__ __key__-
  change-taint:
    task: Change the value of the `NoSchedule` taint `__key__` on `__node__` to `__value__`.
    setup: k taint no __node__ __key__=old:NoSchedule
    check: {taint: {node: __node__, has: "__key__=__value__:NoSchedule"}}
    solution: k taint no __node__ __key__=__value__:NoSchedule --overwrite
  taint-by-label:
    task: Taint all nodes that have the label `pool=__value__` with `__key__:NoSchedule`.
    setup: k label no worker-1 worker-2 pool=__value__
    check:
      all:
        - taint: {node: worker-1, has: "__key__:NoSchedule"}
        - taint: {node: worker-2, has: "__key__:NoSchedule"}
        - taint: {node: controlplane, lacks: __key__}
    solution: k taint no -l pool=__value__ __key__:NoSchedule
  cordon:
    task: Mark `__node__` as unschedulable.
    check: {cordoned: {node: __node__, is: true}}
    solution: k cordon __node__
  uncordon:
    task: The maintenance of `__node__` is over. Let it take Pods again.
    setup: k cordon __node__
    check: {cordoned: {node: __node__, is: false}}
    solution: k uncordon __node__
  drain:
    task: Move all Pods off `__node__` for maintenance.
    setup: k create deploy web --image nginx:1.27 -r 2
    check: &drained {all: [{drained: {node: __node__}}, {cordoned: {node: __node__, is: true}}]}
    solution: k drain __node__ --ignore-daemonsets
    wrong: k cordon __node__
  drain-bare-pod:
    task: Drain `__node__`, although a Pod there has no controller.
    setup: k run lone --image nginx:1.27 --overrides '{"spec":{"nodeName":"__node__"}}'
    check: *drained
    solution: k drain __node__ --ignore-daemonsets --force
