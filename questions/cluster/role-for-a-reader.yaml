title: Let a user read Pods
topic: rbac
difficulty: 1
minutes: 3
params:
  user: [dana, omar, yuki]
  namespace: [billing, search, media]
task: |
  In namespace `__namespace__`, create Role `pod-reader` and RoleBinding `pod-reader` so that user `__user__` can `get`, `list` and `watch` Pods there.

  Grant nothing more, to `__user__` or to anyone else.
setup: |
  kubectl create namespace __namespace__
checks:
  - title: The RoleBinding refers to the Role
    points: 1
    all:
      - exists: {of: role/pod-reader, namespace: __namespace__}
      - fields: {of: rolebinding/pod-reader, namespace: __namespace__, has: {roleRef: {kind: Role, name: pod-reader}}}
  - title: The user can read Pods
    points: 2
    access: {as: __user__, can: "get,list,watch pods in __namespace__"}
  - title: The user can do nothing more
    points: 1
    access: {as: __user__, can: "get,list,watch pods in __namespace__", only: true}
  - title: Nobody else gains a right
    penalty: 2
    nobodyGains: {but: user __user__}
hints:
  - A Role lists what may be done, and a RoleBinding says by whom. Both live in a namespace.
  - "`kubectl create role` and `kubectl create rolebinding` need no YAML."
  - "`kubectl create role pod-reader --verb=... --resource=pods`, then bind it with `--role` and `--user`."
solution: |
  kubectl -n __namespace__ create role pod-reader --verb=get,list,watch --resource=pods
  kubectl -n __namespace__ create rolebinding pod-reader --role=pod-reader --user=__user__
explanation: |
  Users are not objects: the name in the binding is all there is, so a typo in it is never refused. Test the result with `kubectl auth can-i list pods -n __namespace__ --as __user__`.

  The usual slip is to leave out `-n` on one of the two commands. A RoleBinding looks for its Role in its own namespace only.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
walkthrough:
  - look: k -n __namespace__ auth can-i list pods --as=__user__
    tells: "no"
    note: The user has no such right yet. A user is only a name, and needs no object.
  - fix: k -n __namespace__ create role pod-reader --verb=get,list,watch --resource=pods
    note: The Role says what is allowed.
  - fix: k -n __namespace__ create rolebinding pod-reader --role=pod-reader --user=__user__
    note: The binding says who has it.
  - verify: k -n __namespace__ auth can-i list pods --as=__user__
    tells: "yes"
    note: Now the right holds.
right:
  - |
    kubectl apply -n __namespace__ -f - <<EOF
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: pod-reader}
    rules:
    - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    - {apiGroups: ["", apps], resources: [pods], verbs: [get]}
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: pod-reader}
    roleRef: {kind: Role, name: pod-reader}
    subjects: [{kind: User, name: __user__}]
    EOF
wrong:
  - fails: The user can do nothing more
    script: |
      kubectl -n __namespace__ create role pod-reader --verb='*' --resource=pods
      kubectl -n __namespace__ create rolebinding pod-reader --role=pod-reader --user=__user__
  - fails: The user can read Pods
    script: |
      kubectl create role pod-reader --verb=get,list,watch --resource=pods
      kubectl -n __namespace__ create rolebinding pod-reader --role=pod-reader --user=__user__
