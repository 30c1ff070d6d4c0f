title: Create a cluster from a configuration file
topic: kubeadm-init
difficulty: 3
minutes: 9
grace: 30
cluster:
  hosts: {controlplane: {role: prepared}}
params:
  name: [api.lab.example, kube.test.example]
  pods: [80, 64]
task: |
  There is no cluster yet. `/home/student/cluster.yaml` on `controlplane` is the start of a kubeadm configuration. Create a one-node cluster there with all that the file sets, and with these additions:

  Its stable endpoint is `k8s-api:6443`. The API server's certificate is also valid for `__name__`. The kubelets, also of nodes that join later, take at most __pods__ Pods.

  No network plugin is needed yet.
setup: |
  cat > ~/cluster.yaml <<EOF
  apiVersion: kubeadm.k8s.io/v1beta4
  kind: ClusterConfiguration
  clusterName: lab
  kubernetesVersion: v__k8s.minor__.2
  networking:
    podSubnet: 10.32.0.0/16
  EOF
checks:
  - title: The cluster runs as the file says
    points: 2
    component: {name: kube-controller-manager, version: v__k8s.minor__.2, flags: {cluster-cidr: 10.32.0.0/16, cluster-name: lab}}
  - title: It has the stable endpoint
    points: 1
    fields:
      of: configmap/kubeadm-config
      namespace: kube-system
      has: {data: {ClusterConfiguration: {$matches: "controlPlaneEndpoint: k8s-api(:6443)?\\n"}}}
  - title: The certificate is valid for __name__
    points: 1
    clusterCertificate: {name: apiserver, names: __name__}
  - title: Kubelets take __pods__ Pods
    points: 2
    all:
      - fields: {of: node/controlplane, has: {status: {capacity: {pods: "__pods__"}}}}
      - fields: {of: configmap/kubelet-config, namespace: kube-system, has: {data: {kubelet: {$matches: "maxPods: __pods__\\n"}}}}
hints:
  - "`--config` does not mix with flags that describe the cluster, so everything goes into the file."
  - The fields are `controlPlaneEndpoint` and `apiServer.certSANs`. The kubelet's settings are a second document.
  - "After `---`, write `apiVersion: kubelet.config.k8s.io/v1beta1`, `kind: KubeletConfiguration` and `maxPods: __pods__`."
solution: |
  cat >> ~/cluster.yaml <<EOF
  controlPlaneEndpoint: k8s-api:6443
  apiServer:
    certSANs: [__name__]
  ---
  apiVersion: kubelet.config.k8s.io/v1beta1
  kind: KubeletConfiguration
  maxPods: __pods__
  EOF
  sudo kubeadm init --config ~/cluster.yaml
explanation: |
  kubeadm stores both documents in ConfigMaps of `kube-system`, from which every later `join` and `upgrade` reads them. Without a stable endpoint from the start, no second control-plane node can join.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
walkthrough:
  - look: cat cluster.yaml
    tells: "kind: ClusterConfiguration"
    note: kubeadm takes no such flags beside `--config`, so the additions go in the file.
  - fix: vim cluster.yaml
    note: The first two belong to this document. The kubelet has one of its own, as in "kubeadm Configuration (v1beta4)".
    edit:
      at: "networking:"
      after: |
        controlPlaneEndpoint: k8s-api:6443
        apiServer:
          certSANs: [__name__]
        ---
        apiVersion: kubelet.config.k8s.io/v1beta1
        kind: KubeletConfiguration
        maxPods: __pods__
  - fix: sudo kubeadm init --config cluster.yaml
    note: Create the cluster.
  - verify: "sudo kubectl --kubeconfig /etc/kubernetes/admin.conf describe node | grep pods:"
    tells: "pods: __pods__"
    note: The API server answers, and the kubelet has the setting. `sudo` does not know the alias `k`.
right:
  - |
    sudo -i
    cat > all.yaml <<EOF
    {apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, maxPods: __pods__}
    ---
    $(cat /home/student/cluster.yaml)
    controlPlaneEndpoint: "k8s-api"
    apiServer: {certSANs: [__name__, localhost]}
    EOF
    kubeadm init --config=all.yaml --upload-certs
wrong:
  - fails: [It has the stable endpoint, The certificate is valid for __name__]
    script: sudo kubeadm init --config ~/cluster.yaml
  - fails: [The cluster runs as the file says, Kubelets take __pods__ Pods]
    script: sudo kubeadm init --control-plane-endpoint k8s-api:6443 --apiserver-cert-extra-sans __name__
