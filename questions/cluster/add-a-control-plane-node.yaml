title: Add a control-plane node
topic: control-plane-nodes
difficulty: 3
minutes: 7
grace: 30
cluster:
  hosts: {cp-2: {role: control-plane}, cp-3: {role: prepared}}
task: |
  The cluster has two control-plane nodes behind the load balancer `k8s-api:6443`, so it cannot afford to lose either.

  Add the prepared host `cp-3` as a third, with a member of etcd of its own. It must be Ready.
checks:
  - title: cp-3 is a Ready node
    points: 1
    nodeReady: {node: cp-3}
  - title: It runs a control plane
    points: 2
    component: {host: cp-3, name: [kube-apiserver, kube-scheduler, kube-controller-manager]}
  - title: etcd has three members
    points: 2
    all:
      - etcd: {members: [controlplane, cp-2, cp-3]}
      - component: {host: cp-3, name: etcd}
hints:
  - Beyond a token, a control-plane node needs the keys of the cluster's authorities.
  - "`kubeadm init phase upload-certs --upload-certs` stores them, encrypted, and prints the key."
  - "`kubeadm token create --print-join-command --certificate-key KEY` prints the whole command."
solution: |
  key=$(sudo kubeadm init phase upload-certs --upload-certs | tail -1)
  ssh cp-3 sudo $(kubeadm token create --print-join-command --certificate-key $key)
explanation: |
  Without `--control-plane` the host joins as a worker, and needs a `kubeadm reset` before the next try. The uploaded certificates are deleted after two hours. etcd needs a majority, so two members tolerate no failure and three tolerate one.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
walkthrough:
  - look: k get nodes
    tells: cp-2 Ready control-plane
    note: There are two control-plane nodes, and `cp-3` is not one yet.
  - fix: sudo kubeadm init phase upload-certs --upload-certs
    tells: Using certificate key
    keeps:
      key: "[0-9a-f]{64}"
    note: A control-plane node needs the keys of the authorities. This puts them in a Secret for two hours, and prints the key to it.
  - fix: kubeadm token create --print-join-command --certificate-key <key>
    tells: --control-plane
    keeps:
      join: kubeadm join .*\S
    note: With that key, the printed command has `--control-plane` too.
  - fix: ssh cp-3
    note: The join runs on the new host.
  - fix: sudo <join>
    note: kubeadm writes the static Pods, and adds a member to etcd.
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k wait node cp-3 --for=condition=Ready --timeout=2m
    tells: condition met
    note: The node is Ready.
  - verify: k -n kube-system get pods -l component=etcd
    tells: etcd-cp-3
    note: It has a member of etcd.
right:
  - |
    ssh cp-3 sudo mkdir -p /etc/kubernetes/pki/etcd
    for file in {ca,front-proxy-ca,etcd/ca}.{crt,key} sa.{key,pub}; do sudo cat /etc/kubernetes/pki/$file | ssh cp-3 sudo tee /etc/kubernetes/pki/$file > /dev/null; done
    ssh cp-3 sudo $(kubeadm token create --print-join-command) --control-plane
wrong:
  - fails: [It runs a control plane, etcd has three members]
    script: ssh cp-3 sudo $(kubeadm token create --print-join-command)
  - fails: It runs a control plane
    script: ssh cp-3 sudo $(kubeadm token create --print-join-command) --control-plane
