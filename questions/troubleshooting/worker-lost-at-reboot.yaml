title: A worker did not come back
topic: kubelet-faults
difficulty: 3
minutes: 7
grace: 30
params:
  node: [worker-2, worker-1]
task: |
  Node `__node__` has been NotReady since it was rebooted. Make it Ready, and make sure that it also becomes Ready by itself after the next reboot.

  Swap must be off on the node. Do not change `/var/lib/kubelet/config.yaml`.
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
    penalty: 2
    file: {host: __node__, path: /var/lib/kubelet/config.yaml, remembered: config}
hints:
  - Something that was true before the reboot was not written down for the next boot.
  - On the node, read `sudo journalctl -u kubelet | tail`, and ask `systemctl is-enabled kubelet containerd`.
  - A lasting repair is `systemctl enable --now`, after `unmask` if need be, or `swapoff -a` together with a change to `/etc/fstab`.
explanation: |
  Each setting of a node exists twice: as it is now, and as the next boot will make it. `start`, `swapoff` and `sysctl -w` change only the first. Where you may, prove the repair with `sudo reboot`.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
walkthrough:
  - look: ssh __node__
    note: After a reboot, look for something that the node does not set up by itself.
  - steps: cause
  - verify: systemctl is-enabled kubelet containerd
    tells: enabled
    note: Both services start at the next boot.
  - verify: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - verify: k wait --for=condition=Ready node/__node__
    tells: condition met
    note: The kubelet reports again, and the node is Ready.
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
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: running with swap on is not supported
        note: The kubelet refuses to start while swap is on.
      - fix: sudo swapoff -a
        note: This turns swap off until the next boot.
      - fix: sudo vim /etc/fstab
        note: Comment out the swap line, so that it stays off.
        edit: {at: /swap, replace: /swap, with: "#/swap"}
      - fix: sudo systemctl restart kubelet
        note: systemd would try again by itself, and this saves the wait.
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
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: containerd.sock
        note: The kubelet exits because it cannot reach the container runtime.
      - look: systemctl status containerd
        tells: containerd.service; disabled
        note: containerd is not started at boot.
      - fix: sudo systemctl enable --now containerd
        note: "`enable` is for the next boot, and `--now` starts it as well."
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
    walkthrough:
      - look: systemctl status kubelet
        tells: masked
        note: A masked unit cannot be started, not even by hand.
      - fix: sudo systemctl unmask kubelet && sudo systemctl enable --now kubelet
        note: Unmasking does not enable a unit, so do both.
    right:
      - ssh root@__node__ 'systemctl unmask kubelet; systemctl enable kubelet; reboot'
    wrong:
      - fails: The node is Ready
        script: ssh __node__ sudo systemctl enable --now kubelet
      - fails: It would come back after a reboot, without swap
        script: ssh root@__node__ 'systemctl unmask kubelet; systemctl start kubelet'
