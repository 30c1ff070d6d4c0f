title: Make a host fit to join
topic: host-setup
difficulty: 2
minutes: 6
host: worker-3
cluster:
  hosts: {worker-3: {role: prepared}}
task: |
  Host `worker-3` has the Kubernetes packages, but was last used for something else. Prepare it to be a node: it must have no swap, forward IPv4 packets, and run containerd. All three must be so now, and after a reboot.

  Its `vm.swappiness` must stay at `10`, also after a reboot. Do not join it to the cluster.
setup: |
  ssh root@worker-3
  sed -i s,^#/swap,/swap, /etc/fstab
  printf 'vm.swappiness = 10\nnet.ipv4.ip_forward = 0\n' > /etc/sysctl.d/zz-baseline.conf
  systemctl disable containerd
  reboot
checks:
  - title: Swap is off now and after a reboot
    points: 2
    all: [kernel: {swap: false}, kernel: {swap: false, lasting: true}]
  - title: Packets are forwarded now and after a reboot
    points: 2
    all:
      - kernel: {sysctl: {net.ipv4.ip_forward: 1}}
      - kernel: {sysctl: {net.ipv4.ip_forward: 1}, lasting: true}
  - title: containerd runs now and after a reboot
    points: 1
    unit: {name: containerd, active: true, enabled: true}
  - title: vm.swappiness is kept
    penalty: 3
    all:
      - kernel: {sysctl: {vm.swappiness: 10}}
      - kernel: {sysctl: {vm.swappiness: 10}, lasting: true}
  - title: The host has not joined
    penalty: 3
    absent: {of: node/worker-3}
hints:
  - "Look first: `swapon --show`, `sysctl net.ipv4.ip_forward`, `systemctl status containerd`."
  - "`/etc/sysctl.d/k8s.conf` already turns forwarding on. `sudo sysctl --system` shows why that is not enough."
  - Files in `/etc/sysctl.d` are applied in the order of their names, and the last one wins. Swap is turned on by `/etc/fstab`.
solution: |
  sudo -i
  swapoff -a
  sed -i '/swap/s/^/#/' /etc/fstab
  sed -i /ip_forward/d /etc/sysctl.d/zz-baseline.conf
  sysctl --system
  systemctl enable --now containerd
explanation: |
  Pasting the documented `k8s.conf` changes nothing here, because a file with a later name sets the value back. Always read the value after setting it.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - look: swapon --show
    tells: /swap
    note: Swap is on.
  - fix: swapoff -a
    note: Turn it off now.
  - fix: vim /etc/fstab
    note: Comment out its line, or a boot turns it on again.
    edit:
      replace: /swap
      with: "#/swap"
  - look: grep -r ip_forward /etc/sysctl.conf /etc/sysctl.d
    tells: zz-baseline.conf:net.ipv4.ip_forward = 0
    note: Files are read in the order of their names, so this one would overrule a new `k8s.conf`.
  - fix: vim /etc/sysctl.d/zz-baseline.conf
    note: Change the value here, and keep the other line.
    edit:
      replace: ip_forward = 0
      with: ip_forward = 1
  - fix: sysctl --system
    note: This reads the files as a boot does.
  - fix: systemctl enable --now containerd
    note: "`enable` is for the next boot, and `--now` starts it."
  - verify: sysctl net.ipv4.ip_forward; systemctl is-active containerd; swapon --show
    tells: ip_forward = 1
    note: Forwarding is on, containerd is active, and no swap is listed.
right:
  - |
    sudo sed -i /swap/d /etc/fstab
    echo net.ipv4.ip_forward=1 | sudo tee -a /etc/sysctl.conf
    sudo systemctl enable containerd
    sudo reboot
wrong:
  - fails: [Packets are forwarded now and after a reboot, Swap is off now and after a reboot]
    script: |
      echo net.ipv4.ip_forward=1 | sudo tee /etc/sysctl.d/k8s.conf
      sudo sysctl -w net.ipv4.ip_forward=1
      sudo swapoff -a
  - fails: vm.swappiness is kept
    script: sudo rm /etc/sysctl.d/zz-baseline.conf; sudo sysctl --system
