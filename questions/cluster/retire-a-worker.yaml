title: Remove a worker from the cluster
topic: kubeadm-join
difficulty: 2
minutes: 6
grace: 30
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  Host `__node.name__` is to be handed to another team. Remove it from the cluster, and leave on it neither the kubelet's kubeconfig nor any configuration of the network plugin.

  Deployment `api` in namespace `shop` must end with 3 Pods running.
setup: |
  kubectl create namespace shop
  kubectl create deployment api -n shop --image=nginx:1.27 --replicas=3
checks:
  - title: The node is gone from the cluster
    points: 1
    absent: {of: node/__node.name__}
  - title: The host has no kubeconfig for the kubelet
    points: 2
    noFile: {host: __node.name__, path: /etc/kubernetes/kubelet.conf}
  - title: It has no configuration of the network plugin
    points: 1
    noFile: {host: __node.name__, path: /etc/cni/net.d/10-calico.conflist}
  - title: api has 3 Pods running on other nodes
    points: 1
    running: {of: deployment/api, namespace: shop, replicas: 3, notOn: __node.name__}
hints:
  - There are three steps, for the Pods, the host and the Node object.
  - "`kubectl drain`, `kubeadm reset` on the host, `kubectl delete node`."
  - "`kubeadm reset` says what it leaves behind. The plugin's files are in `/etc/cni/net.d`."
solution: |
  kubectl drain __node.name__ --ignore-daemonsets
  ssh __node.name__ 'sudo kubeadm reset -f && sudo rm -r /etc/cni/net.d'
  kubectl delete node __node.name__
explanation: |
  Deleting the Node alone leaves a kubelet with valid credentials, which registers again at its next start. `kubeadm reset` alone leaves a NotReady Node in the list.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#remove-the-node
walkthrough:
  - look: k -n shop get pods -o wide
    tells: Running ... __node.name__
    note: The node still runs Pods, so move them first.
  - fix: k drain __node.name__ --ignore-daemonsets
    note: Empty the node.
  - fix: ssh __node.name__
    note: Clean the host before the Node is deleted, or its kubelet could register it again.
  - fix: sudo kubeadm reset -f
    tells: CNI
    note: This stops the kubelet, and removes its kubeconfig. It says what it leaves.
  - fix: sudo rm -r /etc/cni/net.d
    note: Remove the configuration of the network plugin yourself.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: k delete node __node.name__
    note: A reset does not remove the Node.
  - verify: k -n shop get deploy api
    tells: 3/3
    note: All Pods run on the other worker.
right:
  - |
    kubectl cordon __node.name__
    kubectl rollout restart deployment api -n shop
    ssh root@__node.name__ 'systemctl disable --now kubelet; rm -r /etc/kubernetes /var/lib/kubelet /etc/cni/net.d/*'
    kubectl delete node __node.name__
wrong:
  - fails: The host has no kubeconfig for the kubelet
    script: kubectl drain __node.name__ --ignore-daemonsets; kubectl delete node __node.name__
  - fails: [The node is gone from the cluster, It has no configuration of the network plugin]
    script: kubectl drain __node.name__ --ignore-daemonsets; ssh __node.name__ sudo kubeadm reset -f
