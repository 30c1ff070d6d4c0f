title: kubectl cannot connect
topic: apiserver-faults
difficulty: 2
minutes: 7
grace: 60
task: |
  Since a change on `controlplane`, every `kubectl` command ends with `The connection to the server 192.0.2.10:6443 was refused`.

  Bring the control plane back. The cluster's objects must not be lost, and access must still be decided by `Node,RBAC`.
setup: |
  kubectl create namespace ledger
  kubectl create deployment books -n ledger --image=nginx:1.27
checks:
  - title: The API server works, with Node and RBAC authorization
    points: 3
    any:
      - component: {name: kube-apiserver, flags: {authorization-mode: "Node,RBAC"}}
      # Neither ever denies outright, so their order decides nothing.
      - component: {name: kube-apiserver, flags: {authorization-mode: "RBAC,Node"}}
  - title: The rest of the control plane works
    points: 1
    component: {name: [etcd, kube-scheduler, kube-controller-manager]}
  - title: The objects are kept
    penalty: 4
    unchanged: {of: deployment/books, namespace: ledger, fields: metadata.uid}
hints:
  - Without the API server, ask the runtime. `sudo crictl ps -a` also lists containers that have exited.
  - "`sudo crictl logs ID` of the newest `kube-apiserver` container ends with the reason."
  - Correct that flag in `/etc/kubernetes/manifests/kube-apiserver.yaml`. The kubelet sees the change by itself.
explanation: |
  The API server is a static Pod, so its manifest is the only place to repair it. Keep backups outside `/etc/kubernetes/manifests`, where the kubelet would run them too. `kubeadm init phase control-plane apiserver` writes a fresh manifest, but drops whatever was set by hand.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
right:
  - sudo kubeadm init phase control-plane apiserver
wrong:
  - fails: The API server works, with Node and RBAC authorization
    script: sudo systemctl restart kubelet containerd
  - fails: The objects are kept
    script: sudo kubeadm reset -f; sudo kubeadm init
causes:
  - name: misspelt flag
    setup: |
      sudo sed -i s/--authorization-mode=/--authorization-modes=/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i s/--authorization-modes=/--authorization-mode=/ /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: "`--authorization-modes` is no flag. Deleting the line would have started the server too, but allowed everything to everyone."
  - name: etcd's peer port
    setup: |
      sudo sed -i s/127.0.0.1:2379/127.0.0.1:2380/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i s/127.0.0.1:2380/127.0.0.1:2379/ /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: "`--etcd-servers` had port 2380, which is for etcd's peers. Clients use 2379."
  - name: wrong authority for etcd
    setup: |
      sudo sed -i s#pki/etcd/ca.crt#pki/ca.crt# /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i '/--etcd-cafile/s#pki/ca.crt#pki/etcd/ca.crt#' /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: "`--etcd-cafile` named the cluster's authority. etcd has one of its own, in `pki/etcd`."
