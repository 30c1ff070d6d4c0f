title: Find the leaders, and move one
topic: control-plane-nodes
difficulty: 2
minutes: 5
grace: 30
cluster:
  hosts: {cp-2: {role: control-plane}, cp-3: {role: control-plane}}
task: |
  Each of the three control-plane nodes runs a scheduler and a controller manager, but only one of each is active.

  Write the name of the node with the active controller manager to `/home/student/leader.txt` on `controlplane`, and leave that one in the lead. Then have the scheduler of another node than `controlplane` take over. All three schedulers must be running at the end.
setup: |
  sudo crictl stop $(sudo crictl ps -q --name kube-controller-manager)
checks:
  - title: The node with the active controller manager is named
    points: 1
    all:
      - file: {path: /home/student/leader.txt, lines: cp-2, ignore: ^node/}
      - fields: {of: lease/kube-controller-manager, namespace: kube-system, has: {spec: {holderIdentity: {$matches: ^cp-2_}}}}
  - title: Another scheduler leads, and all three run
    points: 3
    all:
      - fields: {of: lease/kube-scheduler, namespace: kube-system, has: {spec: {holderIdentity: {$matches: "^cp-[23]_"}}}}
      - component: {host: controlplane, name: kube-scheduler}
      - component: {host: cp-2, name: kube-scheduler}
      - component: {host: cp-3, name: kube-scheduler}
hints:
  - The active one holds a Lease in `kube-system`.
  - "`kubectl get leases -n kube-system` shows each holder, as its node's name and an ID."
  - Move the leader's manifest away until the Lease has passed on, and then move it back.
solution: |
  kubectl get lease kube-controller-manager -n kube-system -o jsonpath={.spec.holderIdentity} | cut -d_ -f1 > ~/leader.txt
  sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /root
  sleep 20
  sudo mv /root/kube-scheduler.yaml /etc/kubernetes/manifests
explanation: |
  Two schedulers at once would place Pods against each other, so they elect a leader, which renews a Lease every few seconds. When it stops, another takes over within 15 seconds, and the old one waits when it returns. The leaders of the two components need not be on one node.

  Read: https://kubernetes.io/docs/concepts/architecture/leases/#leader-election
walkthrough:
  - look: k -n kube-system get leases
    tells: kube-controller-manager
    keeps:
      node: kube-controller-manager\s+([^_\s]+)_
    note: The holder of each lease is the active one. Its name is the node, up to the underscore.
  - fix: echo <node> > leader.txt
    note: Write down the node.
  - fix: sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /root
    note: Without its file, the scheduler of this node stops.
  - fix: sleep 20
    note: Another takes over once the lease has run out, after 15 seconds.
  - fix: sudo mv /root/kube-scheduler.yaml /etc/kubernetes/manifests
    note: Bring it back, now as a standby.
  - verify: k -n kube-system get lease kube-scheduler
    tells: kube-scheduler cp-
    note: Another node holds the lease.
right:
  - |
    kubectl get leases -n kube-system | awk '/^kube-controller-manager/ {split($2, holder, "_"); print holder[1]}' > ~/leader.txt
    sudo killall kube-scheduler
wrong:
  - fails: Another scheduler leads, and all three run
    script: sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /root
  - fails: Another scheduler leads, and all three run
    script: kubectl delete pod -n kube-system kube-scheduler-controlplane
