title: A colleague's kubeconfig does not work
topic: access-faults
difficulty: 3
minutes: 6
task: |
  `kubectl --kubeconfig /home/student/ravi/config get pods` should list the Pods of namespace `lab` as user `ravi`, but it fails.

  Fix that kubeconfig file. Ravi's certificate and key are in the same directory, and are valid. Do not change anyone's permissions, and do not turn off TLS verification.
setup: |
  kubectl create namespace lab
  kubectl -n lab create rolebinding ravi --clusterrole=view --user=ravi
  kubectl -n lab run notebook --image=nginx:1.27
  mkdir ravi
  cd ravi
  openssl req -new -newkey rsa:2048 -nodes -keyout ravi.key -subj /CN=ravi -out /tmp/ravi.csr
  sudo openssl x509 -req -in /tmp/ravi.csr -CA /etc/kubernetes/pki/ca.crt -CAkey /etc/kubernetes/pki/ca.key -days 90 > ravi.crt
  export KUBECONFIG=/home/student/ravi/config
  kubectl config set-cluster kubernetes --server=https://192.0.2.10:6443 --certificate-authority=/etc/kubernetes/pki/ca.crt
  kubectl config set-credentials ravi --client-certificate=ravi.crt --client-key=ravi.key
  kubectl config set-context lab --cluster=kubernetes --user=ravi --namespace=lab
  kubectl config use-context lab
causes:
  - name: port
    setup: sed -i 's/:6443/:6433/' /home/student/ravi/config
    solution: sed -i 's/:6433/:6443/' ravi/config
    explanation: "The server's port was 6433. `connection refused` means that nothing listens at the address."
    walkthrough:
      - look: k --kubeconfig ravi/config get pods
        tells: 6433 was refused
        note: Nothing listens at this address, so the `server` line is wrong.
      - look: "grep server: ~/.kube/config"
        tells: :6443
        note: Your own kubeconfig works, and has another port.
      - fix: vim ravi/config
        note: Correct the port.
        edit: {replace: ":6433", with: ":6443"}
  - name: authority
    setup: sed -i 's#pki/ca.crt#pki/front-proxy-ca.crt#' /home/student/ravi/config
    solution: sed -i 's/front-proxy-ca/ca/' ravi/config
    explanation: "The file trusted the front proxy's CA. `certificate signed by unknown authority` is your side refusing the server."
    walkthrough:
      - look: k --kubeconfig ravi/config get pods
        tells: unknown authority
        note: The server is reached, but kubectl does not trust its certificate.
      - look: grep certificate-authority ravi/config
        tells: front-proxy-ca.crt
        note: This is the CA of the front proxy. The API server's certificate is signed by `ca.crt`.
      - fix: vim ravi/config
        note: Name the cluster's CA.
        edit: {replace: front-proxy-ca.crt, with: ca.crt}
    wrong:
      - fails: The server's certificate is still verified
        script: kubectl --kubeconfig ravi/config config set-cluster kubernetes --insecure-skip-tls-verify
  - name: key-path
    setup: sed -i 's/ravi.key/ravi-key.pem/' /home/student/ravi/config
    solution: sed -i 's/ravi-key.pem/ravi.key/' ravi/config
    explanation: The path of the key was wrong. A relative path counts from the kubeconfig's own folder.
    walkthrough:
      - look: k --kubeconfig ravi/config get pods
        tells: ravi-key.pem ... no such file
        note: kubectl cannot read the key, so it sends no request at all.
      - look: ls ravi
        tells: ravi.key
        note: The key has another name.
      - fix: vim ravi/config
        note: A relative path counts from the directory of the kubeconfig.
        edit: {replace: ravi-key.pem, with: ravi.key}
  - name: namespace
    setup: "sed -i 's/namespace: lab/namespace: labs/' /home/student/ravi/config"
    solution: kubectl --kubeconfig ravi/config config set-context --current --namespace=lab
    explanation: "The context named the namespace `labs`. `Forbidden` means that signing in worked, and the message says as whom and where."
    walkthrough:
      - look: k --kubeconfig ravi/config get pods
        tells: in the namespace "labs"
        note: "`Forbidden` means that authentication worked. The request went to `labs`, and the task says `lab`."
      - fix: k --kubeconfig ravi/config config set-context --current --namespace lab
        note: The default namespace is a part of the context.
checks:
  - title: The file authenticates as ravi, in namespace lab
    points: 5
    kubeconfig: {path: /home/student/ravi/config, user: ravi, namespace: lab}
  - title: Nobody's permissions are changed
    penalty: 3
    all:
      - access: {as: ravi, can: list pods in lab}
      - nobodyGains: {}
  - title: The server's certificate is still verified
    penalty: 3
    file: {path: /home/student/ravi/config, lacks: ["insecure-skip-tls-verify: true", '"insecure-skip-tls-verify": true']}
hints:
  - Run the command, and read the error. It tells how far the request got.
  - "The stages are: reading the file, reaching the server, trusting it, signing in, being allowed."
  - Compare the file with your own `~/.kube/config`, and its paths with `ls ravi`.
explanation: |
  Each stage of a request fails with its own message, so the error narrows the search to a line or two of the file.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
walkthrough:
  - steps: cause
  - verify: k --kubeconfig ravi/config get pods
    tells: notebook
    note: The command from the task now lists the Pods of `lab`.
right:
  - |
    cp .kube/config ravi/config
    export KUBECONFIG=~/ravi/config
    kubectl config set-credentials kubernetes-admin --client-certificate=ravi/ravi.crt --client-key=ravi/ravi.key --embed-certs
    kubectl config set-context --current --namespace=lab
wrong:
  - fails: The file authenticates as ravi, in namespace lab
    script: |
      cp .kube/config ravi/config
      kubectl --kubeconfig ravi/config config set-context --current --namespace=lab
  - fails: Nobody's permissions are changed
    script: kubectl create clusterrolebinding ravi --clusterrole=view --user=ravi
