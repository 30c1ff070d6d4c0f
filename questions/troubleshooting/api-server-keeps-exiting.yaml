title: The API server keeps exiting
topic: etcd-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  `kubectl` gets no answer, and the API server's container on `controlplane` exits again and again. Its manifest has not been changed.

  Fix the control plane without losing any of the cluster's objects. Every connection that uses TLS or requires a client certificate must continue to do so.
setup: |
  kubectl create namespace vault
  kubectl create secret generic signing-key -n vault --from-literal=key=7c1f09
checks:
  - title: The control plane works
    points: 4
    component: {name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
  - title: The objects are kept
    penalty: 4
    unchanged: {of: secret/signing-key, namespace: vault, fields: metadata.uid}
  - title: etcd is still reached by TLS
    penalty: 2
    all:
      - file: {path: /etc/kubernetes/manifests/kube-apiserver.yaml, lacks: "--etcd-servers=http://"}
      - file: {path: /etc/kubernetes/manifests/etcd.yaml, lacks: ["client-urls=http://", "peer-urls=http://"]}
  - title: etcd still asks for client certificates
    penalty: 2
    file: {path: /etc/kubernetes/manifests/etcd.yaml, matches: '^- "?--trusted-ca-file'}
hints:
  - The API server's log says what it could not reach. That is where to look next.
  - "`sudo crictl ps -a --name etcd` and `sudo crictl logs ID`. If etcd runs, compare where it listens with the API server's `--etcd-servers`."
  - Correct `/etc/kubernetes/manifests/etcd.yaml`. `sudo ls /etc/kubernetes/pki/etcd` shows which files there are.
explanation: |
  The API server exits when it cannot reach etcd, so the container that restarts most is not always the broken one. After the repair it may wait out a back-off of up to five minutes; moving its manifest out and back starts it at once. Never empty `/var/lib/etcd` to make etcd start: that folder is the cluster.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
walkthrough:
  - look: sudo -i
    note: Work on the control plane needs root.
  - look: crictl ps -a --name kube-apiserver
    tells: Exited kube-apiserver
    keeps: {id: '^[0-9a-f]{13}'}
    note: kubectl cannot help, so ask the container runtime. The first row is the API server's latest run.
  - look: crictl logs <id> 2>&1 | tail -5
    tells: 127.0.0.1:2379
    note: The API server cannot talk to port 2379, which is etcd's. Its own manifest is unchanged, so look at etcd.
  - steps: cause
  - fix: systemctl restart kubelet
    note: The API server may be waiting out a back-off of up to five minutes. A restarted kubelet tries it again at once.
  - verify: exit
    note: Go back to the user for whom kubectl is set up.
  - verify: sleep 30; k -n kube-system get pods
    tells: kube-apiserver-controlplane 1/1 Running
    note: A static Pod needs a moment to start. kubectl answers, so the API server reaches etcd again.
right:
  - sudo kubeadm init phase etcd local
wrong:
  - fails: The objects are kept
    script: sudo rm -r /var/lib/etcd/member; sudo kubeadm init phase etcd local
  - fails: The control plane works
    script: sudo kubeadm init phase control-plane apiserver
causes:
  - name: missing certificate
    setup: |
      sudo sed -i s#etcd/server.crt#etcd/etcd-server.crt# /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    solution: sudo sed -i s#etcd-server.crt#server.crt# /etc/kubernetes/manifests/etcd.yaml
    explanation: etcd's `--cert-file` named a file that does not exist.
    walkthrough:
      - look: crictl ps -a --name etcd
        tells: Exited etcd
        keeps: {id: '^[0-9a-f]{13}'}
        note: etcd exits too, and it depends on nothing else.
      - look: crictl logs <id> 2>&1 | tail -5
        tells: etcd-server.crt ... no such file
        note: etcd cannot open its serving certificate.
      - look: ls /etc/kubernetes/pki/etcd
        tells: server.crt
        note: The file has another name.
      - fix: vim /etc/kubernetes/manifests/etcd.yaml
        note: Correct `--cert-file`.
        edit: {replace: etcd-server.crt, with: server.crt}
  - name: not on loopback
    setup: |
      sudo sed -i s#https://127.0.0.1:2379,## /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    solution: sudo sed -i 's#--listen-client-urls=#&https://127.0.0.1:2379,#' /etc/kubernetes/manifests/etcd.yaml
    explanation: etcd was healthy, but no longer listened on `127.0.0.1`, where the API server looks for it.
    walkthrough:
      - look: crictl ps --name etcd
        tells: Running etcd
        note: etcd runs, yet the connection was refused. Check where it listens.
      - look: grep listen-client /etc/kubernetes/manifests/etcd.yaml
        tells: --listen-client-urls=https://192.0.2.10:2379
        note: It listens only on the node's address, and the API server dials `127.0.0.1`.
      - fix: vim /etc/kubernetes/manifests/etcd.yaml
        note: Add the loopback address to the list.
        edit: {replace: "--listen-client-urls=", with: "--listen-client-urls=https://127.0.0.1:2379,"}
  - name: trusts the wrong file
    setup: |
      sudo cp /etc/kubernetes/pki/ca.crt /etc/kubernetes/pki/etcd/cluster-ca.crt
      sudo sed -i /--trusted-ca-file/s/ca.crt/cluster-ca.crt/ /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    solution: sudo sed -i s/cluster-ca.crt/ca.crt/ /etc/kubernetes/manifests/etcd.yaml
    explanation: etcd's `--trusted-ca-file` named the cluster's CA, but the API server's client certificate is signed by etcd's own.
    walkthrough:
      - look: crictl ps --name etcd
        tells: Running etcd
        note: etcd runs, and the error was about TLS. Check which CA it trusts for clients.
      - look: grep ca-file /etc/kubernetes/manifests/etcd.yaml
        tells: --trusted-ca-file ... cluster-ca.crt
        note: Peers are checked against etcd's own `ca.crt`, but clients against another file. kubeadm signs the API server's client certificate with etcd's CA.
      - fix: vim /etc/kubernetes/manifests/etcd.yaml
        note: Make etcd trust its own CA for clients.
        edit: {replace: cluster-ca.crt, with: ca.crt}
    wrong:
      - fails: etcd still asks for client certificates
        script: sudo sed -i '/--trusted-ca-file/d; /--client-cert-auth/d' /etc/kubernetes/manifests/etcd.yaml
