title: Set up the kernel of a new node
topic: host-setup
difficulty: 1
minutes: 4
host: worker-3
cluster:
  hosts: {worker-3: {role: bare}}
params:
  watches: [524288, 262144]
task: |
  On `worker-3`, load the kernel modules `overlay` and `br_netfilter`, and set `net.ipv4.ip_forward` to `1`, `net.bridge.bridge-nf-call-iptables` to `1` and `fs.inotify.max_user_watches` to `__watches__`.

  All of it must be in effect now, and after a reboot.
checks:
  - title: The modules are loaded
    points: 1
    kernel: {modules: [overlay, br_netfilter]}
  - title: The settings are in force
    points: 1
    kernel:
      sysctl: {net.ipv4.ip_forward: 1, net.bridge.bridge-nf-call-iptables: 1, fs.inotify.max_user_watches: __watches__}
  - title: The modules are loaded at boot
    points: 1
    kernel: {modules: [overlay, br_netfilter], lasting: true}
  - title: The settings are made at boot
    points: 1
    kernel:
      sysctl: {net.ipv4.ip_forward: 1, net.bridge.bridge-nf-call-iptables: 1, fs.inotify.max_user_watches: __watches__}
      lasting: true
equivalent:
  - answer: with another net.bridge.bridge-nf-call-iptables
    because: The setting is 1 as soon as its module is loaded.
hints:
  - Each needs a file for the next boot, and a command for now.
  - The folders are `/etc/modules-load.d` and `/etc/sysctl.d`, and only names that end in `.conf` count.
  - Run `modprobe` for each module first, then `sysctl --system`.
solution: |
  sudo -i
  printf '%s\n' overlay br_netfilter > /etc/modules-load.d/k8s.conf
  modprobe -a overlay br_netfilter
  cat > /etc/sysctl.d/k8s.conf <<EOF
  net.ipv4.ip_forward = 1
  net.bridge.bridge-nf-call-iptables = 1
  fs.inotify.max_user_watches = __watches__
  EOF
  sysctl --system
explanation: |
  The `net.bridge` settings exist only while `br_netfilter` is loaded, so the module comes first. `sudo echo ... > FILE` fails, as your own shell opens the file: use `sudo -i` or `| sudo tee`.

  Read: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - look: sysctl net.bridge.bridge-nf-call-iptables
    tells: No such file or directory
    note: This setting exists only once `br_netfilter` is loaded, so the modules come first.
  - fix: vim /etc/modules-load.d/k8s.conf
    note: Modules that are named here are loaded at every boot.
    edit:
      write: |
        overlay
        br_netfilter
  - fix: modprobe -a overlay br_netfilter
    note: Load them now too.
  - fix: vim /etc/sysctl.d/k8s.conf
    note: The name of the file must end in `.conf`.
    edit:
      write: |
        net.ipv4.ip_forward = 1
        net.bridge.bridge-nf-call-iptables = 1
        fs.inotify.max_user_watches = __watches__
  - fix: sysctl --system
    note: This reads the files as a boot does.
  - verify: sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables fs.inotify.max_user_watches
    tells: max_user_watches = __watches__
    note: All three are in force.
right:
  - |
    printf '%s\n' overlay br_netfilter | sudo tee -a /etc/modules
    printf '%s\n' net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1 fs.inotify.max_user_watches=__watches__ | sudo tee -a /etc/sysctl.conf
    sudo reboot
wrong:
  - fails: [The modules are loaded at boot, The settings are made at boot]
    script: |
      sudo modprobe -a overlay br_netfilter
      sudo sysctl -w net.ipv4.ip_forward=1 fs.inotify.max_user_watches=__watches__
  - fails: The settings are in force
    script: printf '%s\n' net.ipv4.ip_forward=1 fs.inotify.max_user_watches=__watches__ | sudo tee /etc/sysctl.d/k8s.conf
