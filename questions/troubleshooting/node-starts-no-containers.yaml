title: A node starts no containers
topic: runtime-faults
difficulty: 3
minutes: 7
grace: 30
params:
  node: [worker-1, worker-2]
task: |
  Deployment `scanner` in namespace `docs` must run on `__node__`, but its Pod does not start.

  Repair the node, so that it is Ready and the Pod runs there. The node's container runtime must use the `systemd` cgroup driver. Do not change the Deployment.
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
  `crictl` speaks to the runtime as the kubelet does, so it tells the two apart: if it answers, look at the kubelet. `containerd config default` gives a sound file, but with `SystemdCgroup = false`.

  Read: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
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
      sed -i 's/^disabled_plugins.*/disabled_plugins = ["cri"]/' /etc/containerd/config.toml
      systemctl restart containerd kubelet
      exit
      sleep 60
      kubectl scale deployment scanner -n docs --replicas=1
    solution: |
      ssh __node__
      sudo sed -i 's/"cri"//' /etc/containerd/config.toml
      sudo systemctl restart containerd
      exit
    explanation: containerd ran, but with `cri` among its `disabled_plugins`, hence `unknown service runtime.v1.RuntimeService`.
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
    explanation: containerd was sound, but the kubelet's `containerRuntimeEndpoint` named the socket of CRI-O, which is not installed.
