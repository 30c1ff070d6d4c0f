title: Act on an access review
topic: rbac
hard: true
difficulty: 3
minutes: 9
params:
  user: [mira, jonas]
  account: [collector, scraper]
task: |
  An access review of namespace `ledger` has three findings. Resolve them all.

  1. User `__user__` has left, and must have no rights that were granted by name, anywhere in the cluster. Everyone else must keep theirs.
  2. The Pods of Deployment `log-shipper` in namespace `tools` must be allowed to `get` Pods and their logs in `ledger`. Do not change the Deployment.
  3. RoleBinding `on-call` should give the group `on-call` the rights of the existing Role `restarter`, but it grants nothing. Fix it, and do not create another Role for this.

  Grant nothing more, to anyone.
setup: |
  kubectl create namespace ledger
  kubectl create namespace tools
  kubectl -n tools create serviceaccount log-shipper
  kubectl -n tools create serviceaccount __account__
  kubectl -n tools create deployment log-shipper --image=nginx:1.27
  kubectl -n tools set serviceaccount deployment log-shipper __account__
  kubectl -n ledger create deployment books --image=nginx:1.27
  kubectl -n ledger create rolebinding accountants --clusterrole=edit --user=__user__ --user=ravi
  kubectl create clusterrolebinding quarter-end --clusterrole=view --user=__user__
  kubectl create clusterrolebinding year-end --clusterrole=view --user=__user__-audit
  kubectl -n ledger create role restarter --verb=list,delete --resource=pods
  kubectl -n ledger create rolebinding on-call --clusterrole=restarter --group=on-call
checks:
  - title: The user who left has no rights
    points: 3
    access: {as: __user__, cannot: ["get,create secrets in ledger", "list pods in ledger", "list pods in tools"]}
  - title: The Pods of log-shipper may read logs in ledger
    points: 3
    access: {as: "system:serviceaccount:tools:__account__", can: "get pods,pods/log in ledger"}
  - title: The group on-call has the rights of restarter
    points: 2
    all:
      - access: {as: any-member, groups: on-call, can: "list,delete pods in ledger"}
      - fields: {of: rolebinding/on-call, namespace: ledger, has: {roleRef: {kind: Role, name: restarter}}}
  - title: The others keep their rights
    penalty: 4
    all:
      - access: {as: ravi, can: "get,create secrets in ledger"}
      - access: {as: __user__-audit, can: "list pods in tools"}
      - unchanged: {of: deployment/log-shipper, namespace: tools, fields: spec.template.spec}
  - title: Nothing more is granted
    penalty: 4
    all:
      - nobodyGains: {but: [group on-call, "system:serviceaccount:tools:__account__"]}
      - access: {as: "system:serviceaccount:tools:__account__", mayGain: "get pods,pods/log in ledger", only: true}
      - access: {as: any-member, groups: on-call, mayGain: "list,delete pods in ledger", only: true}
hints:
  - "`kubectl get rolebindings,clusterrolebindings -A -o wide` shows every subject."
  - A Pod has the rights of its `serviceAccountName`, which need not be the name of its Deployment.
  - The `roleRef` of a binding cannot be edited, and says whether it means a Role or a ClusterRole.
solution: |
  kubectl -n ledger patch rolebinding accountants --type=json -p '[{"op":"remove","path":"/subjects/0"}]'
  kubectl delete clusterrolebinding quarter-end
  kubectl -n ledger create role log-reader --verb=get --resource=pods,pods/log
  kubectl -n ledger create rolebinding log-reader --role=log-reader --serviceaccount=tools:__account__
  kubectl -n ledger delete rolebinding on-call
  kubectl -n ledger create rolebinding on-call --role=restarter --group=on-call
explanation: |
  The user was named in two bindings, one of them shared. The Deployment ran under an account of another name. The binding `on-call` referred to a ClusterRole that does not exist, which the API server does not check.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
walkthrough:
  - look: k config set-context --current --namespace ledger
    note: All the work is in one namespace, so set it once.
  - look: k get rolebindings,clusterrolebindings -A -o wide | grep __user__
    tells: accountants ... __user__, ravi
    note: This binding is shared, and `quarter-end` is not. `year-end` names another user.
  - fix: k edit rolebinding accountants
    note: Remove only the one subject.
    edit:
      at:
        - "subjects:"
        - "- apiGroup:"
      remove: true
  - fix: k delete clusterrolebinding quarter-end
    note: This one has no other subject.
  - look: k -n tools describe deploy log-shipper | grep 'Service Account'
    tells: __account__
    note: The Pods do not use the account that has the name of the Deployment.
  - fix: k create role log-reader --verb=get --resource=pods,pods/log
    note: Logs are a subresource.
  - fix: k create rolebinding log-reader --role=log-reader --serviceaccount=tools:__account__
    note: Name the namespace of the account.
  - look: k describe rolebinding on-call
    tells: "Kind: ClusterRole"
    note: "`restarter` is a Role, so this refers to nothing."
  - fix: k get rolebinding on-call -o yaml > binding.yaml
    note: A `roleRef` cannot be edited, so work on a copy.
  - fix: vim binding.yaml
    note: Correct the kind.
    edit:
      replace: "kind: ClusterRole"
      with: "kind: Role"
  - fix: k replace --force -f binding.yaml
    note: Replace the binding.
  - verify: k auth can-i delete pods --as=anyone --as-group=on-call
    tells: "yes"
    note: The group has its rights.
  - verify: k auth can-i list pods --as=__user__
    tells: "no"
    note: The user has none.
right:
  - |
    kubectl -n ledger delete rolebinding accountants on-call
    kubectl -n ledger create rolebinding accountants --clusterrole=edit --user=ravi
    kubectl delete clusterrolebinding quarter-end
    kubectl create clusterrole log-reader --verb=get --resource=pods,pods/log
    kubectl -n ledger create rolebinding log-reader --clusterrole=log-reader --serviceaccount=tools:__account__
    kubectl -n ledger create rolebinding on-call --role=restarter --group=on-call
wrong:
  - fails: The others keep their rights
    script: |
      kubectl -n ledger delete rolebinding accountants
      kubectl delete clusterrolebinding quarter-end
  - fails: The Pods of log-shipper may read logs in ledger
    script: |
      kubectl -n ledger patch rolebinding accountants --type=json -p '[{"op":"remove","path":"/subjects/0"}]'
      kubectl delete clusterrolebinding quarter-end
      kubectl -n ledger create role log-reader --verb=get --resource=pods,pods/log
      kubectl -n ledger create rolebinding log-reader --role=log-reader --serviceaccount=tools:log-shipper
  - fails: The user who left has no rights
    script: |
      kubectl -n ledger patch rolebinding accountants --type=json -p '[{"op":"remove","path":"/subjects/0"}]'
