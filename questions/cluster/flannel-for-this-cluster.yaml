title: Install Flannel on a new cluster
topic: cni
difficulty: 3
minutes: 7
grace: 330
cluster:
  hosts: {controlplane: {role: prepared}}
params:
  range: [172.24.0.0/16, 10.50.0.0/16]
task: |
  This new cluster of two nodes has no network plugin. Install Flannel, from `/opt/cni-manifests/kube-flannel.yml` on `controlplane`.

  Flannel must run on both nodes, both must be Ready, and CoreDNS must run. Do not change the cluster's Pod network.
setup: |
  sudo kubeadm init --pod-network-cidr __range__
  mkdir -p ~/.kube
  sudo cat /etc/kubernetes/admin.conf > ~/.kube/config
  ssh worker-1 sudo $(kubeadm token create --print-join-command)
  ssh worker-1 sudo modprobe -r br_netfilter
checks:
  - title: Flannel runs on controlplane, and CoreDNS runs
    points: 2
    all:
      - file: {path: /etc/cni/net.d/10-flannel.conflist}
      - running: {of: deployment/coredns, namespace: kube-system}
  - title: Flannel runs on both nodes, and they are Ready
    points: 3
    all:
      - running: {of: daemonset/kube-flannel-ds, namespace: kube-flannel, onEach: [controlplane, worker-1]}
      - nodeReady: {node: [controlplane, worker-1]}
  - title: The Pod network is unchanged
    penalty: 3
    component: {name: kube-controller-manager, flags: {cluster-cidr: __range__}}
hints:
  - After applying the manifest, look at its Pods, and read the log of each.
  - "`Network` in Flannel's ConfigMap must be the cluster's `podSubnet`, which the ConfigMap `kubeadm-config` has."
  - Flannel also needs the module `br_netfilter` on each node. Delete its Pods to skip their back-off.
solution: |
  kubectl get cm -n kube-system kubeadm-config -o yaml | grep podSubnet
  ssh worker-1 sudo modprobe br_netfilter
  sed s#10.244.0.0/16#__range__# /opt/cni-manifests/kube-flannel.yml | kubectl apply -f -
explanation: |
  Flannel's manifest assumes `10.244.0.0/16`, and it exits where a node's `podCIDR` lies outside its network. kubeadm no longer checks for `br_netfilter`, so a node can join without it. `kubectl apply` succeeding says nothing about either.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#pod-network
walkthrough:
  - look: k -n kube-system get cm kubeadm-config -o yaml | grep podSubnet
    tells: __range__
    note: Flannel must be told this range.
  - fix: cp /opt/cni-manifests/kube-flannel.yml .
    note: Work on a copy.
  - fix: vim kube-flannel.yml
    note: Its manifest comes with another range.
    edit:
      replace: 10.244.0.0/16
      with: __range__
  - fix: k apply -f kube-flannel.yml
    note: Install it.
  - look: k -n kube-flannel logs ds/kube-flannel-ds --all-pods
    tells: br_netfilter
    note: The Pod on `worker-1` exits, since a kernel module is missing there.
  - fix: ssh worker-1
    note: Modules are loaded on the host.
  - fix: sudo modprobe br_netfilter
    note: Load it.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: k -n kube-flannel rollout restart ds
    note: New Pods start at once, without the back-off.
  - verify: k -n kube-flannel rollout status ds kube-flannel-ds
    tells: successfully rolled out
    note: Flannel runs on both nodes.
right:
  - |
    kubectl apply -f /opt/cni-manifests/kube-flannel.yml
    sleep 120
    kubectl get cm -n kube-flannel kube-flannel-cfg -o yaml | sed s#10.244.0.0/16#__range__# | kubectl replace -f -
    ssh worker-1 sudo reboot
wrong:
  - fails: Flannel runs on controlplane, and CoreDNS runs
    script: kubectl apply -f /opt/cni-manifests/kube-flannel.yml
  - fails: Flannel runs on both nodes, and they are Ready
    script: sed s#10.244.0.0/16#__range__# /opt/cni-manifests/kube-flannel.yml | kubectl apply -f -
