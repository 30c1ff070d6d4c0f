title: Reuse one role in some namespaces
topic: cluster-roles
difficulty: 3
minutes: 7
params:
  team: [{user: priya, label: red}, {user: marco, label: blue}]
task: |
  Create a single ClusterRole `workload-operator` that allows `get`, `list` and `delete` on Pods, `get` on Pod logs, and `update` on the scale of Deployments.

  User `__team.user__` must have these rights in every namespace that is now labelled `team=__team.label__`, and no rights in any other. Grant nothing more, to that user or to anyone else.
setup: |
  for name in alpha beta gamma delta; do kubectl create namespace $name; done
  kubectl label namespace alpha gamma team=__team.label__
  kubectl label namespace beta team=green
  kubectl -n alpha create deployment api --image=nginx:1.27
  kubectl -n beta create rolebinding readers --clusterrole=view --group=support
checks:
  - title: The ClusterRole is what grants the rights
    points: 1
    all:
      - count: {kind: rolebindings, namespace: alpha, where: {roleRef: {kind: ClusterRole, name: workload-operator}}, is: {$atLeast: 1}}
      - count: {kind: rolebindings, namespace: gamma, where: {roleRef: {kind: ClusterRole, name: workload-operator}}, is: {$atLeast: 1}}
  - title: The user can manage Pods in the team's namespaces
    points: 2
    access: {as: __team.user__, can: ["get,list,delete pods in alpha", "get,list,delete pods in gamma"]}
  - title: The user can read logs and scale there
    points: 2
    access: {as: __team.user__, can: [get pods/log in alpha, get pods/log in gamma, update deployments/scale in alpha, update deployments/scale in gamma]}
  - title: The user has nothing more
    points: 2
    access:
      as: __team.user__
      can:
        - get,list,delete pods in alpha
        - get,list,delete pods in gamma
        - get pods/log in alpha
        - get pods/log in gamma
        - update deployments/scale in alpha
        - update deployments/scale in gamma
      only: true
  - title: Nobody else gains a right
    penalty: 4
    nobodyGains: {but: user __team.user__}
hints:
  - RBAC cannot select namespaces by label. Look them up, and bind in each.
  - Logs and scale are subresources, written with a slash in a rule's `resources`.
  - "`kubectl -n NAMESPACE create rolebinding NAME --clusterrole=workload-operator --user=__team.user__`"
solution: |
  kubectl apply -f - <<EOF
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: workload-operator}
  rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list, delete]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments/scale], verbs: [update]}
  EOF
  kubectl get namespaces -l team=__team.label__
  kubectl -n alpha create rolebinding workload-operator --clusterrole=workload-operator --user=__team.user__
  kubectl -n gamma create rolebinding workload-operator --clusterrole=workload-operator --user=__team.user__
explanation: |
  A ClusterRole is only a list of rules. Bound by a RoleBinding it applies in that one namespace, which is how one definition serves many. A ClusterRoleBinding would grant it everywhere.

  A right on `pods` does not include `pods/log`, and a right on `deployments` does not include `deployments/scale`.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#referring-to-resources
walkthrough:
  - look: k get ns -l team=__team.label__
    tells: gamma
    note: The rights are wanted in `alpha` and `gamma`.
  - fix: k create clusterrole workload-operator --verb=get,list,delete --resource=pods --dry-run=client -o yaml > role.yaml
    note: The generator gives every resource the same verbs, so it can write only the first rule.
  - fix: vim role.yaml
    note: Logs and scale are subresources, named after a slash.
    edit:
      at: "rules:"
      under: |
        - apiGroups: [""]
          resources: [pods/log]
          verbs: [get]
        - apiGroups: [apps]
          resources: [deployments/scale]
          verbs: [update]
  - fix: k apply -f role.yaml
    note: Create it from the file.
  - fix: k -n alpha create rolebinding workload-operator --clusterrole=workload-operator --user=__team.user__
    note: A RoleBinding grants a ClusterRole in its own namespace only.
  - fix: k -n gamma create rolebinding workload-operator --clusterrole=workload-operator --user=__team.user__
    note: Make one in each.
  - verify: k -n gamma auth can-i update deploy --subresource=scale --as=__team.user__
    tells: "yes"
    note: The right holds here.
  - verify: k -n beta auth can-i list pods --as=__team.user__
    tells: "no"
    note: It does not hold elsewhere.
right:
  - |
    kubectl create clusterrole workload-operator --verb=get --resource=pods,pods/log
    kubectl patch clusterrole workload-operator --type=json -p '[{"op":"add","path":"/rules/-","value":{"apiGroups":[""],"resources":["pods"],"verbs":["list","delete"]}},{"op":"add","path":"/rules/-","value":{"apiGroups":["apps"],"resources":["deployments/scale"],"verbs":["update"]}}]'
    for n in $(kubectl get ns -l team=__team.label__ -o jsonpath='{.items[*].metadata.name}'); do kubectl -n $n create rolebinding ops --clusterrole=workload-operator --user=__team.user__; done
wrong:
  - fails: The user has nothing more
    script: |
      kubectl create clusterrole workload-operator --verb=get,list,delete,update --resource=pods,pods/log,deployments/scale
      kubectl create clusterrolebinding ops --clusterrole=workload-operator --user=__team.user__
  - fails: The user can read logs and scale there
    script: |
      kubectl create clusterrole workload-operator --verb=get,list,delete --resource=pods
      for n in alpha gamma; do kubectl -n $n create rolebinding ops --clusterrole=workload-operator --user=__team.user__; done
