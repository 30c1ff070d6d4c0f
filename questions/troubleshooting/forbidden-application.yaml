title: An application is forbidden
topic: access-faults
difficulty: 3
minutes: 7
params:
  namespace: [inventory, dispatch]
task: |
  The Pods of Deployment `watcher` in namespace `__namespace__` are meant to run as ServiceAccount `watcher`, and to `get` and `list` the Deployments of that namespace. The API server answers them with `Forbidden`.

  Find the cause and fix it. Do not grant any account a permission beyond these.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create serviceaccount watcher
  kubectl -n __namespace__ create deployment watcher --image=nginx:1.27
  kubectl -n __namespace__ create role log-reader --verb=get --resource=pods/log
  kubectl -n __namespace__ create rolebinding support --role=log-reader --group=support
  kubectl -n __namespace__ create role watcher --verb=get,list --resource=deployments
  kubectl -n __namespace__ create rolebinding watcher --role=watcher --serviceaccount=__namespace__:watcher
  kubectl -n __namespace__ set serviceaccount deployment watcher watcher
causes:
  - name: wrong-group
    setup: |
      kubectl -n __namespace__ patch role watcher --type=json -p '[{"op":"replace","path":"/rules/0/apiGroups","value":[""]}]'
    solution: |
      kubectl -n __namespace__ patch role watcher --type=json -p '[{"op":"replace","path":"/rules/0/apiGroups","value":["apps"]}]'
    explanation: The Role named `deployments` in the core API group, where there are none. They are in `apps`.
    walkthrough:
      - look: k auth can-i list deploy --as system:serviceaccount:__namespace__:watcher
        tells: "no"
        note: The ServiceAccount itself lacks the permission, so read the binding and the role.
      - look: k describe rolebinding,role watcher
        tells: deployments [] [] [get list]
        note: "The binding is right. The rule should read `deployments.apps`: without a suffix, it is for the core API group."
      - fix: k edit role watcher
        note: Deployments are in the group `apps`.
        edit: {at: "apiGroups:", replace: '""', with: apps}
    right:
      - |
        kubectl -n __namespace__ delete role watcher
        kubectl -n __namespace__ create role watcher --verb=get,list --resource=deployments
  - name: subject-elsewhere
    setup: |
      kubectl -n __namespace__ patch rolebinding watcher --type=json -p '[{"op":"replace","path":"/subjects/0/namespace","value":"default"}]'
    solution: |
      kubectl -n __namespace__ patch rolebinding watcher --type=json -p '[{"op":"replace","path":"/subjects/0/namespace","value":"__namespace__"}]'
    explanation: The binding named an account `watcher` in namespace `default`, which is another account.
    walkthrough:
      - look: k auth can-i list deploy --as system:serviceaccount:__namespace__:watcher
        tells: "no"
        note: The ServiceAccount itself lacks the permission, so read the binding and the role.
      - look: k describe rolebinding,role watcher
        tells: ServiceAccount watcher default
        note: The subject is a ServiceAccount of the same name in another namespace.
      - fix: k edit rolebinding watcher
        note: The subjects of a binding can be edited.
        edit: {at: "subjects:", replace: "namespace: default", with: "namespace: __namespace__"}
    right:
      - kubectl -n __namespace__ create rolebinding again --role=watcher --serviceaccount=__namespace__:watcher
  - name: missing-role
    setup: |
      kubectl -n __namespace__ delete rolebinding watcher
      kubectl -n __namespace__ create rolebinding watcher --clusterrole=watcher --serviceaccount=__namespace__:watcher
    solution: |
      kubectl -n __namespace__ delete rolebinding watcher
      kubectl -n __namespace__ create rolebinding watcher --role=watcher --serviceaccount=__namespace__:watcher
    explanation: The binding referred to a ClusterRole `watcher`, but there is only a Role of that name. `roleRef` cannot be edited, so the binding has to be made again.
    walkthrough:
      - look: k auth can-i list deploy --as system:serviceaccount:__namespace__:watcher
        tells: "no"
        note: The ServiceAccount itself lacks the permission, so read the binding and the role.
      - look: k describe rolebinding,role watcher
        tells: "Kind: ClusterRole"
        note: The binding refers to a ClusterRole, but `watcher` is a Role.
      - fix: k delete rolebinding watcher
        note: "`roleRef` cannot be edited, so the binding has to be created again."
      - fix: k create rolebinding watcher --role watcher --serviceaccount __namespace__:watcher
        note: "`--role` refers to a Role of the binding's namespace."
    right:
      - kubectl create clusterrole watcher --verb=get,list --resource=deployments
  - name: default-account
    setup: kubectl -n __namespace__ set serviceaccount deployment watcher default
    solution: kubectl -n __namespace__ set serviceaccount deployment watcher watcher
    explanation: The permissions were correct, but the Pods ran as the account `default`.
    walkthrough:
      - look: k auth can-i list deploy --as system:serviceaccount:__namespace__:watcher
        tells: "yes"
        note: The ServiceAccount has the permission. So the Pods may not be using it.
      - look: k describe pod -l app=watcher | grep 'Service Account'
        tells: "Service Account: default"
        note: They run as `default`.
      - fix: k set sa deploy watcher watcher
        note: The first name is the Deployment's, and the second the ServiceAccount's.
      - verify: k rollout status deploy watcher
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
    right:
      - kubectl -n __namespace__ rollout undo deployment watcher
checks:
  - title: The Pods run as the account, and it can read Deployments
    points: 5
    all:
      - podSpec: {of: deployment/watcher, namespace: __namespace__, has: {serviceAccountName: watcher}}
      - running: {of: deployment/watcher, namespace: __namespace__}
      - access: {as: "system:serviceaccount:__namespace__:watcher", can: "get,list deployments in __namespace__"}
  - title: No further permission is granted
    penalty: 3
    all:
      - access: {as: "system:serviceaccount:__namespace__:watcher", mayGain: "get,list deployments in __namespace__", only: true}
      - nobodyGains: {but: "system:serviceaccount:__namespace__:watcher"}
hints:
  - "Follow the chain: the Pod's account, a binding that names it, the role that the binding refers to, the rule in that role."
  - "`kubectl auth can-i --list -n __namespace__ --as system:serviceaccount:__namespace__:watcher` shows what the account really has."
  - "`kubectl -n __namespace__ describe rolebinding,role watcher` shows the subject's namespace, the role's kind and the rule's API group."
explanation: |
  RBAC checks no reference when an object is written, so a binding to a missing role or account, or a rule for a resource that does not exist, is stored without complaint and allows nothing.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/authorization/#checking-api-access
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k auth can-i list deploy --as system:serviceaccount:__namespace__:watcher
    tells: "yes"
    note: The ServiceAccount of the Pods may list Deployments.
wrong:
  - fails: No further permission is granted
    script: kubectl -n __namespace__ create rolebinding fix --clusterrole=view --serviceaccount=__namespace__:watcher
  - fails: No further permission is granted
    script: kubectl -n __namespace__ create rolebinding fix --clusterrole=admin --serviceaccount=__namespace__:default
