title: systemctl and the host
params:
  unit: [kubelet, containerd]
prompts:
  start-service:
    task: Start the service `__unit__` on this host.
    host: worker-1
    setup: ssh worker-1 sudo systemctl stop __unit__
    check: {unit: {name: __unit__, host: worker-1, active: true}}
    solution: sudo systemctl start __unit__
    wrong: systemctl start __unit__
  enable-service:
    task: Make the service `__unit__` start at boot, and start it now.
    host: worker-1
    setup: ssh worker-1 sudo systemctl disable --now __unit__
    check: {unit: {name: __unit__, host: worker-1, active: true, enabled: true}}
    solution: sudo systemctl enable --now __unit__
    wrong: sudo systemctl enable __unit__
  stop-service-elsewhere:
    task: Stop the kubelet on `__node__`.
    params: {node: [worker-1, worker-2]}
    check: {unit: {name: kubelet, host: __node__, active: false}}
    solution: ssh __node__ sudo systemctl stop kubelet
  service-status:
    task: Show the status of the service `__unit__`.
    prints: {contains: [__unit__.service, "Active: active"]}
    solution: systemctl status __unit__
  show-unit:
    task: Print the unit file of the service `__unit__`, with its drop-ins.
    prints: {contains: [__unit__.service, "[Service]"]}
    solution: systemctl cat __unit__
  service-log:
    task: Write the journal of just the service `__unit.name__` to `~/log`.
    params:
      unit:
        - {name: kubelet, other: containerd}
        - {name: containerd, other: kubelet}
    check: {file: {path: /home/student/log, contains: "__unit.name__[", lacks: "__unit.other__["}}
    solution: sudo journalctl -u __unit.name__ >log
  load-module:
    task: Load the kernel module `__module__` now.
    params: {module: [br_netfilter, overlay]}
    cluster: &bare {hosts: {worker-3: {role: bare}}}
    host: worker-3
    check: {kernel: {host: worker-3, modules: __module__}}
    solution: sudo modprobe __module__
  set-kernel-parameter:
    task: Set the kernel parameter `__setting.name__` to __setting.value__ now.
    params:
      setting:
        - {name: net.ipv4.ip_forward, value: 1}
        - {name: vm.swappiness, value: 10}
    cluster: *bare
    host: worker-3
    check: {kernel: {host: worker-3, sysctl: {__setting.name__: __setting.value__}}}
    solution: sudo sysctl __setting.name__=__setting.value__
  hold-package:
    task: Keep apt from upgrading the package `__package__`.
    params: {package: [kubelet, kubeadm, kubectl]}
    setup: sudo apt-mark unhold __package__
    check: {package: {name: __package__, held: true}}
    solution: sudo apt-mark hold __package__
  find-container:
    task: Ask this node's runtime for its `__component__` container, and list no other.
    params: {component: [etcd, kube-scheduler, kube-apiserver]}
    prints: {contains: [Running, __component__], lacks: kube-proxy}
    mentions: crictl
    solution: sudo crictl ps|grep __component__
    wrong: sudo crictl ps
