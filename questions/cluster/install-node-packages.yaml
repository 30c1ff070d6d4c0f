title: Install the packages of a node
topic: packages
difficulty: 2
minutes: 6
host: worker-3
cluster:
  hosts: {worker-3: {role: bare}}
params:
  version: [__k8s.version__, __k8s.minor__.1]
task: |
  Host `worker-3` has only Ubuntu, and the package repository for Kubernetes __k8s.minor__.

  Install containerd, and have it running with the `systemd` cgroup driver. Install `kubeadm`, `kubelet` and `kubectl`, all at version `__version__`, and keep apt from upgrading these three.
checks:
  - title: containerd runs with the systemd cgroup driver
    points: 2
    runtime: {cgroupDriver: systemd}
  - title: The three packages are at __version__
    points: 2
    package: {name: [kubeadm, kubelet, kubectl], version: __version__}
  - title: They are held
    points: 1
    package: {name: [kubeadm, kubelet, kubectl], held: true}
hints:
  - Without a version, apt installs the newest patch. `apt-cache madison kubeadm` lists them all.
  - "`containerd config default` prints a configuration for `/etc/containerd/config.toml`. One line of it has to change."
  - "`apt-get install kubeadm='__version__-*' ...`, then `apt-mark hold`. Set `SystemdCgroup = true`, and restart containerd."
solution: |
  sudo -i
  apt-get update
  apt-get install -y containerd {kubeadm,kubelet,kubectl}=__version__-1.1
  apt-mark hold kubeadm kubelet kubectl
  mkdir -p /etc/containerd
  containerd config default | sed 's/SystemdCgroup = false/SystemdCgroup = true/' > /etc/containerd/config.toml
  systemctl restart containerd
explanation: |
  The packages are held because an upgrade has an order of its own, which `apt upgrade` does not know. containerd starts as soon as it is installed, so its new configuration needs a restart.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - fix: apt-get update
    note: Read the lists of packages.
  - look: apt-cache madison kubeadm
    tells: __version__-1.1
    note: A package has a revision after its version.
  - fix: apt-get install -y containerd kubeadm='__version__-*' kubelet='__version__-*' kubectl='__version__-*'
    note: Without a version, apt takes the newest.
  - fix: apt-mark hold kubeadm kubelet kubectl
    note: A hold keeps a routine upgrade of the host away from them.
  - fix: mkdir -p /etc/containerd && containerd config default > /etc/containerd/config.toml
    note: Start from the default configuration.
  - fix: vim /etc/containerd/config.toml
    note: The default is the other driver.
    edit:
      replace: SystemdCgroup = false
      with: SystemdCgroup = true
  - fix: systemctl restart containerd
    note: It reads the file only when it starts.
  - verify: crictl info | grep SystemdCgroup
    tells: "true"
    note: The running containerd has the setting.
right:
  - |
    sudo mkdir /etc/containerd
    sudo tee /etc/containerd/config.toml <<EOF
    version = 3
    [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc.options]
      SystemdCgroup = true
    EOF
    sudo apt install -y containerd
    for name in kubelet kubeadm kubectl; do sudo apt install -y "$name=__version__-*"; sudo apt-mark hold $name; done
wrong:
  - fails: The three packages are at __version__
    script: sudo apt-get install -y kubeadm kubelet kubectl; sudo apt-mark hold kubeadm kubelet kubectl
  - fails: containerd runs with the systemd cgroup driver
    script: |
      sudo apt-get install -y containerd
      sudo mkdir -p /etc/containerd
      containerd config default | sed 's/SystemdCgroup = false/SystemdCgroup = true/' | sudo tee /etc/containerd/config.toml
