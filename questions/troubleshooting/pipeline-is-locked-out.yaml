title: A pipeline cannot deploy
topic: access-faults
hard: true
difficulty: 3
minutes: 10
params:
  namespace: [checkout, catalog]
task: |
  A pipeline uses the kubeconfig `/home/student/ci/config`, and every command that it runs fails. It should act as ServiceAccount `deployer` of namespace `ci`.

  1. Fix the file, so that its current context authenticates as that ServiceAccount and has `__namespace__` as its default namespace.
  2. In namespace `__namespace__`, the ServiceAccount must be able to `get`, `list` and `patch` Deployments, and to `get` Pods and their logs. Grant it nothing more.
  3. An audit found that the ServiceAccount can read Secrets in all namespaces. Remove that permission from it.

  Every other user and ServiceAccount must keep exactly the permissions that it has.
setup: |
  kubectl create namespace ci
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment web --image=nginx:1.27
  kubectl -n ci create serviceaccount deployer
  kubectl -n ci create serviceaccount backup
  mkdir ci
  kubectl --kubeconfig ci/config config set-cluster main --server=https://192.0.2.10:6443 --certificate-authority=/etc/kubernetes/pki/ca.crt
  kubectl --kubeconfig ci/config config set-credentials deployer --token=$(kubectl -n ci create token deployer --duration=720h)
  kubectl --kubeconfig ci/config config set-context pipeline --cluster=main --user=deployer --namespace=ci
  kubectl --kubeconfig ci/config config use-context pipeline
  kubectl -n ci delete serviceaccount deployer
  kubectl -n ci create serviceaccount deployer
  kubectl -n __namespace__ apply -f - <<EOF
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: release}
  rules:
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list, patch]}
  - {apiGroups: [""], resources: [pods, pods/logs], verbs: [get]}
  EOF
  kubectl -n __namespace__ create rolebinding release --role=release --serviceaccount=__namespace__:deployer --dry-run=client -o yaml | sed '$s/__namespace__/cd/' | kubectl create -f -
  kubectl create clusterrole vault-sync --verb=get,list --resource=secrets
  kubectl create clusterrolebinding nightly-jobs --clusterrole=vault-sync --serviceaccount=ci:backup --serviceaccount=ci:deployer
checks:
  - title: The kubeconfig authenticates as the ServiceAccount
    points: 2
    kubeconfig: {path: /home/student/ci/config, user: "system:serviceaccount:ci:deployer"}
  - title: Its default namespace is __namespace__
    points: 1
    any:
      - kubeconfig: {path: /home/student/ci/config, user: "system:serviceaccount:ci:deployer", namespace: __namespace__}
      - document: {path: /home/student/ci/config, has: {current-context: pipeline, contexts: [{name: pipeline, context: {namespace: __namespace__}}]}}
  - title: The ServiceAccount can work with Deployments
    points: 2
    access: {as: "system:serviceaccount:ci:deployer", can: "get,list,patch deployments in __namespace__"}
  - title: It can read Pods and their logs
    points: 1
    access: {as: "system:serviceaccount:ci:deployer", can: "get pods,pods/log in __namespace__"}
  - title: It cannot read Secrets
    points: 2
    access: {as: "system:serviceaccount:ci:deployer", cannot: ["get,list secrets in kube-system", "get,list secrets in __namespace__", "get,list secrets in ci"]}
  - title: Nobody gains or loses any other permission
    penalty: 4
    all:
      - access: {as: "system:serviceaccount:ci:deployer", only: true, mayGain: ["get,list,patch deployments in __namespace__", "get pods,pods/log,pods/logs in __namespace__"]}
      - access: {as: "system:serviceaccount:ci:backup", can: "get,list secrets"}
      - nobodyGains: {but: ["system:serviceaccount:ci:deployer", "system:serviceaccount:cd:deployer"]}
