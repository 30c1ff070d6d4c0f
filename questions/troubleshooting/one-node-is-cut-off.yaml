title: The Pods of one node reach nothing
topic: cni-faults
hard: true
difficulty: 3
minutes: 9
grace: 330
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  Node `__node.name__` was reserved for batch work with a taint, and the cluster's add-ons were tuned at the same time. Since then, Pod `cruncher` in namespace `batch` reaches neither the Pods of other nodes nor any Service, although its node is Ready.

  1. Restore traffic between the Pods of `__node.name__` and those of the other nodes.
  2. Make Services work from every node. Service `results` in namespace `batch` is one that you can test.

  Every add-on that belongs on each node must end up running on all three. Do not change the nodes' taints or labels, and keep the present network plugin.
setup: |
  kubectl create namespace batch
  kubectl taint node __node.name__ pool=batch:NoSchedule
  kubectl label node controlplane __node.other__ pool=general
  kubectl label node __node.name__ pool=batch
  kubectl -n batch create deployment results --image=nginx:1.27 --port=80
  kubectl -n batch expose deployment results
  kubectl -n batch run cruncher --image=busybox:1.36 --overrides='{"spec":{"nodeSelector":{"pool":"batch"},"tolerations":[{"key":"pool","value":"batch"}]}}' -- sleep infinity
  kubectl -n kube-system patch daemonset calico-node -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"},{"key":"node.kubernetes.io/not-ready","operator":"Exists"}]}}}}'
  kubectl -n kube-system delete pod -l k8s-app=calico-node --field-selector spec.nodeName=__node.name__
  kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
  sleep 30
  kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: .*/mode: nftable/' | kubectl replace -f -
checks:
  - title: Pods reach each other across the nodes
    points: 3
    all:
      - connects: {from: pod/cruncher in batch, to: deployment/results in batch, port: 80}
      - running: {of: daemonset/calico-node, namespace: kube-system, onEach: [controlplane, worker-1, worker-2]}
  - title: kube-proxy has a Pod for every node
    points: 2
    fields: {of: daemonset/kube-proxy, namespace: kube-system, has: {status: {desiredNumberScheduled: 3}}}
  - title: Its Pods run, on all three nodes
    points: 2
    running: {of: daemonset/kube-proxy, namespace: kube-system, onEach: [controlplane, worker-1, worker-2]}
  - title: Services work from every node
    points: 1
    connects: {from: [pod/cruncher in batch, unlabelled on __node.other__, unlabelled on controlplane], to: "http://results.batch"}
  - title: The nodes' taints and labels are unchanged
    penalty: 4
    nodesUnchanged: {}
hints:
  - Two add-ons run as DaemonSets. Compare their column DESIRED with the number of nodes.
  - A DaemonSet leaves out a node that its selector does not match, or whose taints it does not tolerate.
  - After each fix, look at the new Pods. A Pod that has run for days may have read a ConfigMap that has changed since.
solution: |
  kubectl -n kube-system patch daemonset calico-node -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
  kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: nftable/&s/' | kubectl replace -f -
  kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":null}}}}}'
explanation: |
  The network plugin no longer tolerated the node's taint, and a node selector kept kube-proxy away. Both DaemonSets looked healthy, because a node that is left out does not count as desired. kube-proxy's ConfigMap also had a misspelt mode, which only a newly started Pod shows.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#how-daemon-pods-are-scheduled
walkthrough:
  - look: k config set-context --current --namespace kube-system
    note: Several commands follow in this namespace, so set it once.
  - look: k get ds
    tells: kube-proxy 2 2 2 ... pool=general
    note: Both DaemonSets want only two Pods on three nodes. For kube-proxy, the node selector explains it.
  - look: k get ds calico-node -o jsonpath='{.spec.template.spec.tolerations}'; echo; k describe node __node.name__ | grep Taints
    tells: pool=batch:NoSchedule
    note: The network plugin does not tolerate this taint.
  - fix: k edit ds calico-node
    note: A network plugin belongs on every node, so let it tolerate every taint.
    edit:
      at: "tolerations:"
      becomes: |
        tolerations:
        - operator: Exists
  - fix: k edit ds kube-proxy
    note: Remove the pool from the node selector.
    edit: {at: ["nodeSelector:", "pool:"], remove: true}
  - look: k get pods -l k8s-app=kube-proxy
    tells: 0/1
    keeps: {pod: '^\S+'}
    note: The new Pod does not stay up.
  - look: k logs <pod>
    tells: Invalid value ... nftable
    note: Its ConfigMap has a misspelt mode.
  - fix: k edit cm kube-proxy
    note: The mode is called `nftables`.
    edit: {replace: "mode: nftable", with: "mode: nftables"}
  - fix: k delete pod -l k8s-app=kube-proxy --now
    note: New Pods read the ConfigMap at once, without waiting out the back-off.
  - verify: k rollout status ds
    tells: '"kube-proxy" successfully rolled out'
    note: Without a name, this waits for both DaemonSets.
  - verify: k -n batch exec cruncher -- wget -qO- -T 2 results
    tells: Welcome to nginx
    note: This request needs DNS, a Service and the Pod network.
right:
  - |
    kubectl -n kube-system patch daemonset calico-node --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"pool","value":"batch","effect":"NoSchedule"}}]'
    kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: nftable/mode: iptables/' | kubectl replace -f -
wrong:
  - fails: The nodes' taints and labels are unchanged
    script: kubectl taint node __node.name__ pool-; kubectl label node __node.name__ pool=general --overwrite
  - fails: Its Pods run, on all three nodes
    script: kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
