title: An application is forbidden
topic: access-faults
difficulty: 3
minutes: 7
params:
  namespace: [inventory, dispatch]
task: |
  The Pods of Deployment `watcher` in namespace `__namespace__` are meant to run as ServiceAccount `watcher`, and to `get` and `list` the Deployments of that namespace. The API server answers them with `Forbidden`.

  Find the cause and mend it. No account may end up with any further right.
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
    right:
      - kubectl create clusterrole watcher --verb=get,list --resource=deployments
  - name: default-account
    setup: kubectl -n __namespace__ set serviceaccount deployment watcher default
    solution: kubectl -n __namespace__ set serviceaccount deployment watcher watcher
    explanation: The rights were in order, but the Pods ran as the account `default`.
    right:
      - kubectl -n __namespace__ rollout undo deployment watcher
checks:
  - title: The Pods run as the account, and it can read Deployments
    points: 5
    all:
      - podSpec: {of: deployment/watcher, namespace: __namespace__, has: {serviceAccountName: watcher}}
      - running: {of: deployment/watcher, namespace: __namespace__}
      - access: {as: "system:serviceaccount:__namespace__:watcher", can: "get,list deployments in __namespace__"}
  - title: No further right is given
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
wrong:
  - fails: No further right is given
    script: kubectl -n __namespace__ create rolebinding fix --clusterrole=view --serviceaccount=__namespace__:watcher
  - fails: No further right is given
    script: kubectl -n __namespace__ create rolebinding fix --clusterrole=admin --serviceaccount=__namespace__:default