hints:
  - "`Unauthorized` is about the token, and `Forbidden` about RBAC. A token dies with the ServiceAccount that it was made for."
  - "`kubectl get rolebindings,clusterrolebindings -A -o wide | grep deployer` shows every binding that names an account of that name."
  - Use `kubectl create token`, and `config set-credentials`. Check the subject's namespace and the name of the subresource. Another account shares the binding for Secrets.
solution: |
  kubectl --kubeconfig ci/config config set-credentials deployer --token=$(kubectl -n ci create token deployer --duration=720h)
  kubectl --kubeconfig ci/config config set-context --current --namespace=__namespace__
  kubectl -n __namespace__ patch rolebinding release --type=json -p '[{"op":"replace","path":"/subjects/0/namespace","value":"ci"}]'
  kubectl -n __namespace__ get role release -o yaml | sed 's,pods/logs,pods/log,' | kubectl replace -f -
  kubectl patch clusterrolebinding nightly-jobs --type=json -p '[{"op":"remove","path":"/subjects/1"}]'
explanation: |
  The ServiceAccount had been recreated, and a token is bound to the uid of the old one. The RoleBinding named an account in a namespace that does not exist, and the Role had `pods/logs` for `pods/log`; RBAC stores both without complaint.

  RBAC has no rule that denies, so a permission is removed by taking the subject out of the binding. Deleting the binding would also have taken it from `backup`.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
walkthrough:
  - look: k --kubeconfig ci/config get pods
    tells: logged in
    note: The server is reached, and does not accept the token.
  - fix: k --kubeconfig ci/config config set-credentials deployer --token $(k -n ci create token deployer --duration 720h)
    note: Put a new token in the file. Without `--duration`, it would last an hour.
  - fix: k --kubeconfig ci/config config set-context --current --namespace __namespace__
    note: The default namespace is a part of the context.
  - look: k get rolebindings,clusterrolebindings -A -o wide | grep deployer
    tells: cd/deployer
    note: The RoleBinding names the wrong namespace. The ClusterRoleBinding is shared with `ci/backup`.
  - fix: k -n __namespace__ edit rolebinding release
    note: Correct the subject's namespace.
    edit: {at: "subjects:", replace: "namespace: cd", with: "namespace: ci"}
  - look: k -n __namespace__ describe role release
    tells: pods/logs
    note: The subresource is called `pods/log`.
  - fix: k -n __namespace__ edit role release
    note: Correct its name.
    edit: {at: "rules:", replace: pods/logs, with: pods/log}
  - fix: k edit clusterrolebinding nightly-jobs
    note: Remove only the subject `deployer`.
    edit: {at: ["subjects:", "name: backup", "- kind: ServiceAccount"], remove: true}
  - verify: k --kubeconfig ci/config auth can-i --list | grep -E 'deployments|pods|secrets'
    tells: pods/log
    note: Asked with the pipeline's own file, this tests the token, the namespace and the permissions at once. Secrets are not listed.
right:
  - |
    kubectl --kubeconfig ci/config config set-credentials fresh --token=$(kubectl -n ci create token deployer)
    kubectl --kubeconfig ci/config config set-context new --cluster=main --user=fresh --namespace=__namespace__
    kubectl --kubeconfig ci/config config use-context new
    kubectl -n __namespace__ create role logs --verb=get --resource=pods/log
    for role in logs release; do kubectl -n __namespace__ create rolebinding ci-$role --role=$role --serviceaccount=ci:deployer; done
    kubectl delete clusterrolebinding nightly-jobs
    kubectl create clusterrolebinding backup --clusterrole=vault-sync --serviceaccount=ci:backup
wrong:
  - fails: Nobody gains or loses any other permission
    script: kubectl delete clusterrolebinding nightly-jobs
  - fails: [The kubeconfig authenticates as the ServiceAccount, Nobody gains or loses any other permission]
    script: |
      cp .kube/config ci/config
      kubectl -n __namespace__ create rolebinding ci --clusterrole=edit --serviceaccount=ci:deployer
