title: A node starts no containers
topic: runtime-faults
difficulty: 3
minutes: 7
grace: 30
params:
  node: [worker-1, worker-2]
task: |
  Deployment `scanner` in namespace `docs` must run on `__node__`, but its Pod does not start.

  Fix the node so that it is Ready and the Pod runs there. The node's container runtime must use the `systemd` cgroup driver. Do not change the Deployment.
setup: |
  kubectl create namespace docs
  kubectl create deployment archive -n docs --image=redis:7
  kubectl create deployment scanner -n docs --image=nginx:1.27 --replicas=0
  kubectl patch deployment scanner -n docs -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"}}}}}'
checks:
  - title: The node is Ready, with the systemd cgroup driver
    points: 3
    all:
      - nodeReady: {node: __node__}
      - runtime: {host: __node__, cgroupDriver: systemd}
  - title: scanner runs on it
    points: 1
    running: {of: deployment/scanner, namespace: docs, on: __node__}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/scanner, namespace: docs, fields: spec}
hints:
  - The kubelet starts no container itself. On the node, does `sudo crictl ps` answer?
  - Read both journals, `sudo journalctl -u kubelet` and `sudo journalctl -u containerd`.
  - Compare `/etc/containerd/config.toml`, and `containerRuntimeEndpoint` in `/var/lib/kubelet/config.yaml`, with those of the other worker. Restart what you change.
explanation: |
  `crictl` speaks to the runtime as the kubelet does, so it tells the two apart: if it answers, look at the kubelet. `containerd config default` gives a valid file, but with `SystemdCgroup = false`.

  Read: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
walkthrough:
  - look: k get nodes
    tells: __node__ NotReady
    note: The Pod waits for a node that is not Ready.
  - look: ssh __node__
    note: The kubelet and the container runtime are services of the node.
  - steps: cause
  - verify: sudo crictl info | grep -i SystemdCgroup
    tells: "true"
    note: The runtime answers, and uses the `systemd` cgroup driver.
  - verify: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - verify: k -n docs rollout status deploy scanner
    tells: successfully rolled out
    note: The node is Ready, and runs the Pod.
right:
  - |
    for file in /etc/containerd/config.toml /var/lib/kubelet/config.yaml; do sudo cat $file | ssh __node__ sudo tee $file; done
    ssh __node__ sudo reboot
wrong:
  - fails: scanner runs on it
    script: ssh __node__ sudo systemctl restart containerd kubelet
  - fails: The node is Ready, with the systemd cgroup driver
    script: ssh root@__node__ 'containerd config default > /etc/containerd/config.toml; systemctl restart containerd kubelet'
causes:
  - name: CRI plugin disabled
    setup: |
      ssh root@__node__
      sed -i 's/^disabled_plugins.*/disabled_plugins = ["io.containerd.grpc.v1.cri"]/' /etc/containerd/config.toml
      systemctl restart containerd kubelet
      exit
      sleep 60
      kubectl scale deployment scanner -n docs --replicas=1
    solution: |
      ssh __node__
      sudo sed -i 's/^disabled_plugins.*/disabled_plugins = []/' /etc/containerd/config.toml
      sudo systemctl restart containerd
      exit
    explanation: containerd ran, but with its CRI plugin among its `disabled_plugins`, hence `unknown service runtime.v1.RuntimeService`.
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: unknown service runtime.v1.RuntimeService
        note: containerd answers on its socket, but does not offer the CRI.
      - look: grep disabled_plugins /etc/containerd/config.toml
        tells: '"io.containerd.grpc.v1.cri"'
        note: Its CRI plugin is disabled.
      - fix: sudo vim /etc/containerd/config.toml
        note: Empty the list.
        edit: {at: disabled_plugins, replace: '"io.containerd.grpc.v1.cri"', with: ""}
      - fix: sudo systemctl restart containerd
        note: containerd reads its file only when it starts. The kubelet keeps trying by itself.
  - name: broken TOML
    setup: |
      ssh root@__node__
      sed -i 's/SystemdCgroup = true/SystemdCgroup: true/' /etc/containerd/config.toml
      systemctl restart containerd || true
      exit
      sleep 60
      kubectl scale deployment scanner -n docs --replicas=1
    solution: |
      ssh __node__
      sudo sed -i 's/SystemdCgroup:/SystemdCgroup =/' /etc/containerd/config.toml
      sudo systemctl restart containerd
      exit
    explanation: A line of `/etc/containerd/config.toml` was written as YAML, so containerd could not start.
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: containerd.sock
        note: The kubelet cannot reach the runtime, so look at containerd.
      - look: sudo journalctl -u containerd | tail
        tells: toml
        note: containerd cannot parse its configuration file.
      - fix: sudo vim /etc/containerd/config.toml
        note: TOML has `=` where YAML has a colon.
        edit: {replace: "SystemdCgroup:", with: SystemdCgroup =}
      - fix: sudo systemctl restart containerd
        note: containerd reads its file only when it starts. The kubelet keeps trying by itself.
  - name: socket of another runtime
    setup: |
      ssh root@__node__ 'sed -i s#containerd/containerd.sock#crio/crio.sock# /var/lib/kubelet/config.yaml && systemctl restart kubelet'
      sleep 60
      kubectl scale deployment scanner -n docs --replicas=1
    solution: |
      ssh __node__
      sudo sed -i s#crio/crio.sock#containerd/containerd.sock# /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
      exit
    explanation: containerd was healthy, but the kubelet's `containerRuntimeEndpoint` named the socket of CRI-O, which is not installed.
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: crio.sock
        note: The kubelet looks for the socket of CRI-O.
      - look: cat /etc/crictl.yaml
        tells: containerd.sock
        note: This node's runtime is containerd.
      - fix: sudo vim /var/lib/kubelet/config.yaml
        note: Correct `containerRuntimeEndpoint`.
        edit: {replace: crio/crio.sock, with: containerd/containerd.sock}
      - fix: sudo systemctl restart kubelet
        note: The kubelet reads its files only when it starts.
