title: Give a delivery pipeline its rights
topic: service-accounts
difficulty: 3
minutes: 8
params:
  app: [{namespace: shop, other: payments}, {namespace: portal, other: ledger}]
  account: [deployer, releaser]
task: |
  A delivery pipeline runs as Deployment `runner` in namespace `ci`. Create ServiceAccount `__account__` in `ci`, and make the Pods of `runner` use it.

  In namespace `__app.namespace__`, the account must be able to `get`, `list` and `patch` Deployments, to `list` Pods, and to `get` the Secret `registry-login`, but no other Secret.

  It must gain no other right, there or anywhere else, and no other account may gain any.
setup: |
  kubectl create namespace ci
  kubectl create namespace __app.namespace__
  kubectl create namespace __app.other__
  kubectl -n ci create deployment runner --image=nginx:1.27
  kubectl -n __app.namespace__ create deployment web --image=nginx:1.27
  kubectl -n __app.namespace__ create secret generic registry-login --from-literal=token=abc
  kubectl -n __app.namespace__ create secret generic database --from-literal=password=xyz
checks:
  - title: The runner's Pods use the new account
    points: 2
    all:
      - podSpec: {of: deployment/runner, namespace: ci, has: {serviceAccountName: __account__}}
      - running: {of: deployment/runner, namespace: ci}
  - title: It can work with Deployments and Pods
    points: 2
    access:
      as: "system:serviceaccount:ci:__account__"
      can: ["get,list,patch deployments in __app.namespace__", "list pods in __app.namespace__"]
  - title: It can read the one Secret, and no other
    points: 2
    access:
      as: "system:serviceaccount:ci:__account__"
      can: get secrets named registry-login in __app.namespace__
      cannot: get secrets named database in __app.namespace__
  - title: It has no other right
    points: 2
    access:
      as: "system:serviceaccount:ci:__account__"
      can:
        - get,list,patch deployments in __app.namespace__
        - list pods in __app.namespace__
        - get secrets named registry-login in __app.namespace__
      only: true
  - title: Other accounts gain nothing
    penalty: 4
    nobodyGains: {but: "system:serviceaccount:ci:__account__"}
hints:
  - The Role and its binding belong where the rights apply. The account may come from any namespace.
  - One `kubectl create role` gives every verb to every resource, so three different rules need YAML or three Roles.
  - "`--serviceaccount=ci:__account__` names the account, and `--resource-name` narrows a rule to one object."
solution: |
  kubectl -n ci create serviceaccount __account__
  kubectl -n ci set serviceaccount deployment runner __account__
  kubectl -n __app.namespace__ apply -f - <<EOF
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: __account__}
  rules:
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list, patch]}
  - {apiGroups: [""], resources: [pods], verbs: [list]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [registry-login], verbs: [get]}
  EOF
  kubectl -n __app.namespace__ create rolebinding __account__ --role=__account__ --serviceaccount=ci:__account__
explanation: |
  A RoleBinding grants within its own namespace, whatever namespace its subject comes from. A rule allows every pair of its verbs and resources, so rights that differ need rules of their own.

  Two traps: Deployments are in the API group `apps`, not `""`; and `--serviceaccount` takes `NAMESPACE:NAME`, while `--as` takes `system:serviceaccount:NAMESPACE:NAME`.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#service-account-permissions
walkthrough:
  - look: k -n __app.namespace__ get secrets
    tells: database
    note: There is another Secret, so the rule must name the one that is allowed.
  - fix: k -n ci create sa __account__
    note: Create the account.
  - fix: k -n ci set sa deploy runner __account__
    note: The Deployment replaces its Pod.
  - fix: k -n __app.namespace__ create role __account__ --verb=get,list,patch --resource=deploy --dry-run=client -o yaml > role.yaml
    note: The generator gives every resource the same verbs, so it can write only the first rule.
  - fix: vim role.yaml
    note: "`resourceNames` limits a rule to these objects."
    edit:
      at: "rules:"
      under: |
        - apiGroups: [""]
          resources: [pods]
          verbs: [list]
        - apiGroups: [""]
          resources: [secrets]
          resourceNames: [registry-login]
          verbs: [get]
  - fix: k apply -f role.yaml
    note: Create it from the file.
  - fix: k -n __app.namespace__ create rolebinding __account__ --role=__account__ --serviceaccount=ci:__account__
    note: The binding goes where the rights apply, and names the namespace of the account.
  - verify: k -n __app.namespace__ auth can-i --list --as=system:serviceaccount:ci:__account__
    tells: secrets [] [registry-login] [get]
    note: The account has the three rules.
right:
  - |
    kubectl -n ci create sa __account__
    kubectl -n ci patch deploy runner -p '{"spec":{"template":{"spec":{"serviceAccountName":"__account__"}}}}'
    kubectl create clusterrole a --verb=get,list,patch --resource=deployments
    kubectl create clusterrole b --verb=list --resource=pods
    kubectl create clusterrole c --verb=get --resource=secrets --resource-name=registry-login
    for r in a b c; do kubectl -n __app.namespace__ create rolebinding $r --clusterrole=$r --user=system:serviceaccount:ci:__account__; done
wrong:
  - fails: [It has no other right, "It can read the one Secret, and no other"]
    script: |
      kubectl -n ci create sa __account__
      kubectl -n __app.namespace__ create role all --verb=get,list,patch --resource=deployments,pods,secrets
      kubectl -n __app.namespace__ create rolebinding all --role=all --serviceaccount=ci:__account__
  - fails: Other accounts gain nothing
    script: |
      kubectl -n __app.namespace__ create rolebinding all --clusterrole=edit --group=system:serviceaccounts:ci
