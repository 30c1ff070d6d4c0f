title: Replace a control-plane node that lost its disk
topic: etcd-members
difficulty: 3
minutes: 10
grace: 30
cluster:
  hosts: {cp-2: {role: control-plane}, cp-3: {role: control-plane}, cp-4: {role: prepared}}
params:
  node:
    - {name: cp-3, other: cp-2}
    - {name: cp-2, other: cp-3}
task: |
  Control-plane node `__node.name__` has lost its data, and will not return.

  Remove what the cluster and etcd still know of it, and add the prepared host `cp-4` as a control-plane node in its place.
setup: |
  ssh root@__node.name__ 'systemctl disable kubelet && rm -r /etc/kubernetes /var/lib/etcd && reboot'
  sleep 60
checks:
  - title: The lost node is gone from the cluster
    points: 1
    absent: {of: node/__node.name__}
  - title: cp-4 is a Ready control-plane node
    points: 2
    all:
      - nodeReady: {node: cp-4}
      - component: {host: cp-4, name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
  - title: etcd has just the three living members
    points: 3
    etcd: {members: [controlplane, __node.other__, cp-4]}
hints:
  - Deleting the Node does not tell etcd. Remove the old member before you add the new one.
  - "`etcdctl member list` gives the ID for `etcdctl member remove`."
  - Then `kubeadm init phase upload-certs --upload-certs`, and join with `--control-plane --certificate-key`.
solution: |
  cd /etc/kubernetes/pki/etcd
  e='sudo etcdctl --cacert ca.crt --cert server.crt --key server.key'
  $e member remove $($e member list | grep __node.name__ | cut -d, -f1)
  kubectl delete node __node.name__
  key=$(sudo kubeadm init phase upload-certs --upload-certs | tail -1)
  ssh cp-4 sudo $(kubeadm token create --print-join-command --certificate-key $key)
explanation: |
  A dead member still counts towards the majority: with four members, three must agree, and no failure is tolerated. On a node that still works, `kubeadm reset` removes its member; for a lost one you must do it.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/#replacing-a-failed-etcd-member
walkthrough:
  - fix: cd /etc/kubernetes/pki/etcd
    note: etcd wants a client certificate. From this folder, the three paths are short.
  - look: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key member list
    tells: ", __node.name__,"
    keeps:
      member: ^[0-9a-f]+
    note: etcd still counts the lost member, and kubeadm will not add another while one is unhealthy.
  - fix: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key member remove <member>
    note: Remove it by its ID.
  - fix: k delete node __node.name__
    note: The Node is a separate record.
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
  - fix: ssh cp-4
    note: The join runs on the new host.
  - fix: sudo <join>
    note: kubeadm writes the static Pods, and adds a member to etcd.
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k wait node cp-4 --for=condition=Ready --timeout=2m
    tells: condition met
    note: The node is Ready.
  - verify: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key member list
    tells: started, cp-4
    note: etcd has three members again.
right:
  - |
    kubectl delete node __node.name__
    e='kubectl exec -n kube-system etcd-__node.other__ -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert /etc/kubernetes/pki/etcd/peer.crt --key /etc/kubernetes/pki/etcd/peer.key'
    $e member remove $($e member list | awk -F', ' '$3 == "__node.name__" {print $1}')
    key=$(kubeadm certs certificate-key)
    sudo kubeadm init phase upload-certs --upload-certs --certificate-key $key
    ssh cp-4 sudo $(kubeadm token create --print-join-command) --control-plane --certificate-key $key
wrong:
  - fails: etcd has just the three living members
    script: |
      kubectl delete node __node.name__
      ssh cp-4 sudo $(kubeadm token create --print-join-command --certificate-key $(sudo kubeadm init phase upload-certs --upload-certs | tail -1))
  - fails: cp-4 is a Ready control-plane node
    script: ssh cp-4 sudo $(kubeadm token create --print-join-command)
