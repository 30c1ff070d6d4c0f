title: Upgrade a worker that was left behind
topic: upgrades
difficulty: 2
minutes: 8
grace: 30
params:
  node: [worker-1, worker-2]
cluster:
  hosts: {__node__: {role: worker, version: v__k8s.previousVersion__}}
task: |
  One worker runs an older Kubernetes than the control plane. Upgrade it to exactly the control plane's version: the running kubelet, its configuration as kubeadm keeps it, and the packages `kubeadm`, `kubelet` and `kubectl`, which must be held again afterwards.

  Leave it Ready and not cordoned.
setup: |
  kubectl create namespace shop
  kubectl create deployment web -n shop --image=nginx:1.27 --replicas=3
  kubectl get cm -n kube-system kubelet-config -o yaml | sed '/^    kind: KubeletConfiguration/a\    maxPods: 120' | kubectl replace -f -
checks:
  - title: The node runs the new kubelet, Ready and not cordoned
    points: 3
    all:
      - fields: {of: node/__node__, has: {status: {nodeInfo: {kubeletVersion: v__k8s.version__}}}}
      - nodeReady: {node: __node__}
      - cordoned: {node: __node__, is: false}
  - title: The kubelet has the cluster's configuration
    points: 1
    document: {host: __node__, path: /var/lib/kubelet/config.yaml, has: {maxPods: 120}}
  - title: The packages are upgraded and held
    points: 1
    package: {host: __node__, name: [kubeadm, kubelet, kubectl], version: __k8s.version__, held: true}
hints:
  - kubectl works on `controlplane`; apt and kubeadm have to run on the worker.
  - Change the minor release in `/etc/apt/sources.list.d/kubernetes.list` first.
  - On a worker the command is `kubeadm upgrade node`. Then install the kubelet, restart it and uncordon.
solution: |
  kubectl drain __node__ --ignore-daemonsets
  ssh __node__
  sudo -i
  sed -i s/v__k8s.previousMinor__/v__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list
  apt-get update
  apt-mark unhold kubeadm kubelet kubectl
  apt-get install -y {kubeadm,kubelet,kubectl}=__k8s.version__-1.1
  apt-mark hold kubeadm kubelet kubectl
  kubeadm upgrade node
  systemctl daemon-reload
  systemctl restart kubelet
  exit
  exit
  kubectl uncordon __node__
explanation: |
  On a worker, `kubeadm upgrade node` only fetches the kubelet's configuration from the cluster. The version comes from the package, and counts from the restart. Forgetting to uncordon is the usual way to lose marks.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/upgrading-linux-nodes/
walkthrough:
  - look: k get nodes
    tells: __node__ Ready ... v__k8s.previousMinor__
    note: This worker is a minor version behind. Keep "Upgrading Linux nodes" open in the documentation.
  - fix: k drain __node__ --ignore-daemonsets
    note: Empty it before its kubelet changes.
  - fix: ssh __node__
    note: The rest is done on that host.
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
  - fix: apt-get install -y kubeadm='__k8s.version__-*'
    note: kubeadm comes first.
  - fix: kubeadm upgrade node
    note: On a worker, this renews the configuration of the kubelet.
  - fix: apt-get install -y kubelet='__k8s.version__-*' kubectl='__k8s.version__-*'
    note: Then the other two.
  - fix: apt-mark hold kubeadm kubelet kubectl
    note: A hold keeps a routine upgrade of the host away from them.
  - fix: systemctl daemon-reload && systemctl restart kubelet
    note: The old kubelet runs until it is restarted.
  - fix: exit
    note: Leave the root shell.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: k uncordon __node__
    note: Put it back in service.
  - verify: k get nodes
    tells: __node__ Ready ... v__k8s.version__
    note: VERSION is that of the running kubelet.
right:
  - |
    kubectl drain __node__ --ignore-daemonsets
    ssh root@__node__ 'kubeadm reset -f; sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/*.list; apt update; apt install -y --allow-change-held-packages {kubeadm,kubelet,kubectl}=__k8s.version__-1.1; apt-mark hold kubeadm kubelet kubectl'
    kubectl delete node __node__
    ssh __node__ sudo $(kubeadm token create --print-join-command)
wrong:
  - fails: The kubelet has the cluster's configuration
    script: ssh root@__node__ 'sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/*.list; apt update; apt install -y --allow-change-held-packages {kubeadm,kubelet,kubectl}=__k8s.version__-1.1; systemctl restart kubelet'
  - fails: The node runs the new kubelet, Ready and not cordoned
    script: ssh root@__node__ 'sed -i s/__k8s.previousMinor__/__k8s.minor__/ /etc/apt/sources.list.d/*.list; apt update; apt install -y --allow-change-held-packages kubeadm=__k8s.version__-1.1; kubeadm upgrade node; systemctl restart kubelet'
