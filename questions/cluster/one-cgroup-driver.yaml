title: Use one cgroup driver on all nodes
topic: cri
difficulty: 2
minutes: 6
grace: 30
params:
  node: [worker-2, worker-1]
task: |
  The container runtime of every node should use the `systemd` cgroup driver, but one does not.

  Write that node's name to `/home/student/node.txt` on `controlplane`, and configure its runtime to use that driver. The node must end up Ready and not cordoned.
setup: |
  kubectl create deployment web --image=nginx:1.27 --replicas=2
  ssh root@__node__ 'containerd config default > /etc/containerd/config.toml && systemctl restart containerd'
checks:
  - title: The node is named
    points: 1
    file: {path: /home/student/node.txt, lines: __node__, ignore: ^node/}
  - title: Its runtime uses the systemd driver, and it is in service
    points: 3
    all:
      - runtime: {host: __node__, cgroupDriver: systemd}
      - nodeReady: {node: __node__}
      - cordoned: {node: __node__, is: false}
hints:
  - The runtime has a setting of its own, apart from the kubelet's `cgroupDriver`.
  - On each node, `sudo crictl info | grep SystemdCgroup` shows what is in force.
  - Set `SystemdCgroup = true` in `/etc/containerd/config.toml`, and restart containerd and the kubelet.
solution: |
  for node in controlplane worker-1 worker-2; do ssh $node 'hostname; sudo crictl info | grep SystemdCgroup'; done
  echo __node__ > ~/node.txt
  ssh __node__
  sudo sed -i 's/SystemdCgroup = false/SystemdCgroup = true/' /etc/containerd/config.toml
  sudo systemctl restart containerd kubelet
  exit
explanation: |
  Where systemd is the init system, a second manager of cgroups makes a node unstable under load. containerd's default is `cgroupfs`. On a node with real work, drain it first, as Pods that were started under one driver can fail under the other.

  Read: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#cgroup-drivers
walkthrough:
  - look: sudo crictl info | grep SystemdCgroup
    tells: "true"
    note: This node is right. Ask the running runtime of each worker in the same way.
  - fix: ssh __node__
    note: Go to each in turn. This is the one that differs.
  - look: sudo crictl info | grep SystemdCgroup
    tells: "false"
    note: Here is the node.
  - fix: sudo vim /etc/containerd/config.toml
    note: Set the driver of runc.
    edit:
      replace: SystemdCgroup = false
      with: SystemdCgroup = true
  - fix: sudo systemctl restart containerd kubelet
    note: The kubelet asks the runtime for the driver when it starts, so restart both.
  - verify: sudo crictl info | grep SystemdCgroup
    tells: "true"
    note: The runtime has the setting.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: echo __node__ > node.txt
    note: The file belongs on `controlplane`.
  - verify: k wait node __node__ --for=condition=Ready --timeout=2m
    tells: condition met
    note: The node is Ready.
right:
  - |
    echo __node__ > ~/node.txt
    kubectl drain __node__ --ignore-daemonsets
    ssh __node__ sudo tee /etc/containerd/config.toml < /etc/containerd/config.toml
    ssh __node__ sudo reboot
    kubectl uncordon __node__
wrong:
  - fails: Its runtime uses the systemd driver, and it is in service
    script: ssh root@__node__ 'sed -i /SystemdCgroup/s/false/true/ /etc/containerd/config.toml; systemctl restart kubelet'
  - fails: The node is named
    script: echo controlplane > ~/node.txt
