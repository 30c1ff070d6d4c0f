title: Report how the cluster network is set up
topic: cni
difficulty: 1
minutes: 5
cluster:
  hosts: {controlplane: {role: prepared}}
params:
  net:
    - {pods: 172.28.0.0/16, services: 10.96.0.0/12}
    - {pods: 10.60.0.0/16, services: 10.96.0.0/12}
task: |
  Find these facts about the cluster, and write each to its file in `/home/student` on `controlplane`. Change nothing in the cluster.

  - `pod-range.txt`: the address range for Pods of the whole cluster, in CIDR notation
  - `service-range.txt`: the address range for Services, in CIDR notation
  - `plugin.txt`: the name of the network plugin, in lower case
  - `plugin-config.txt`: the full path of the configuration file of that plugin on `controlplane`
setup: |
  sudo kubeadm init --pod-network-cidr __net.pods__ --service-cidr __net.services__
  mkdir -p ~/.kube
  sudo cat /etc/kubernetes/admin.conf > ~/.kube/config
  kubectl apply -f /opt/cni-manifests/calico.yaml
  sleep 30
checks:
  - title: The Pod range is right
    points: 1
    file: {path: /home/student/pod-range.txt, lines: __net.pods__}
  - title: The Service range is right
    points: 1
    file: {path: /home/student/service-range.txt, lines: __net.services__}
  - title: The plugin is named
    points: 1
    file: {path: /home/student/plugin.txt, lines: calico}
  - title: Its configuration file is named
    points: 1
    file: {path: /home/student/plugin-config.txt, lines: /etc/cni/net.d/10-calico.conflist}
hints:
  - kubeadm keeps what it was told in ConfigMap `kubeadm-config`.
  - The ranges are also flags of the controller manager.
  - The runtime reads the configuration of the plugin from `/etc/cni/net.d`.
solution: |
  echo __net.pods__ > pod-range.txt
  echo __net.services__ > service-range.txt
  echo calico > plugin.txt
  echo /etc/cni/net.d/10-calico.conflist > plugin-config.txt
explanation: |
  The `podCIDR` of a node is only its slice of the range. The runtime uses the first configuration file in `/etc/cni/net.d`, by the order of names.

  Read: https://kubernetes.io/docs/concepts/cluster-administration/networking/
walkthrough:
  - look: k -n kube-system get cm kubeadm-config -o yaml | grep Subnet
    tells: "podSubnet: __net.pods__"
    note: Both ranges are here.
  - fix: echo __net.pods__ > pod-range.txt; echo __net.services__ > service-range.txt
    note: Write them down.
  - look: sudo ls /etc/cni/net.d
    tells: 10-calico.conflist
    note: The file names the plugin.
  - fix: echo calico > plugin.txt; echo /etc/cni/net.d/10-calico.conflist > plugin-config.txt
    note: Write down both.
  - verify: head *.txt
    tells: __net.services__
    note: All four files are written.
right:
  - |
    sudo grep -o 'cluster-cidr=.*' /etc/kubernetes/manifests/kube-controller-manager.yaml | cut -d= -f2 > pod-range.txt
    echo __net.services__ > service-range.txt
    echo calico > plugin.txt
    echo /etc/cni/net.d/10-calico.conflist > plugin-config.txt
wrong:
  - fails: The Pod range is right
    script: |
      kubectl get node controlplane -o jsonpath='{.spec.podCIDR}' > pod-range.txt
      echo __net.services__ > service-range.txt
      echo calico > plugin.txt
      echo /etc/cni/net.d/10-calico.conflist > plugin-config.txt
  - fails: The plugin is named
    script: |
      echo flannel > plugin.txt
