title: Create a cluster
topic: kubeadm-init
difficulty: 2
minutes: 8
grace: 30
cluster:
  hosts: {controlplane: {role: prepared}}
params:
  range: [10.244.0.0/16, 172.20.0.0/16]
task: |
  The hosts have their runtime and packages, but there is no cluster yet. Create one with its control plane on `controlplane`, at version `v__k8s.version__`, with the Pod network `__range__`.

  Make `kubectl` work for the user `student` on `controlplane` through `~/.kube/config`, install the network plugin in `/opt/cni-manifests/calico.yaml`, and add `worker-1` as a worker. Both nodes must be Ready.
checks:
  - title: The control plane runs, with that version and Pod network
    points: 3
    all:
      - component: {name: kube-apiserver, version: v__k8s.version__}
      - component: {name: kube-controller-manager, flags: {cluster-cidr: __range__}}
  - title: student has a working kubeconfig
    points: 1
    all:
      - fileState: {path: /home/student/.kube/config, readable: true}
      - any:
          - kubeconfig: {path: /home/student/.kube/config, user: kubernetes-admin}
          - kubeconfig: {path: /home/student/.kube/config, user: kubernetes-super-admin}
  - title: controlplane is Ready
    points: 1
    all:
      - nodeReady: {node: controlplane}
      - running: {of: daemonset/calico-node, namespace: kube-system}
  - title: worker-1 has joined, and is Ready
    points: 2
    nodeReady: {node: worker-1}
hints:
  - "`kubeadm init --help` lists the flags. Its last lines of output are the next steps."
  - The nodes stay NotReady until the network plugin runs.
  - "`sudo kubeadm init --kubernetes-version v__k8s.version__ --pod-network-cidr __range__`. `kubeadm token create --print-join-command` prints the join command again."
solution: |
  sudo kubeadm init --kubernetes-version v__k8s.version__ --pod-network-cidr __range__
  mkdir -p ~/.kube
  sudo cp /etc/kubernetes/admin.conf ~/.kube/config
  sudo chown $(id -u):$(id -g) ~/.kube/config
  kubectl apply -f /opt/cni-manifests/calico.yaml
  ssh worker-1 sudo $(kubeadm token create --print-join-command)
explanation: |
  The Pod network is hard to change afterwards. If you forgot it, `kubeadm reset` and a new `init` are the quickest way, and then the kubeconfig has to be copied again, as the authority is new.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
walkthrough:
  - look: kubeadm version -o short
    tells: v__k8s.version__
    note: kubeadm is at the version that is wanted.
  - fix: sudo kubeadm init --kubernetes-version v__k8s.version__ --pod-network-cidr __range__
    tells: initialized successfully
    note: Its output ends with the next steps, ready to copy.
  - fix: mkdir -p ~/.kube && sudo cp /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
    note: Give your user a copy of the kubeconfig that it can read.
  - fix: k apply -f /opt/cni-manifests/calico.yaml
    note: Nodes stay NotReady without a network plugin.
  - fix: kubeadm token create --print-join-command
    tells: kubeadm join
    keeps:
      join: kubeadm join .*\S
    note: This makes a token, and prints the whole command to copy.
  - fix: ssh worker-1
    note: The join runs on the worker.
  - fix: sudo <join>
    note: Paste the command.
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k wait nodes --all --for=condition=Ready --timeout=2m
    tells: worker-1 condition met
    note: Both nodes are Ready.
right:
  - |
    sudo kubeadm init --kubernetes-version __k8s.version__ --pod-network-cidr=__range__ --token abcdef.0123456789abcdef
    ssh worker-1 sudo kubeadm join 192.0.2.10:6443 --token abcdef.0123456789abcdef --discovery-token-unsafe-skip-ca-verification
    mkdir -p ~/.kube; sudo cat /etc/kubernetes/admin.conf > ~/.kube/config
    kubectl create -f /opt/cni-manifests/calico.yaml
wrong:
  - fails: The control plane runs, with that version and Pod network
    script: sudo kubeadm init
  - fails: [student has a working kubeconfig, controlplane is Ready]
    script: sudo kubeadm init --pod-network-cidr __range__; mkdir -p ~/.kube; sudo cp /etc/kubernetes/admin.conf ~/.kube/config
