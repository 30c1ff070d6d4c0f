title: Take away a right that was never meant
topic: rbac
difficulty: 3
minutes: 7
params:
  namespace: [orders, reports]
task: |
  An audit found that ServiceAccount `exporter` in namespace `__namespace__` can read the Secrets of that namespace. Remove that access.

  The account must still be able to `get` and `list` Pods and ConfigMaps there, and user `lena` must keep her right to read those Secrets. Nobody may gain a right.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create serviceaccount exporter
  kubectl -n __namespace__ create role exporter --verb=get,list --resource=pods,configmaps
  kubectl -n __namespace__ create rolebinding exporter --role=exporter --serviceaccount=__namespace__:exporter
  kubectl -n __namespace__ create role keyholder --verb=get,list --resource=secrets
  kubectl -n __namespace__ create rolebinding on-call --role=keyholder --user=lena
  kubectl -n __namespace__ create rolebinding support --clusterrole=view --group=support
causes:
  - name: shared-binding
    setup: kubectl -n __namespace__ set subject rolebinding on-call --serviceaccount=__namespace__:exporter
    solution: |
      kubectl -n __namespace__ get rolebindings -o wide
      kubectl -n __namespace__ patch rolebinding on-call -p '{"subjects":[{"kind":"User","name":"lena"}]}'
    explanation: The account had been added to the binding `on-call`, which Lena needs.
    right:
      - |
        kubectl -n __namespace__ delete rolebinding on-call
        kubectl -n __namespace__ create rolebinding lena --role=keyholder --user=lena
    walkthrough:
      - look: k get rolebindings,clusterrolebindings -o wide | grep __namespace__
        tells: on-call Role/keyholder ... lena __namespace__/exporter
        note: The account shares this binding with Lena, so the binding must stay.
      - fix: k edit rolebinding on-call
        note: Remove only the account.
        edit:
          at:
            - "subjects:"
            - "- kind: ServiceAccount"
          remove: true
  - name: group-of-accounts
    setup: |
      kubectl create clusterrole metrics-helper --verb=get,list --resource=secrets
      kubectl create clusterrolebinding metrics-helper --clusterrole=metrics-helper --group=system:serviceaccounts:__namespace__
    solution: |
      kubectl get clusterrolebindings -o wide | grep __namespace__
      kubectl delete clusterrolebinding metrics-helper
    explanation: A ClusterRoleBinding named the group `system:serviceaccounts:__namespace__`, to which every account of the namespace belongs.
    right:
      - kubectl delete clusterrole metrics-helper
    walkthrough:
      - look: k get rolebindings,clusterrolebindings -o wide | grep __namespace__
        tells: metrics-helper ... system:serviceaccounts:__namespace__
        note: Every account of the namespace is in this group.
      - look: k describe clusterrole metrics-helper
        tells: secrets
        note: Its role grants nothing but the Secrets.
      - fix: k delete clusterrolebinding metrics-helper
        note: Remove the binding.
  - name: wildcard
    setup: |
      kubectl -n __namespace__ patch role exporter -p '{"rules":[{"apiGroups":[""],"resources":["*"],"verbs":["get","list"]}]}'
    solution: |
      kubectl -n __namespace__ describe role exporter
      kubectl -n __namespace__ patch role exporter --type=json -p '[{"op":"replace","path":"/rules/0/resources","value":["pods","configmaps"]}]'
    explanation: The account's own Role had `*` for its resources.
    right:
      - kubectl -n __namespace__ create role exporter --verb=get,list --resource=pods,cm --dry-run=client -o yaml | kubectl replace -f -
    walkthrough:
      - look: k get rolebindings,clusterrolebindings -o wide | grep __namespace__
        tells: exporter Role/exporter
        note: This is the only binding of the account.
      - look: k describe role exporter
        tells: "* [] [] [get list]"
        note: The star covers Secrets too.
      - fix: k edit role exporter
        note: RBAC cannot deny, so list what is allowed.
        edit:
          at:
            - "rules:"
            - "resources:"
          becomes: |
            resources:
            - pods
            - configmaps
checks:
  - title: The account cannot read Secrets
    points: 4
    access: {as: "system:serviceaccount:__namespace__:exporter", cannot: "get,list,watch secrets in __namespace__"}
  - title: It still reads Pods and ConfigMaps
    penalty: 3
    all:
      - exists: {of: serviceaccount/exporter, namespace: __namespace__}
      - access: {as: "system:serviceaccount:__namespace__:exporter", can: "get,list pods,configmaps in __namespace__"}
  - title: Lena still reads Secrets
    penalty: 3
    access: {as: lena, can: "get,list secrets in __namespace__"}
  - title: Nobody gains a right
    penalty: 2
    nobodyGains: {}
hints:
  - RBAC has no deny. Find what grants the right, and narrow that.
  - "`kubectl get rolebindings,clusterrolebindings -n __namespace__ -o wide` shows subjects. Look for the account, and for its groups."
  - "Check with `kubectl auth can-i list secrets -n __namespace__ --as system:serviceaccount:__namespace__:exporter`."
explanation: |
  Rights only add up, so the one way to take one away is to change the binding or role that gives it. An account is reached by its own name, and by the groups `system:serviceaccounts` and `system:serviceaccounts:NAMESPACE`.

  Read: https://kubernetes.io/docs/concepts/security/rbac-good-practices/
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - steps: cause
  - verify: k auth can-i get secrets --as=system:serviceaccount:__namespace__:exporter
    tells: "no"
    note: The account has lost the right.
  - verify: k auth can-i get secrets --as=lena
    tells: "yes"
    note: Lena has kept hers.
wrong:
  - fails: It still reads Pods and ConfigMaps
    script: kubectl -n __namespace__ delete rolebinding exporter
  - fails: Lena still reads Secrets
    script: kubectl -n __namespace__ delete role keyholder
