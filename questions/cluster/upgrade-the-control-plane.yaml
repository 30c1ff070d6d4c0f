title: Upgrade the control plane
topic: upgrades
difficulty: 3
minutes: 10
grace: 30
cluster: {version: v__k8s.previousVersion__}
params:
  version: [__k8s.version__, __k8s.minor__.2]
task: |
  Upgrade node `controlplane` to Kubernetes `__version__`: the control plane, the running kubelet, and the packages `kubeadm`, `kubelet` and `kubectl`, which must be held again afterwards.

  Leave the node Ready and not cordoned. Do not upgrade the workers.
setup: |
  kubectl create namespace shop
  kubectl create deployment web -n shop --image=nginx:1.27 --replicas=2
checks:
  - title: The control plane is upgraded
    points: 3
    all:
      - component: {name: [kube-apiserver, kube-scheduler, kube-controller-manager], version: v__version__}
      - fields: {of: configmap/kubeadm-config, namespace: kube-system, has: {data: {ClusterConfiguration: {$matches: "kubernetesVersion: v__version__"}}}}
  - title: The node runs the new kubelet, Ready and not cordoned
    points: 2
    all:
      - fields: {of: node/controlplane, has: {status: {nodeInfo: {kubeletVersion: v__version__}}}}
      - nodeReady: {node: controlplane}
      - cordoned: {node: controlplane, is: false}
  - title: The packages are upgraded and held
    points: 1
    package: {name: [kubeadm, kubelet, kubectl], version: __version__, held: true}
  - title: The workers are not upgraded
    penalty: 3
    all:
      - package: {host: worker-1, name: kubelet, version: __k8s.previousVersion__}
      - package: {host: worker-2, name: kubelet, version: __k8s.previousVersion__}
hints:
  - The order is repository, kubeadm, control plane, drain, kubelet, uncordon.
  - A new minor release needs a change to `/etc/apt/sources.list.d/kubernetes.list`, and the packages are held.
  - "`kubeadm upgrade apply v__version__` does the control plane. The node's version changes when the new kubelet is restarted."
solution: |
  sudo -i
  sed -i s/v__k8s.previousMinor__/v__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list
  apt-get update
  apt-mark unhold kubeadm kubelet kubectl
  apt-get install -y kubeadm='__version__-*'
  kubeadm upgrade apply -y v__version__
  kubectl drain controlplane --ignore-daemonsets
  apt-get install -y kubelet='__version__-*' kubectl='__version__-*'
  apt-mark hold kubeadm kubelet kubectl
  systemctl daemon-reload
  systemctl restart kubelet
  kubectl uncordon controlplane
explanation: |
  kubeadm upgrades the static Pods and the add-ons, but never the kubelet, and VERSION in `kubectl get nodes` is the kubelet's. A kubelet must not be newer than the API server, hence the order.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
walkthrough:
  - look: k get nodes
    tells: controlplane ... v__k8s.previousMinor__
    note: It is one minor version behind. Keep "Upgrading kubeadm clusters" open in the documentation.
  - fix: sudo -i
    note: The next commands need root.
  - fix: vim /etc/apt/sources.list.d/kubernetes.list
    note: Each minor version has a repository of its own.
    edit:
      replace: v__k8s.previousMinor__
      with: v__k8s.minor__
  - fix: apt-get update
    note: Read its list of packages.
  - fix: apt-mark unhold kubeadm kubelet kubectl
    note: apt does not change a package that is held.
  - fix: apt-get install -y kubeadm='__version__-*'
    note: kubeadm comes first.
  - fix: kubeadm upgrade apply -y v__version__
    tells: SUCCESS
    note: This upgrades the static Pods, and not the kubelet.
  - fix: k drain controlplane --ignore-daemonsets
    note: Empty the node before its kubelet changes.
  - fix: apt-get install -y kubelet='__version__-*' kubectl='__version__-*'
    note: Then the other two packages.
  - fix: apt-mark hold kubeadm kubelet kubectl
    note: A hold keeps a routine upgrade of the host away from them.
  - fix: systemctl daemon-reload && systemctl restart kubelet
    note: The old kubelet runs until it is restarted.
  - fix: k uncordon controlplane
    note: Put it back in service.
  - verify: k get nodes
    tells: controlplane Ready ... v__version__
    note: VERSION is that of the running kubelet.
right:
  - |
    kubectl drain controlplane --ignore-daemonsets
    sudo sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list
    sudo apt update
    sudo apt install -y --allow-change-held-packages {kubeadm,kubelet,kubectl}=__version__-1.1
    sudo apt-mark hold kubeadm kubelet kubectl
    sudo kubeadm upgrade apply __version__ --etcd-upgrade=false
    y
    sudo reboot
    sleep 30
    kubectl uncordon controlplane
wrong:
  - fails: The node runs the new kubelet, Ready and not cordoned
    script: |
      sudo sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list; sudo apt update
      sudo apt install -y --allow-change-held-packages kubeadm=__version__-1.1
      sudo kubeadm upgrade apply -y v__version__
  - fails: The control plane is upgraded
    script: |
      sudo sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list; sudo apt update
      sudo apt install -y --allow-change-held-packages {kubeadm,kubelet,kubectl}=__version__-1.1
      sudo systemctl restart kubelet
