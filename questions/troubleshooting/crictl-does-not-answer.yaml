title: Containers cannot be listed on a node
topic: runtime-faults
difficulty: 1
minutes: 4
host: worker-2
grace: 30
task: |
  On `worker-2`, `sudo crictl ps` fails. Fix the node so that this command works without any further flags. The node must be Ready afterwards.

  Then save the output of `sudo crictl version` in `/home/student/runtime.txt` on that node.
checks:
  - title: crictl reaches the runtime, and the node is Ready
    points: 2
    all:
      - runtime: {crictl: true}
      - nodeReady: {node: worker-2}
      - package: {name: cri-tools}
  - title: The version is saved
    points: 1
    file: {path: /home/student/runtime.txt, contains: ["RuntimeName: containerd", "RuntimeVersion:"]}
hints:
  - The error names the socket that crictl tried. Is that the runtime's socket, and is it there?
  - "`systemctl status containerd` shows the service; `/etc/crictl.yaml` tells crictl where to look."
  - containerd listens on `unix:///run/containerd/containerd.sock`.
explanation: |
  crictl and the kubelet are two clients of one socket, each with a setting of its own. If the node is Ready while crictl fails, the fault is crictl's.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
walkthrough:
  - steps: cause
  - verify: sudo crictl ps
    tells: calico-node
    note: crictl lists the node's containers.
  - fix: sudo crictl version > runtime.txt
    note: crictl needs root. The redirection is done by your own shell, in your home directory.
  - verify: cat runtime.txt
    tells: "RuntimeName: containerd"
    note: The runtime itself has answered.
right:
  - |
    sudo rm /etc/crictl.yaml
    sudo reboot
    sudo crictl version | tee ~/runtime.txt
wrong:
  - fails: crictl reaches the runtime, and the node is Ready
    script: sudo crictl -r unix:///run/containerd/containerd.sock version > ~/runtime.txt
  - fails: The version is saved
    script: crictl version > ~/runtime.txt
causes:
  - name: old endpoint
    setup: ssh worker-2 sudo sed -i s#containerd/containerd.sock#dockershim.sock# /etc/crictl.yaml
    solution: |
      sudo crictl config runtime-endpoint unix:///run/containerd/containerd.sock
      sudo crictl version > ~/runtime.txt
    explanation: "`/etc/crictl.yaml` named the socket of dockershim, which Kubernetes no longer has."
    walkthrough:
      - look: sudo crictl ps
        tells: dockershim.sock
        note: crictl tries the socket of dockershim, which Kubernetes no longer has.
      - look: sudo grep Endpoint /var/lib/kubelet/config.yaml
        tells: containerd.sock
        note: The kubelet's configuration has the socket that works.
      - fix: sudo vim /etc/crictl.yaml
        note: crictl takes its endpoint from this file.
        edit: {replace: dockershim.sock, with: containerd/containerd.sock}
  - name: runtime stopped
    setup: |
      ssh worker-2 sudo systemctl stop containerd
      sleep 60
    solution: |
      sudo systemctl start containerd
      sudo crictl version > ~/runtime.txt
    explanation: containerd was stopped, and its socket goes with it.
    walkthrough:
      - look: sudo crictl ps
        tells: containerd.sock
        note: crictl tries containerd's socket, which is the right one, and nothing answers.
      - look: systemctl status containerd
        tells: inactive (dead)
        note: The runtime is stopped.
      - fix: sudo systemctl start containerd
        note: The socket comes back with the service.
