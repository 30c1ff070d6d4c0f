title: Pods on different nodes cannot talk
topic: cni-faults
difficulty: 3
minutes: 6
task: |
  In namespace `relay`, Pod `left` on `worker-1` cannot reach Pod `right` on `worker-2`, not even by its address. There is no NetworkPolicy.

  Restore traffic between the Pods of all nodes. The cluster must still be able to enforce NetworkPolicies. The manifests of network plugins are in `/opt/cni-manifests`.
setup: |
  kubectl create namespace relay
  kubectl -n relay run left --image=busybox:1.36 --overrides='{"spec":{"nodeName":"worker-1"}}' -- sleep infinity
  kubectl -n relay run right --image=nginx:1.27 --overrides='{"spec":{"nodeName":"worker-2"}}'
causes:
  - name: image
    setup: |
      kubectl -n kube-system set image daemonset/calico-node calico-node=calico/nod:v3.30.3
      kubectl -n kube-system delete pod -l k8s-app=calico-node
    solution: kubectl -n kube-system set image daemonset/calico-node calico-node=calico/node:v3.30.3
    explanation: The image of the network plugin's DaemonSet was misspelt.
    walkthrough:
      - look: k get ds -A
        tells: calico-node 3 3 0
        note: Traffic between nodes is the network plugin's work, and none of its Pods is ready.
      - look: k -n kube-system events --types=Warning | tail
        tells: "calico/nod:"
        note: The image's name lacks a letter.
      - look: "grep image: /opt/cni-manifests/calico.yaml"
        tells: "calico/node:"
        keeps: {image: '\S*calico/node:[\w.]+'}
        note: The plugin's manifest has the right image.
      - fix: k -n kube-system set image ds calico-node calico-node=<image>
        note: The DaemonSet replaces its Pods.
  - name: node-selector
    setup: |
      kubectl label node controlplane worker-1 network=managed
      kubectl -n kube-system patch daemonset calico-node -p '{"spec":{"template":{"spec":{"nodeSelector":{"network":"managed"}}}}}'
    solution: kubectl label node worker-2 network=managed
    explanation: The plugin's DaemonSet selected a label that `worker-2` lacked.
    walkthrough:
      - look: k get ds -A
        tells: calico-node 2 2 2 ... network=managed
        note: Traffic between nodes is the network plugin's work. It runs on only two of three nodes, because of its node selector.
      - look: k get nodes -L network
        tells: worker-2
        note: This node lacks the label.
      - fix: k label node worker-2 network=managed
        note: The DaemonSet starts a Pod there at once.
  - name: deleted
    setup: kubectl -n kube-system delete daemonset calico-node
    solution: kubectl apply -f /opt/cni-manifests/calico.yaml
    explanation: The plugin's DaemonSet had been deleted. The nodes stayed Ready, as its file in `/etc/cni/net.d` was still there.
    walkthrough:
      - look: k get ds -A
        tells: kube-proxy
        note: Traffic between nodes is the network plugin's work, but kube-proxy is the only DaemonSet.
      - look: sudo ls /etc/cni/net.d /opt/cni-manifests
        tells: 10-calico.conflist
        note: The nodes are configured for Calico, which also enforces NetworkPolicies.
      - fix: k apply -f /opt/cni-manifests/calico.yaml
        note: "`apply` creates what is missing, and leaves the rest."
checks:
  - title: Pods reach each other across all nodes
    points: 4
    connects: {from: [pod/left in relay, unlabelled on controlplane], to: pod/right in relay, port: 80}
  - title: The plugin that enforces policies runs on every node
    points: 2
    running: {of: daemonset/calico-node, namespace: kube-system, onEach: [controlplane, worker-1, worker-2]}
hints:
  - An address that fails rules out DNS and kube-proxy. What carries Pod traffic between nodes?
  - "`ls /etc/cni/net.d` on a node names the plugin. Does one of its Pods run on each node?"
  - Look at DaemonSet `calico-node` in `kube-system`, and compare it with its manifest.
explanation: |
  The network plugin runs as a DaemonSet, and a node without its Pod has no routes to the Pods of the others. Flannel would carry the traffic too, but enforces no policies.

  Read: https://kubernetes.io/docs/concepts/cluster-administration/networking/
walkthrough:
  - steps: cause
  - verify: k -n kube-system rollout status ds calico-node
    tells: successfully rolled out
    note: The plugin runs on every node.
  - verify: k -n relay get pod right -o wide
    tells: right ... Running
    keeps: {ip: '\d+\.\d+\.\d+\.\d+'}
    note: Take the Pod's address for a test.
  - verify: k -n relay exec left -- wget -qO- -T 2 <ip>
    tells: Welcome to nginx
    note: Traffic crosses between the nodes again.
right:
  - |
    kubectl -n kube-system delete daemonset calico-node --ignore-not-found
    kubectl create -f /opt/cni-manifests/calico.yaml
wrong:
  - fails: The plugin that enforces policies runs on every node
    script: kubectl apply -f /opt/cni-manifests/kube-flannel.yml
  - fails: Pods reach each other across all nodes
    script: kubectl -n kube-system rollout restart daemonset kube-proxy
