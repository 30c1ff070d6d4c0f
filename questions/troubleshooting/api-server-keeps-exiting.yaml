title: The API server keeps exiting
topic: etcd-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  `kubectl` gets no answer, and the API server's container on `controlplane` exits again and again. Nobody has touched its manifest.

  Bring the control plane back, with all the cluster's objects. Every connection that was encrypted, or that needed a client certificate, must stay so.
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
  - "`sudo crictl ps -a --name etcd` and `sudo crictl logs ID`. If etcd runs, compare where it listens with where it is sought."
  - Correct `/etc/kubernetes/manifests/etcd.yaml`. `sudo ls /etc/kubernetes/pki/etcd` shows which files there are.
explanation: |
  The API server exits when it cannot reach etcd, so the loudest container is not the broken one. After the repair it may wait out a back-off of up to five minutes; moving its manifest out and back starts it at once. Never empty `/var/lib/etcd` to make etcd start: that folder is the cluster.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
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
  - name: not on loopback
    setup: |
      sudo sed -i s#https://127.0.0.1:2379,## /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    solution: sudo sed -i 's#--listen-client-urls=#&https://127.0.0.1:2379,#' /etc/kubernetes/manifests/etcd.yaml
    explanation: etcd was healthy, but no longer listened on `127.0.0.1`, where the API server looks for it.
  - name: trusts the wrong file
    setup: |
      sudo cp /etc/kubernetes/pki/ca.crt /etc/kubernetes/pki/etcd/cluster-ca.crt
      sudo sed -i /--trusted-ca-file/s/ca.crt/cluster-ca.crt/ /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    solution: sudo sed -i s/cluster-ca.crt/ca.crt/ /etc/kubernetes/manifests/etcd.yaml
    explanation: etcd's `--trusted-ca-file` named the cluster's authority, but the API server's client certificate is signed by etcd's own.
    wrong:
      - fails: etcd still asks for client certificates
        script: sudo sed -i '/--trusted-ca-file/d; /--client-cert-auth/d' /etc/kubernetes/manifests/etcd.yaml
