title: Use one cgroup driver on all nodes
topic: cri
difficulty: 2
minutes: 6
grace: 30
params:
  node: [worker-2, worker-1]
task: |
  The container runtime of every node should use the `systemd` cgroup driver, but one does not.

  Write that node's name to `/home/student/node.txt` on `controlplane`, and put its runtime right. The node must end up Ready and not cordoned.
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
