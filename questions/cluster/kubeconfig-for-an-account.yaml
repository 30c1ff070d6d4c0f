title: Write a kubeconfig for a ServiceAccount
topic: kubeconfig
difficulty: 3
minutes: 8
params:
  namespace: [monitoring, backup]
task: |
  A tool outside the cluster needs to act as ServiceAccount `agent` in namespace `__namespace__`.

  Write a kubeconfig for it to `/home/student/agent.conf`. Its current context must reach this cluster, sign in as that account with a token, and use `__namespace__` by default.

  The file will be handed over, so it must not hold the administrator's credentials. Your own kubeconfig must keep working as it does now.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create serviceaccount agent
  kubectl -n __namespace__ create rolebinding agent --clusterrole=view --serviceaccount=__namespace__:agent
checks:
  - title: It signs in as the account
    points: 3
    kubeconfig: {path: /home/student/agent.conf, user: "system:serviceaccount:__namespace__:agent"}
  - title: It uses the namespace by default
    points: 1
    kubeconfig: {path: /home/student/agent.conf, user: "system:serviceaccount:__namespace__:agent", namespace: __namespace__}
  - title: It holds a token, and no key of the administrator
    points: 2
    file: {path: /home/student/agent.conf, contains: token, lacks: client-key}
  - title: Your own kubeconfig is as it was
    penalty: 3
    kubeconfig: {path: /home/student/.kube/config, user: kubernetes-admin, namespace: default}
hints:
  - A kubeconfig needs a cluster, a user and a context that joins them. `kubectl config` can build each in another file.
  - "`kubectl create token agent` prints a token. The cluster's authority is `/etc/kubernetes/pki/ca.crt`, and `kubectl cluster-info` shows the server."
  - "With `--kubeconfig agent.conf`: `set-cluster`, `set-credentials --token`, `set-context`, `use-context`."
solution: |
  server=$(kubectl config view -o jsonpath='{.clusters[0].cluster.server}')
  token=$(kubectl -n __namespace__ create token agent --duration=24h)
  kubectl --kubeconfig agent.conf config set-cluster kubernetes --server=$server --certificate-authority=/etc/kubernetes/pki/ca.crt --embed-certs
  kubectl --kubeconfig agent.conf config set-credentials agent --token=$token
  kubectl --kubeconfig agent.conf config set-context agent --cluster=kubernetes --user=agent --namespace=__namespace__
  kubectl --kubeconfig agent.conf config use-context agent
explanation: |
  `kubectl create token` gives a token that expires, after an hour by default. For one that lasts, create a Secret of type `kubernetes.io/service-account-token`.

  The trap is to copy your own file and add the token to its user: where a client certificate is present the API server goes by that, and the tool would be the administrator.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
walkthrough:
  - look: k config view | grep server
    tells: "server: https://"
    keeps:
      server: https://\S+
    note: The new file needs this address.
  - fix: k --kubeconfig agent.conf config set-cluster kubernetes --server=<server> --certificate-authority=/etc/kubernetes/pki/ca.crt --embed-certs
    note: With `--kubeconfig`, your own file stays as it is. Embed the authority, since the file will leave this host.
  - fix: k --kubeconfig agent.conf config set-credentials agent --token=$(k -n __namespace__ create token agent --duration=24h)
    note: An account has no token until you ask for one.
  - fix: k --kubeconfig agent.conf config set-context agent --cluster=kubernetes --user=agent --namespace=__namespace__
    note: A context ties the two together.
  - fix: k --kubeconfig agent.conf config use-context agent
    note: Make it the current one.
  - verify: k --kubeconfig agent.conf auth whoami
    tells: system:serviceaccount:__namespace__:agent
    note: The file signs in as the account.
right:
  - |
    cp .kube/config agent.conf
    token=$(kubectl -n __namespace__ create token agent)
    export KUBECONFIG=~/agent.conf
    kubectl config delete-user kubernetes-admin
    kubectl config set-credentials agent --token=$token
    kubectl config set-context --current --user=agent --namespace=__namespace__
wrong:
  - fails: [It signs in as the account, "It holds a token, and no key of the administrator"]
    script: |
      cp .kube/config agent.conf
      kubectl --kubeconfig agent.conf config set-credentials kubernetes-admin --token=$(kubectl -n __namespace__ create token agent)
  - fails: Your own kubeconfig is as it was
    script: |
      kubectl config set-credentials agent --token=$(kubectl -n __namespace__ create token agent)
      kubectl config set-context --current --user=agent
