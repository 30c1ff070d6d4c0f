title: Finish the move to another runtime
topic: cri
difficulty: 2
minutes: 5
params:
  node: [worker-1, worker-2]
task: |
  Node `__node__` was moved from another container runtime to containerd, but the job was not finished.

  1. `sudo crictl ps` must work on that node without any flag.
  2. containerd must start there at every boot.
  3. On `controlplane`, write the runtime and its version, exactly as the Node reports them, to `/home/student/runtime.txt`.
setup: |
  ssh root@__node__ 'echo "runtime-endpoint: unix:///var/run/crio/crio.sock" > /etc/crictl.yaml && systemctl disable containerd'
  kubectl get node __node__ -o jsonpath='{.status.nodeInfo.containerRuntimeVersion}' | remember runtime
checks:
  - title: crictl reaches the runtime
    points: 2
    runtime: {host: __node__, crictl: true}
  - title: containerd starts at boot
    points: 1
    unit: {host: __node__, name: containerd, active: true, enabled: true}
  - title: The runtime is written down
    points: 1
    file: {path: /home/student/runtime.txt, remembered: runtime}
hints:
  - crictl has a configuration of its own, apart from that of the kubelet.
  - Look at `/etc/crictl.yaml`. The socket of containerd is `/run/containerd/containerd.sock`.
  - "`kubectl get nodes -o wide` shows the runtime."
solution: |
  ssh __node__
  echo 'runtime-endpoint: unix:///run/containerd/containerd.sock' | sudo tee /etc/crictl.yaml
  sudo systemctl enable containerd
  exit
  kubectl get node __node__ -o jsonpath='{.status.nodeInfo.containerRuntimeVersion}' > runtime.txt
explanation: |
  The kubelet and crictl are both clients of the CRI socket, and each is told its path separately. A service can be running without being enabled.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
walkthrough:
  - fix: k get node __node__ -o jsonpath='{.status.nodeInfo.containerRuntimeVersion}' > runtime.txt
    note: The kubelet reports the runtime in the status of its Node.
  - fix: ssh __node__
    note: The rest is on the node.
  - look: sudo crictl ps
    tells: crio.sock
    note: crictl still looks for the old runtime.
  - fix: sudo vim /etc/crictl.yaml
    note: Name the socket of containerd.
    edit:
      replace: /var/run/crio/crio.sock
      with: /run/containerd/containerd.sock
  - fix: sudo systemctl enable containerd
    note: It runs already, so it only needs enabling.
  - verify: sudo crictl ps
    tells: kube-proxy
    note: crictl lists the containers.
right:
  - |
    kubectl get node __node__ -o jsonpath='{.status.nodeInfo.containerRuntimeVersion}' > runtime.txt
    ssh __node__
    sudo crictl config runtime-endpoint unix:///run/containerd/containerd.sock
    sudo systemctl enable --now containerd
wrong:
  - fails: containerd starts at boot
    script: |
      ssh __node__
      echo 'runtime-endpoint: unix:///run/containerd/containerd.sock' | sudo tee /etc/crictl.yaml
  - fails: crictl reaches the runtime
    script: |
      ssh __node__
      sudo systemctl enable containerd
