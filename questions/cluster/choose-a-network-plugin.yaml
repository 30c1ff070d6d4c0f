title: Choose and install a network plugin
topic: cni
difficulty: 1
minutes: 4
grace: 30
cluster: {cni: false}
task: |
  The cluster has no network plugin. `/opt/cni-manifests` on `controlplane` holds the manifests of two.

  Install just one of them, such that the nodes become Ready, Deployment `web` in namespace `shop` runs, and NetworkPolicies are enforced.
setup: |
  kubectl create namespace shop
  kubectl create deployment web -n shop --image=nginx:1.27 --replicas=2
checks:
  - title: The nodes are Ready, and web runs
    points: 1
    all:
      - nodeReady: {node: [controlplane, worker-1, worker-2]}
      - running: {of: deployment/web, namespace: shop}
  - title: The only plugin is one that enforces policies
    points: 3
    all:
      - running: {of: daemonset/calico-node, namespace: kube-system, nodes: 3}
      - absent: {of: daemonset/kube-flannel-ds, namespace: kube-flannel}
hints:
  - The API server stores a NetworkPolicy whatever the plugin. Not every plugin acts on it.
  - Flannel only connects Pods.
  - "`kubectl apply -f /opt/cni-manifests/calico.yaml`."
solution: kubectl apply -f /opt/cni-manifests/calico.yaml
explanation: |
  A node is NotReady until a plugin has put its file into `/etc/cni/net.d`. The plugin's own Pods can start before that, since they use the host's network. Calico and Cilium enforce policies; with Flannel alone they are silently without effect.

  Read: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
walkthrough:
  - look: ls /opt/cni-manifests
    tells: calico.yaml
    note: Flannel only connects Pods. Calico also enforces NetworkPolicies.
  - fix: k apply -f /opt/cni-manifests/calico.yaml
    note: Install it.
  - verify: k wait nodes --all --for=condition=Ready --timeout=2m
    tells: condition met
    note: A node is Ready once the plugin has written its configuration there.
  - verify: k -n shop rollout status deploy web
    tells: successfully rolled out
    note: The Pods have addresses, and run.
right:
  - |
    kubectl create -f /opt/cni-manifests/kube-flannel.yml
    kubectl delete -f /opt/cni-manifests/kube-flannel.yml
    for node in controlplane worker-1 worker-2; do ssh $node sudo rm /etc/cni/net.d/10-flannel.conflist; done
    kubectl create -f /opt/cni-manifests/calico.yaml
wrong:
  - fails: The only plugin is one that enforces policies
    script: kubectl apply -f /opt/cni-manifests/kube-flannel.yml
  - fails: The only plugin is one that enforces policies
    script: kubectl apply -f /opt/cni-manifests/calico.yaml -f /opt/cni-manifests/kube-flannel.yml
