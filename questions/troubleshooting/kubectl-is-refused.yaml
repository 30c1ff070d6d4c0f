title: kubectl cannot connect
topic: apiserver-faults
difficulty: 2
minutes: 7
grace: 60
task: |
  Since a change on `controlplane`, every `kubectl` command ends with `The connection to the server 192.0.2.10:6443 was refused`.

  Fix the control plane. The cluster's objects must not be lost, and the API server's authorization modes must remain `Node,RBAC`.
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
walkthrough:
  - look: sudo crictl ps -a --name kube-apiserver
    tells: Exited kube-apiserver
    keeps: {id: '^[0-9a-f]{13}'}
    note: kubectl cannot help, so ask the container runtime. The first row is the API server's latest run.
  - steps: cause
  - verify: sleep 30; k -n kube-system get pods
    tells: kube-apiserver-controlplane 1/1 Running
    note: A static Pod needs a moment to start. kubectl answers again.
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
    explanation: "`--authorization-modes` is not a flag. Deleting the line would have started the server too, but allowed everything to everyone."
    walkthrough:
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: "unknown flag: --authorization-modes"
        note: The API server refuses a flag that it does not know.
      - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: Correct the flag, and do not delete it. The kubelet sees the change by itself.
        edit: {replace: --authorization-modes, with: --authorization-mode}
    wrong:
      - fails: "The API server works, with Node and RBAC authorization"
        script: sudo sed -i /--authorization-modes/d /etc/kubernetes/manifests/kube-apiserver.yaml
  - name: etcd's peer port
    setup: |
      sudo sed -i s/127.0.0.1:2379/127.0.0.1:2380/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i s/127.0.0.1:2380/127.0.0.1:2379/ /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: "`--etcd-servers` had port 2380, which is for etcd's peers. Clients use 2379."
    walkthrough:
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: 127.0.0.1:2380
        note: The API server fails to talk to etcd at this address.
      - look: sudo grep listen- /etc/kubernetes/manifests/etcd.yaml
        tells: --listen-client-urls=https://127.0.0.1:2379
        note: etcd serves clients on port 2379. Port 2380 is for its peers.
      - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: Correct `--etcd-servers`. The kubelet sees the change by itself.
        edit: {replace: "127.0.0.1:2380", with: "127.0.0.1:2379"}
  - name: wrong authority for etcd
    setup: |
      sudo sed -i s#pki/etcd/ca.crt#pki/ca.crt# /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i '/--etcd-cafile/s#pki/ca.crt#pki/etcd/ca.crt#' /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: "`--etcd-cafile` named the cluster's CA. etcd has one of its own, in `pki/etcd`."
    walkthrough:
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: unknown authority
        note: The API server reaches etcd, but does not trust its certificate.
      - look: sudo grep etcd /etc/kubernetes/manifests/kube-apiserver.yaml
        tells: --etcd-cafile=/etc/kubernetes/pki/ca.crt
        note: This is the cluster's CA. etcd has its own, in `pki/etcd`.
      - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: Correct `--etcd-cafile`. The kubelet sees the change by itself.
        edit: {at: "- --etcd-cafile", replace: pki/ca.crt, with: pki/etcd/ca.crt}
