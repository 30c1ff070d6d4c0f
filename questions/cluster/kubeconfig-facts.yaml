title: Read facts from a kubeconfig
topic: kubeconfig
difficulty: 2
minutes: 5
params:
  current: [staging-ops, prod-readonly]
task: |
  `/home/student/fleet.conf` is a kubeconfig for other clusters. Without changing it:

  Write the names of all its contexts, one on each line, to `/home/student/contexts.txt`.

  Write the name of its current context to `/home/student/current.txt`.

  Write the client certificate of its user `auditor`, decoded to PEM text, to `/home/student/auditor.crt`.
setup: |
  export KUBECONFIG=/home/student/fleet.conf
  for user in operator auditor; do
    openssl req -x509 -newkey rsa:2048 -nodes -keyout /tmp/key -out /tmp/$user.crt -subj /CN=$user
    kubectl config set-credentials $user --client-key=/tmp/key --client-certificate=/tmp/$user.crt --embed-certs
  done
  kubectl config set-cluster staging --server=https://staging.example.com:6443
  kubectl config set-cluster prod --server=https://prod.example.com:6443
  kubectl config set-context staging-ops --cluster=staging --user=operator
  kubectl config set-context prod-ops --cluster=prod --user=operator
  kubectl config set-context prod-readonly --cluster=prod --user=auditor
  kubectl config use-context __current__
  remember certificate < /tmp/auditor.crt
  remember kubeconfig < fleet.conf
  rm /tmp/key /tmp/*.crt
checks:
  - title: The contexts are listed
    points: 1
    file: {path: /home/student/contexts.txt, lines: [staging-ops, prod-ops, prod-readonly]}
  - title: The current context is named
    points: 1
    file: {path: /home/student/current.txt, lines: __current__}
  - title: The certificate is decoded
    points: 2
    all:
      - file: {path: /home/student/auditor.crt, contains: BEGIN CERTIFICATE}
      - file: {path: /home/student/auditor.crt, remembered: certificate, ordered: true}
  - title: The kubeconfig is unchanged
    penalty: 2
    file: {path: /home/student/fleet.conf, remembered: kubeconfig, ordered: true}
hints:
  - "`--kubeconfig` points any `kubectl config` command at another file."
  - "`kubectl config view` hides certificates unless you add `--raw`."
  - "`-o jsonpath='{.users[?(@.name==\"auditor\")].user.client-certificate-data}' | base64 -d`"
solution: |
  kubectl --kubeconfig fleet.conf config get-contexts -o name > contexts.txt
  kubectl --kubeconfig fleet.conf config current-context > current.txt
  kubectl --kubeconfig fleet.conf config view --raw -o jsonpath='{.users[?(@.name=="auditor")].user.client-certificate-data}' | base64 -d > auditor.crt
explanation: |
  A context is a cluster, a user and perhaps a namespace under one name. Fields that end in `-data` hold a file in base64, and `config view` shows them only with `--raw`.

  Forgetting `--kubeconfig` answers from your own file, and gives no error.

  Read: https://kubernetes.io/docs/tasks/access-application-cluster/configure-access-multiple-clusters/
walkthrough:
  - look: k --kubeconfig fleet.conf config view
    tells: "client-certificate-data: DATA+OMITTED"
    note: "`view` hides certificates, unless it is given `--raw`."
  - fix: k --kubeconfig fleet.conf config get-contexts -o name > contexts.txt
    note: "`-o name` leaves out the table."
  - fix: k --kubeconfig fleet.conf config current-context > current.txt
    note: This prints only the name.
  - fix: k --kubeconfig fleet.conf config view --raw -o jsonpath='{.users[?(@.name=="auditor")].user.client-certificate-data}' | base64 -d > auditor.crt
    note: Pick the user by name, and decode the value.
  - verify: openssl x509 -in auditor.crt -noout -subject
    tells: auditor
    note: It is the certificate of the right user.
right:
  - |
    yq '.contexts[].name' fleet.conf > contexts.txt
    awk '/^current-context/ {print $2}' fleet.conf > current.txt
    grep -A2 'name: auditor' fleet.conf | awk '/certificate-data/ {print $2}' | base64 -d > auditor.crt
wrong:
  - fails: [The contexts are listed, The current context is named]
    script: |
      kubectl config get-contexts -o name > contexts.txt
      kubectl config current-context > current.txt
  - fails: The certificate is decoded
    script: kubectl --kubeconfig fleet.conf config view --raw -o jsonpath='{.users[1].user.client-certificate-data}' | base64 -d > auditor.crt
