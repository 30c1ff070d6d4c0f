title: RBAC and auth can-i
params:
  user: [ana, raj, mei]
  account: [ci, bot, agent]
  ns: [dev, stage, shop]
  kind:
    - {plural: pods, short: po}
    - {plural: secrets, short: secrets}
    - {plural: services, short: svc}
prompts:
  create-account:
    task: Create a ServiceAccount `__account__` in the namespace `__ns__`.
    setup: k create ns __ns__
    check: {exists: {of: sa/__account__, namespace: __ns__}}
    solution: k create sa __account__ -n __ns__
    wrong: k create sa __account__
  create-role:
    task: Create a Role `reader` that may only get and list __kind.plural__.
    check:
      fields:
        of: role/reader
        has: {rules: {$exactly: [{resources: {$exactly: [__kind.plural__]}, verbs: {$exactly: [get, list]}}]}}
    solution: k create role reader --verb get,list --resource __kind.short__
    wrong: k create role reader --verb '*' --resource __kind.short__
  create-cluster-role:
    task: Create a ClusterRole `lister` that may only list __kind.plural__.
    check:
      fields:
        of: clusterrole/lister
        has: {rules: {$exactly: [{resources: {$exactly: [__kind.plural__]}, verbs: {$exactly: [list]}}]}}
    solution: k create clusterrole lister --verb list --resource __kind.short__
  bind-user:
    task: Grant the Role `reader` to the user `__user__`.
    setup: &role k create role reader --verb get --resource __kind.short__
    check: {access: {as: __user__, can: get __kind.plural__ in default, only: true}}
    solution: k create rolebinding b --role reader --user __user__
  bind-account:
    task: Grant the Role `reader` to the ServiceAccount `__account__`.
    setup: |
      k create role reader --verb get --resource __kind.short__
      k create sa __account__
    check: {access: {as: "system:serviceaccount:default:__account__", can: get __kind.plural__ in default, only: true}}
    solution: k create rolebinding b --role reader --serviceaccount default:__account__
    wrong: k create rolebinding b --role reader --user __account__
  bind-everywhere:
    task: Grant the ClusterRole `view` to the user `__user__` in all namespaces.
    check: {access: {as: __user__, can: list pods, cannot: delete pods in default}}
    solution: k create clusterrolebinding b --clusterrole view --user __user__
  bind-in-namespace:
    task: Grant the ClusterRole `edit` to the user `__user__` in the namespace `__ns__` only.
    setup: k create ns __ns__
    check: {access: {as: __user__, can: create pods in __ns__, cannot: [create pods in default, create roles in __ns__]}}
    solution: k create rolebinding b --clusterrole edit --user __user__ -n __ns__
    wrong: k create clusterrolebinding b --clusterrole edit --user __user__
  can-user:
    task: Ask whether the user `__user__` may delete __kind.plural__ in the namespace `__ns__`.
    setup: |
      k create ns __ns__
      k create role r --verb delete --resource __kind.short__ -n __ns__
      k create rolebinding b --role r --user __user__ -n __ns__
    prints: {lines: "yes"}
    mentions: __user__
    solution: k auth can-i delete __kind.short__ --as __user__ -n __ns__
    wrong: k auth can-i delete __kind.short__ -n __ns__
  can-account:
    task: Ask whether the ServiceAccount `__account__` of `default` may list __kind.plural__ there.
    setup: |
      k create sa __account__
      k create role r --verb list --resource __kind.short__
      k create rolebinding b --role r --serviceaccount default:__account__
    prints: {lines: "yes"}
    mentions: __account__
    solution: k auth can-i list __kind.short__ --as system:serviceaccount:default:__account__
    wrong: k auth can-i list __kind.short__ --as __account__
  list-rights:
    task: List all that the user `__user__` may do in the namespace `default`.
    setup: |
      k create role r --verb patch --resource __kind.short__
      k create rolebinding b --role r --user __user__
    prints: {contains: [Verbs, "__kind.plural__ [] [] [patch]"]}
    mentions: __user__
    solution: k auth can-i --list --as __user__
  set-account:
    task: Make the Deployment `web` run as the ServiceAccount `__account__`.
    setup: |
      k create sa __account__
      k create deploy web --image nginx:1.27
    check: {podSpec: {of: deploy/web, has: {serviceAccountName: __account__}}}
    solution: k set sa deploy web __account__
  create-token:
    task: Print a token for the ServiceAccount `__account__`.
    setup: k create sa __account__
    prints: {matches: '^eyJ[\w-]+\.[\w-]+\.[\w-]+$'}
    mentions: __account__
    solution: k create token __account__
