title: Bring a host's packages in line with the cluster
topic: packages
difficulty: 2
minutes: 5
cluster:
  hosts: {worker-3: {role: prepared, version: v__k8s.olderVersion__}}
task: |
  Host `worker-3` was prepared long ago and has never joined. Bring its `kubeadm`, `kubelet` and `kubectl` to exactly the version that the cluster's nodes run, and leave them held.
checks:
  - title: The packages have the cluster's version
    points: 3
    package: {host: worker-3, name: [kubeadm, kubelet, kubectl], version: __k8s.version__}
  - title: They are held
    penalty: 2
    package: {host: worker-3, name: [kubeadm, kubelet, kubectl], held: true}
hints:
  - "`kubectl get nodes` gives the version. Does `apt-cache madison kubeadm` on the host offer it?"
  - Each minor release has a repository of its own, named in `/etc/apt/sources.list.d/kubernetes.list`.
  - Change the repository, `apt-get update`, then `apt-mark unhold`, install and `apt-mark hold`.
solution: |
  ssh worker-3
  sudo -i
  sed -i s/v__k8s.olderMinor__/v__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list
  apt-get update
  apt-mark unhold kubeadm kubelet kubectl
  apt-get install -y {kubeadm,kubelet,kubectl}=__k8s.version__-1.1
  apt-mark hold kubeadm kubelet kubectl
explanation: |
  `Version ... was not found` nearly always means the repository of another minor release, or a missing `apt-get update`. A host that has not joined may skip minor releases; a control plane may not.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/change-package-repository/
walkthrough:
  - look: k get nodes
    tells: v__k8s.version__
    note: This is the version to install.
  - fix: ssh worker-3
    note: The rest is done on that host.
  - fix: sudo -i
    note: The next commands need root.
  - look: apt-cache madison kubeadm
    tells: __k8s.olderMinor__
    note: The repository of this host has only an older minor version.
  - fix: vim /etc/apt/sources.list.d/kubernetes.list
    note: Each minor version has a repository of its own.
    edit:
      replace: v__k8s.olderMinor__
      with: v__k8s.minor__
  - fix: apt-get update
    note: Read its list of packages.
  - fix: apt-mark unhold kubeadm kubelet kubectl
    note: apt does not change a package that is held.
  - fix: apt-get install -y kubeadm='__k8s.version__-*' kubelet='__k8s.version__-*' kubectl='__k8s.version__-*'
    note: The host is in no cluster, so it may skip minor versions.
  - fix: apt-mark hold kubeadm kubelet kubectl
    note: A hold keeps a routine upgrade of the host away from them.
  - verify: dpkg -l | grep ' kube'
    tells: hi kubelet __k8s.version__
    note: "`hi` means held and installed."
right:
  - |
    ssh worker-3 sudo tee /etc/apt/sources.list.d/kubernetes.list < /etc/apt/sources.list.d/kubernetes.list
    ssh root@worker-3 'apt update; apt install -y --allow-change-held-packages {kubeadm,kubelet,kubectl}=__k8s.version__-1.1; apt-mark hold kubeadm kubelet kubectl'
wrong:
  - fails: The packages have the cluster's version
    script: ssh root@worker-3 'sed -i s/v__k8s.olderMinor__/v__k8s.minor__/ /etc/apt/sources.list.d/kubernetes.list; apt update; apt install -y --allow-change-held-packages kubeadm kubelet kubectl'
  - fails: They are held
    script: ssh root@worker-3 'apt-mark unhold kubeadm kubelet kubectl; apt upgrade -y'
