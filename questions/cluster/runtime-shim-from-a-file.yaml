title: Install a runtime's CRI adapter
topic: cri
difficulty: 2
minutes: 5
host: worker-3
cluster:
  hosts: {worker-3: {role: bare}}
params:
  connections: [262144, 196608]
task: |
  Host `worker-3` is to run its containers through `cri-dockerd`, whose package is in `/opt/packages`.

  Install it, and have its service running now and after every boot. Also set `net.ipv4.ip_forward` to `1` and `net.netfilter.nf_conntrack_max` to `__connections__`, both now and after a reboot.
checks:
  - title: The package is installed
    points: 1
    package: {name: cri-dockerd}
  - title: Its service is running and enabled
    points: 2
    unit: {name: cri-docker, active: true, enabled: true}
  - title: The settings are in force, and last
    points: 2
    all:
      - kernel: {sysctl: {net.ipv4.ip_forward: 1, net.netfilter.nf_conntrack_max: __connections__}}
      - kernel: {sysctl: {net.ipv4.ip_forward: 1, net.netfilter.nf_conntrack_max: __connections__}, lasting: true}
hints:
  - "`dpkg -i` installs a package from a file."
  - The service is not named as the package is. `dpkg -L cri-dockerd` lists its files.
  - "`systemctl enable --now cri-docker`; then a `.conf` file in `/etc/sysctl.d`, and `sysctl --system`."
solution: |
  sudo dpkg -i /opt/packages/cri-dockerd_*.deb
  sudo systemctl enable --now cri-docker
  printf '%s\n' net.ipv4.ip_forward=1 net.netfilter.nf_conntrack_max=__connections__ | sudo tee /etc/sysctl.d/k8s.conf
  sudo sysctl --system
explanation: |
  The kubelet speaks only the CRI, which Docker Engine does not, so `cri-dockerd` stands between them. On a host with two runtimes, `kubeadm join` needs `--cri-socket` to know which one is meant.

  Read: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#docker
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - look: ls /opt/packages
    tells: cri-dockerd_
    note: It is a package file, so install it with dpkg.
  - fix: dpkg -i /opt/packages/cri-dockerd_*.deb
    note: Install it.
  - look: systemctl list-unit-files | grep cri-
    tells: cri-docker.service
    note: The service has no `d` at the end of its name.
  - fix: systemctl enable --now cri-docker
    note: "`enable` is for the next boot, and `--now` starts it."
  - fix: vim /etc/sysctl.d/k8s.conf
    note: Settings in this folder survive a reboot.
    edit:
      write: |
        net.ipv4.ip_forward = 1
        net.netfilter.nf_conntrack_max = __connections__
  - fix: sysctl --system
    note: Put them in force now.
  - verify: systemctl is-active cri-docker; sysctl net.netfilter.nf_conntrack_max
    tells: nf_conntrack_max = __connections__
    note: The service runs, and the setting holds.
right:
  - |
    sudo apt-get install -y /opt/packages/cri-dockerd_*.deb
    sudo systemctl enable cri-docker.service
    printf '%s\n' 'net.ipv4.ip_forward = 1' 'net.netfilter.nf_conntrack_max = __connections__' | sudo tee -a /etc/sysctl.conf
    sudo reboot
wrong:
  - fails: Its service is running and enabled
    script: sudo dpkg -i /opt/packages/cri-dockerd_*.deb; sudo systemctl start cri-docker
  - fails: The settings are in force, and last
    script: sudo sysctl -w net.ipv4.ip_forward=1 net.netfilter.nf_conntrack_max=__connections__
