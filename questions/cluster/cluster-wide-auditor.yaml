title: Let a group see nodes and volumes
topic: cluster-roles
difficulty: 2
minutes: 4
params:
  group: [auditors, capacity]
  role: [inventory, hardware-viewer]
task: |
  Members of the group `__group__` must be able to `get` and `list` Nodes, PersistentVolumes and StorageClasses, and nothing more.

  Grant this through a ClusterRole named `__role__`. Nobody else may gain a right.
checks:
  - title: The ClusterRole is bound to the group
    points: 1
    all:
      - exists: {of: clusterrole/__role__}
      - count: {kind: clusterrolebindings, where: {roleRef: {name: __role__}, subjects: [{kind: Group, name: __group__}]}, is: {$atLeast: 1}}
  - title: The group can read Nodes and PersistentVolumes
    points: 2
    access: {as: any-member, groups: __group__, can: "get,list nodes,persistentvolumes"}
  - title: The group can read StorageClasses
    points: 1
    access: {as: any-member, groups: __group__, can: "get,list storageclasses"}
  - title: The group can do nothing more
    penalty: 2
    access: {as: any-member, groups: __group__, mayGain: "get,list nodes,persistentvolumes,storageclasses", only: true}
  - title: Nobody else gains a right
    penalty: 2
    nobodyGains: {but: group __group__}
hints:
  - None of these kinds lives in a namespace. Which binding reaches them?
  - A RoleBinding cannot grant them, even when it refers to a ClusterRole.
  - "`kubectl create clusterrolebinding NAME --clusterrole=__role__ --group=__group__`"
solution: |
  kubectl create clusterrole __role__ --verb=get,list --resource=nodes,pv,sc
  kubectl create clusterrolebinding __role__ --clusterrole=__role__ --group=__group__
explanation: |
  The binding decides the reach. A RoleBinding to a ClusterRole grants its rules in one namespace, where nodes and volumes are not; only a ClusterRoleBinding reaches them.

  To test a group you need some user too: `kubectl auth can-i list nodes --as anyone --as-group __group__`.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#rolebinding-and-clusterrolebinding
walkthrough:
  - look: k api-resources | grep -E '^(nodes|persistentvolumes|storageclasses) '
    tells: storage.k8s.io/v1 false
    note: These belong to no namespace, so only a ClusterRoleBinding can grant them.
  - fix: k create clusterrole __role__ --verb=get,list --resource=nodes,pv,sc
    note: The generator works out the API group of each.
  - fix: k create clusterrolebinding __role__ --clusterrole=__role__ --group=__group__
    note: The subject is a group, not a user.
  - verify: k auth can-i list sc --as=anyone --as-group=__group__
    tells: "yes"
    note: A member can list them.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: __role__}
    rules:
    - {apiGroups: ["", storage.k8s.io], resources: [nodes, persistentvolumes, storageclasses], verbs: [get, list]}
    EOF
    kubectl create clusterrolebinding read --clusterrole=__role__ --group=__group__
wrong:
  - fails: The group can read StorageClasses
    script: |
      kubectl create -f - <<< '{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":"__role__"},"rules":[{"apiGroups":[""],"resources":["nodes","persistentvolumes","storageclasses"],"verbs":["get","list"]}]}'
      kubectl create clusterrolebinding __role__ --clusterrole=__role__ --group=__group__
  - fails: Nobody else gains a right
    script: |
      kubectl create clusterrole __role__ --verb=get,list --resource=nodes,pv,sc
      kubectl create clusterrolebinding __role__ --clusterrole=__role__ --group=__group__ --user=__group__
  - fails: [The group can read Nodes and PersistentVolumes, The group can read StorageClasses]
    script: |
      kubectl create clusterrole __role__ --verb=get,list --resource=nodes,pv,sc
      kubectl create rolebinding __role__ --clusterrole=__role__ --group=__group__
  - fails: The group can do nothing more
    script: |
      kubectl create clusterrole __role__ --verb=get,list --resource=nodes,pv,sc,secrets
      kubectl create clusterrolebinding __role__ --clusterrole=__role__ --group=__group__
