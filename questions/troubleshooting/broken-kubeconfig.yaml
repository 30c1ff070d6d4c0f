title: A colleague's kubeconfig does not work
topic: access-faults
difficulty: 3
minutes: 6
task: |
  `kubectl --kubeconfig /home/student/ravi/config get pods` should list the Pods of namespace `lab` as user `ravi`, but it fails.

  Mend that file. Ravi's certificate and key are beside it, and are sound. Do not change anyone's rights, or turn off any TLS check.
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
  - name: authority
    setup: sed -i 's#pki/ca.crt#pki/front-proxy-ca.crt#' /home/student/ravi/config
    solution: sed -i 's/front-proxy-ca/ca/' ravi/config
    explanation: "The file trusted the front proxy's authority. `certificate signed by unknown authority` is your side refusing the server."
  - name: key-path
    setup: sed -i 's/ravi.key/ravi-key.pem/' /home/student/ravi/config
    solution: sed -i 's/ravi-key.pem/ravi.key/' ravi/config
    explanation: The path of the key was wrong. A relative path counts from the kubeconfig's own folder.
  - name: namespace
    setup: "sed -i 's/namespace: lab/namespace: labs/' /home/student/ravi/config"
    solution: kubectl --kubeconfig ravi/config config set-context --current --namespace=lab
    explanation: "The context named the namespace `labs`. `Forbidden` means that signing in worked, and the message says as whom and where."
checks:
  - title: The file signs in as ravi, in namespace lab
    points: 5
    kubeconfig: {path: /home/student/ravi/config, user: ravi, namespace: lab}
  - title: Nobody's rights are changed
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
right:
  - |
    cp .kube/config ravi/config
    export KUBECONFIG=~/ravi/config
    kubectl config set-credentials kubernetes-admin --client-certificate=ravi/ravi.crt --client-key=ravi/ravi.key --embed-certs
    kubectl config set-context --current --namespace=lab
wrong:
  - fails: The file signs in as ravi, in namespace lab
    script: |
      cp .kube/config ravi/config
      kubectl --kubeconfig ravi/config config set-context --current --namespace=lab
  - fails: Nobody's rights are changed
    script: kubectl create clusterrolebinding ravi --clusterrole=view --user=ravi
