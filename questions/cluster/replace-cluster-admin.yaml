title: Take an agent off cluster-admin
topic: cluster-roles
hard: true
difficulty: 3
minutes: 8
params:
  label: [observe.example.com/part, rbac.example.com/observer]
  job: [temp, first-run]
task: |
  ServiceAccount `agent` in namespace `observe` has every right in the cluster, although no binding names it.

  1. Delete the ClusterRoleBinding that causes this, and write its name to `/home/student/removed.txt`. Keep all other bindings.
  2. Give the account the ClusterRole `observer` in the whole cluster instead.
  3. `observer` must also allow `get` and `list` on PersistentVolumes and PersistentVolumeClaims. Do not edit it or the roles that it is made from: add a ClusterRole `observer-storage` that becomes a part of it.

  No other account may gain a right.
setup: |
  kubectl create namespace observe
  kubectl -n observe create serviceaccount agent
  kubectl -n observe create deployment dashboard --image=nginx:1.27
  kubectl create clusterrole observer --aggregation-rule=__label__=true
  kubectl create clusterrole observer-core --verb=get,list --resource=pods,nodes
  kubectl label clusterrole observer-core __label__=true part-of=observer
  kubectl create clusterrolebinding setup-__job__ --clusterrole=cluster-admin --group=system:serviceaccounts:observe
  kubectl create clusterrolebinding observe-admins --clusterrole=cluster-admin --group=observe-admins
checks:
  - title: The account is no longer an administrator
    points: 2
    access: {as: "system:serviceaccount:observe:agent", cannot: ["get secrets in kube-system", "delete nodes", "create pods in observe"]}
  - title: The name of the binding is written down
    points: 1
    file: {path: /home/student/removed.txt, lines: setup-__job__}
  - title: The account is bound to observer
    points: 2
    count: {kind: clusterrolebindings, where: {roleRef: {name: observer}, subjects: [{kind: ServiceAccount, name: agent, namespace: observe}]}, is: {$atLeast: 1}}
  - title: observer takes in the new role
    points: 3
    all:
      - label: {of: clusterrole/observer-storage, has: __label__=true}
      - fields: {of: clusterrole/observer, has: {rules: [{resources: [persistentvolumes], verbs: {$exactly: [get, list]}}]}}
      - fields: {of: clusterrole/observer, has: {rules: [{resources: [persistentvolumeclaims], verbs: {$exactly: [get, list]}}]}}
  - title: The other roles and bindings are kept, and nobody else gains a right
    penalty: 4
    all:
      - unchanged: {of: clusterrolebinding/observe-admins}
      - unchanged: {of: clusterrole/observer-core, fields: rules}
      - unchanged: {of: clusterrole/observer, fields: aggregationRule}
      - nobodyGains: {but: "system:serviceaccount:observe:agent"}
hints:
  - Every account is in the group `system:serviceaccounts:NAMESPACE`.
  - Read `aggregationRule` in `observer`. A controller fills in its rules.
  - Give the new ClusterRole the label that the rule selects.
solution: |
  kubectl create clusterrole observer-storage --verb=get,list --resource=pv,pvc
  kubectl label clusterrole observer-storage __label__=true
  kubectl delete clusterrolebinding setup-__job__
  kubectl create clusterrolebinding observer-agent --clusterrole=observer --serviceaccount=observe:agent
  echo setup-__job__ > /home/student/removed.txt
explanation: |
  A binding to the group of all accounts of a namespace names none of them. The rules of an aggregated ClusterRole are written by a controller, from the ClusterRoles that have its label, so an edit of them does not last.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#aggregated-clusterroles
walkthrough:
  - look: k get clusterrolebindings -o wide | grep cluster-admin
    tells: setup-__job__ ... system:serviceaccounts:observe
    note: Every account of the namespace is in this group. `observe-admins` is a group of people.
  - fix: k delete clusterrolebinding setup-__job__
    note: Remove the binding.
  - fix: echo setup-__job__ > removed.txt
    note: Write down its name.
  - fix: k create clusterrolebinding observer-agent --clusterrole=observer --serviceaccount=observe:agent
    note: Bind the narrow role.
  - look: "k get clusterrole observer -o yaml | grep -A3 aggregationRule:"
    tells: __label__
    note: Its rules come from the ClusterRoles with this label.
  - fix: k create clusterrole observer-storage --verb=get,list --resource=pv,pvc
    note: Create the new part.
  - fix: k label clusterrole observer-storage __label__=true
    note: The label makes it a part of `observer`.
  - verify: k auth can-i list pv --as=system:serviceaccount:observe:agent
    tells: "yes"
    note: The account has the new right through `observer`.
right:
  - |
    kubectl create clusterrole observer-storage --verb=get,list --resource=persistentvolumeclaims,persistentvolumes
    kubectl patch clusterrole observer-storage -p '{"metadata":{"labels":{"__label__":"true"}}}'
    kubectl delete clusterrolebinding setup-__job__
    kubectl create clusterrolebinding observer-agent --clusterrole=observer --serviceaccount=observe:agent
    echo setup-__job__ > /home/student/removed.txt
wrong:
  - fails: observer takes in the new role
    script: |
      kubectl create clusterrole observer-storage --verb=get,list --resource=pv,pvc
      kubectl label clusterrole observer-storage part-of=observer
      kubectl delete clusterrolebinding setup-__job__
  - fails: The other roles and bindings are kept, and nobody else gains a right
    script: |
      kubectl delete clusterrolebinding setup-__job__ observe-admins
