title: A worker did not come back
topic: kubelet-faults
difficulty: 3
minutes: 7
grace: 30
params:
  node: [worker-2, worker-1]
task: |
  Node `__node__` was rebooted last night and has been NotReady since. Make it Ready, in such a way that it also comes back by itself after the next reboot.

  Company rules forbid swap on nodes, and changes to `/var/lib/kubelet/config.yaml`.
setup: |
  kubectl create namespace billing
  kubectl create deployment invoices -n billing --image=httpd:2.4 --replicas=2
  ssh __node__ sudo cat /var/lib/kubelet/config.yaml | remember config
checks:
  - title: The node is Ready
    points: 2
    nodeReady: {node: __node__}
  - title: It would come back after a reboot, without swap
    points: 2
    all:
      - nodeReady: {node: __node__}
      - unit: {name: kubelet, host: __node__, enabled: true}
      - unit: {name: containerd, host: __node__, enabled: true}
      - kernel: {host: __node__, swap: false}
      - kernel: {host: __node__, swap: false, lasting: true}
  - title: The kubelet's configuration is unchanged
    penalty: 1
    file: {host: __node__, path: /var/lib/kubelet/config.yaml, remembered: config}
hints:
  - Something that was true before the reboot was not written down for the next boot.
  - On the node, read `sudo journalctl -u kubelet | tail`, and ask `systemctl is-enabled kubelet containerd`.
  - A lasting repair is `systemctl enable --now`, after `unmask` if need be, or `swapoff -a` together with a change to `/etc/fstab`.
explanation: |
  Each setting of a node exists twice: as it is now, and as the next boot will make it. `start`, `swapoff` and `sysctl -w` change only the first. Where you may, prove the repair with `sudo reboot`.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
causes:
  - name: swap
    setup: |
      ssh root@__node__ 'sed -i s,^#/swap,/swap, /etc/fstab && reboot'
      sleep 60
    solution: |
      ssh __node__
      sudo swapoff -a
      sudo sed -i '/swap/s/^/#/' /etc/fstab
      sudo systemctl restart kubelet
      exit
    explanation: "`/etc/fstab` turned swap on at boot, and the kubelet refuses to start with swap."
    right:
      - ssh root@__node__ 'sed -i /swap/d /etc/fstab; reboot'
    wrong:
      - fails: It would come back after a reboot, without swap
        script: ssh __node__ sudo swapoff -a
      - fails: The kubelet's configuration is unchanged
        script: |
          echo 'failSwapOn: false' | ssh __node__ sudo tee -a /var/lib/kubelet/config.yaml
  - name: runtime disabled
    setup: |
      ssh root@__node__ 'systemctl disable containerd && reboot'
      sleep 60
    solution: ssh __node__ sudo systemctl enable --now containerd
    explanation: containerd was not enabled. The kubelet kept exiting because the runtime's socket was missing.
    right:
      - ssh root@__node__ 'systemctl enable containerd; reboot'
    wrong:
      - fails: It would come back after a reboot, without swap
        script: ssh __node__ sudo systemctl start containerd
      - fails: The node is Ready
        script: ssh __node__ sudo systemctl enable containerd
  - name: kubelet masked
    setup: |
      ssh root@__node__ 'systemctl disable kubelet && systemctl mask kubelet && reboot'
      sleep 60
    solution: ssh __node__ 'sudo systemctl unmask kubelet && sudo systemctl enable --now kubelet'
    explanation: The kubelet's unit was masked, which forbids even starting it by hand, and disabled too.
    right:
      - ssh root@__node__ 'systemctl unmask kubelet; systemctl enable kubelet; reboot'
    wrong:
      - fails: The node is Ready
        script: ssh __node__ sudo systemctl enable --now kubelet
      - fails: It would come back after a reboot, without swap
        script: ssh root@__node__ 'systemctl unmask kubelet; systemctl start kubelet'
