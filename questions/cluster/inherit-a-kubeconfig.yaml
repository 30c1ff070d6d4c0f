title: Repair and tidy an inherited kubeconfig
topic: kubeconfig
hard: true
difficulty: 3
minutes: 9
params:
  namespace: [delivery, shipping]
  owner: [t.okafor, l.brandt]
task: |
  `/home/student/team.conf` is a kubeconfig that a team has handed over. Change only that file.

  1. Its context `release` must reach this cluster, and sign in with a valid token as the only ServiceAccount named `releaser`. Its default namespace must be that of the account.
  2. Make `release` the current context.
  3. The cluster at `https://198.51.100.9:6443` was shut down. Delete every context that uses it, and keep the others.
  4. The user entry `support` holds a client certificate. Write the user name that this certificate stands for to `/home/student/owner.txt`.
setup: |
  kubectl create namespace __namespace__
  kubectl create namespace staging
  kubectl -n __namespace__ create serviceaccount releaser
  kubectl -n __namespace__ create rolebinding releaser --clusterrole=view --serviceaccount=__namespace__:releaser
  kubectl -n staging create serviceaccount release
  export KUBECONFIG=/home/student/team.conf
  openssl req -x509 -newkey rsa:2048 -nodes -keyout /tmp/key -out /tmp/crt -subj /O=support/CN=__owner__
  kubectl config set-credentials support --client-key=/tmp/key --client-certificate=/tmp/crt --embed-certs
  kubectl config set-credentials robot --token=revoked
  kubectl config set-cluster lab --server=https://192.0.2.10:8443 --certificate-authority=/etc/kubernetes/pki/ca.crt --embed-certs
  kubectl config set-cluster east --server=https://198.51.100.9:6443
  kubectl config set-cluster legacy --server=https://198.51.100.19:6443
  kubectl config set-context release --cluster=lab --user=robot --namespace=staging
  kubectl config set-context archive --cluster=east --user=support
  kubectl config set-context reports --cluster=east --user=support
  kubectl config set-context east --cluster=legacy --user=support
  kubectl config use-context archive
  rm /tmp/key /tmp/crt
checks:
  - title: The context signs in as the account
    points: 3
    kubeconfig: {path: /home/student/team.conf, context: release, user: "system:serviceaccount:__namespace__:releaser"}
  - title: It is the current context, with the namespace of the account
    points: 2
    document: {path: /home/student/team.conf, has: {current-context: release, contexts: [{name: release, context: {namespace: __namespace__}}]}}
  - title: Only the contexts of the old cluster are gone
    points: 2
    document: {path: /home/student/team.conf, has: {contexts: {$exactly: [{name: release}, {name: east}]}}}
  - title: The user name is written down
    points: 1
    file: {path: /home/student/owner.txt, lines: __owner__}
  - title: Your own kubeconfig still works
    penalty: 4
    kubeconfig: {path: /home/student/.kube/config, user: kubernetes-admin}
hints:
  - Pass `--kubeconfig` to every `kubectl config` command. Compare the server with that of your own file.
  - "`kubectl get sa -A` finds the account, and `kubectl create token` gives a token."
  - The user name of a certificate is its `CN`. Decode it from `config view --raw`.
solution: |
  kubectl --kubeconfig team.conf config set-cluster lab --server=https://192.0.2.10:6443
  kubectl --kubeconfig team.conf config set-credentials robot --token=$(kubectl -n __namespace__ create token releaser --duration=24h)
  kubectl --kubeconfig team.conf config set-context release --namespace=__namespace__
  kubectl --kubeconfig team.conf config use-context release
  kubectl --kubeconfig team.conf config delete-context archive
  kubectl --kubeconfig team.conf config delete-context reports
  echo __owner__ > /home/student/owner.txt
explanation: |
  The entry had a wrong port and a dead token. The names in a kubeconfig are only labels: a context named `east` need not use the cluster `east`, and the API server takes the user name from the certificate.

  Read: https://kubernetes.io/docs/tasks/access-application-cluster/configure-access-multiple-clusters/
walkthrough:
  - look: k --kubeconfig team.conf config view
    tells: "server: https://192.0.2.10:8443"
    note: An API server listens on 6443. The contexts `archive` and `reports` use the cluster that was shut down; `east` does not.
  - look: k get sa -A | grep releaser
    tells: __namespace__
    note: This is the namespace of the account.
  - fix: k --kubeconfig team.conf config set-cluster lab --server=https://192.0.2.10:6443
    note: Correct the port.
  - fix: k --kubeconfig team.conf config set-credentials robot --token=$(k -n __namespace__ create token releaser --duration=24h)
    note: Replace the token.
  - fix: k --kubeconfig team.conf config set-context release --namespace=__namespace__
    note: Set the namespace.
  - fix: k --kubeconfig team.conf config use-context release
    note: Make it current.
  - fix: k --kubeconfig team.conf config delete-context archive && k --kubeconfig team.conf config delete-context reports
    note: Remove the two.
  - look: k --kubeconfig team.conf config view --raw -o jsonpath='{.users[?(@.name=="support")].user.client-certificate-data}' | base64 -d | openssl x509 -noout -subject
    tells: __owner__
    note: "`CN` is the user, and `O` a group."
  - fix: echo __owner__ > owner.txt
    note: Write it down.
  - verify: k --kubeconfig team.conf auth whoami
    tells: __namespace__:releaser
    note: The file signs in as the account.
right:
  - |
    sed -i s/8443/6443/ team.conf
    kubectl --kubeconfig team.conf config set-credentials robot --token=$(kubectl -n __namespace__ create token releaser --duration=24h)
    kubectl --kubeconfig team.conf config set-context release --namespace=__namespace__
    kubectl --kubeconfig team.conf config use-context release
    kubectl --kubeconfig team.conf config delete-context archive
    kubectl --kubeconfig team.conf config delete-context reports
    echo __owner__ > /home/student/owner.txt
wrong:
  - fails: The context signs in as the account
    script: |
      kubectl --kubeconfig team.conf config set-cluster lab --server=htps://192.0.2.10:6443
      kubectl --kubeconfig team.conf config set-credentials robot --token=$(kubectl -n __namespace__ create token releaser)
  - fails: The context signs in as the account
    script: |
      kubectl --kubeconfig team.conf config set-cluster lab --server=https://192.0.2.10:6443
      kubectl --kubeconfig team.conf config set-context release --namespace=__namespace__
      kubectl --kubeconfig team.conf config use-context release
      kubectl --kubeconfig team.conf config delete-context archive
      kubectl --kubeconfig team.conf config delete-context reports
      echo __owner__ > /home/student/owner.txt
  - fails: Only the contexts of the old cluster are gone
    script: |
      kubectl --kubeconfig team.conf config delete-context east
      kubectl --kubeconfig team.conf config delete-context archive
      kubectl --kubeconfig team.conf config delete-context reports
