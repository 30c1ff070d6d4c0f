title: Two workers misbehave after patching
topic: kubelet-faults
hard: true
difficulty: 3
minutes: 10
grace: 30
params:
  node:
    - {down: worker-1, other: worker-2}
    - {down: worker-2, other: worker-1}
task: |
  Both workers were patched, and two problems have been reported since.

  1. Deployment `ledger` in namespace `bank` has no running Pod. Make its node Ready, also after a reboot, and make sure that the Pod runs there.
  2. The Pod of Deployment `teller` in the same namespace cannot resolve the name of Service `rates`. Fix the cause on its node, and make sure that the running Pod resolves that name.

  Do not change the Deployments, except to restart them. Do not change the nodes' labels, or the taint that reserves a node for `ledger`.
setup: |
  kubectl create namespace bank
  kubectl label node __node.down__ role=ledger
  kubectl label node __node.other__ role=counter
  kubectl taint node __node.down__ reserved=ledger:NoSchedule
  kubectl cordon __node.down__
  ssh root@__node.other__ 'sed -i s/10.96.0.10/10.96.0.100/ /var/lib/kubelet/config.yaml && systemctl restart kubelet'
  kubectl -n bank create deployment rates --image=nginx:1.27 --port=80
  kubectl -n bank expose deployment rates
  kubectl -n bank apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec:
        nodeSelector: {role: ledger}
        tolerations: [{key: reserved, value: ledger, effect: NoSchedule}]
        containers: [{name: redis, image: "redis:7"}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: teller}
  spec:
    selector: {matchLabels: {app: teller}}
    template:
      metadata: {labels: {app: teller}}
      spec:
        nodeSelector: {role: counter}
        terminationGracePeriodSeconds: 1
        containers: [{name: teller, image: "busybox:1.36", command: [sleep, infinity]}]
  EOF
  ssh root@__node.down__ 'echo KUBELET_EXTRA_ARGS=--container-runtime=remote > /etc/default/kubelet && systemctl disable --now containerd && systemctl restart kubelet'
  sleep 60
checks:
  - title: The node of ledger is Ready
    points: 2
    nodeReady: {node: __node.down__}
  - title: Its services start after a reboot
    points: 1
    all:
      - unit: {name: kubelet, host: __node.down__, enabled: true}
      - unit: {name: containerd, host: __node.down__, enabled: true}
  - title: ledger runs there
    points: 2
    running: {of: deployment/ledger, namespace: bank, on: __node.down__}
  - title: The other kubelet gives Pods the cluster's DNS address
    points: 2
    all:
      - nodeReady: {node: __node.other__}
      - any:
          - document: {host: __node.other__, path: /var/lib/kubelet/config.yaml, has: {clusterDNS: [10.96.0.10]}}
          - resolves: {from: deployment/teller in bank, name: rates, to: service/rates in bank}
  - title: The Pod of teller resolves the Service's name
    points: 1
    resolves: {from: deployment/teller in bank, name: rates, to: service/rates in bank}
  - title: The Deployments, the labels and the taint are kept
    penalty: 4
    all:
      - unchanged: {of: deployment/ledger, namespace: bank, fields: [spec.replicas, spec.template.spec]}
      - unchanged: {of: deployment/teller, namespace: bank, fields: [spec.replicas, spec.template.spec]}
      - nodesUnchanged: {keep: labels}
      - taint: {node: __node.down__, has: "reserved=ledger:NoSchedule"}
hints:
  - Read the whole STATUS of each node. After each fix on a node, read the kubelet's journal again.
  - Compare `/etc/resolv.conf` in the Pod of `teller` with the address of Service `kube-dns`. The kubelet writes that file when it creates a Pod.
  - On one node, look at `/etc/default/kubelet` and containerd. On the other, look at `clusterDNS` in `/var/lib/kubelet/config.yaml`, and then replace the Pod.
solution: |
  ssh __node.down__
  sudo sed -i s/--container-runtime=remote// /etc/default/kubelet
  sudo systemctl enable --now containerd
  exit
  kubectl uncordon __node.down__
  ssh __node.other__
  sudo sed -i s/10.96.0.100/10.96.0.10/ /var/lib/kubelet/config.yaml
  sudo systemctl restart kubelet
  exit
  kubectl -n bank rollout restart deployment teller
explanation: |
  `__node.down__` had three faults: a kubelet flag that no longer exists, a disabled containerd, and a cordon. `__node.other__` was Ready, but its kubelet's `clusterDNS` was not the address of Service `kube-dns`. A Pod keeps the `/etc/resolv.conf` that it was created with, so it has to be replaced.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/
walkthrough:
  - look: k get nodes
    tells: __node.down__ NotReady,SchedulingDisabled
    note: This node is both NotReady and cordoned.
  - look: ssh __node.down__
    note: Start with its kubelet.
  - look: sudo journalctl -u kubelet | tail
    tells: "unknown flag: --container-runtime"
    note: The kubelet was given a flag that it no longer has.
  - fix: sudo vim /etc/default/kubelet
    note: Extra flags come from this file, as `systemctl cat kubelet` shows. Remove the flag.
    edit: {replace: --container-runtime=remote, with: ""}
  - look: systemctl status containerd
    tells: containerd.service; disabled
    note: Check the runtime before you leave. It is stopped, and would not start at boot.
  - fix: sudo systemctl enable --now containerd && sudo systemctl restart kubelet
    note: "`enable` is for the next boot, and `--now` starts it as well."
  - fix: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - fix: k uncordon __node.down__
    note: The Pod of `ledger` tolerates the reservation, but not a cordon.
  - look: k -n bank exec deploy/teller -- cat /etc/resolv.conf
    tells: nameserver 10.96.0.100
    note: Now the second problem. The kubelet gave the Pod this name server.
  - look: k -n kube-system get svc kube-dns
    tells: 10.96.0.10
    note: The cluster's DNS has another address.
  - look: ssh __node.other__
    note: "`teller` runs on the other worker."
  - fix: sudo vim /var/lib/kubelet/config.yaml
    note: Correct `clusterDNS`.
    edit: {replace: 10.96.0.100, with: 10.96.0.10}
  - fix: sudo systemctl restart kubelet
    note: The kubelet reads its files only when it starts.
  - fix: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - fix: k -n bank rollout restart deploy teller
    note: Only a new Pod gets a new `resolv.conf`.
  - verify: k -n bank rollout status deploy
    tells: '"ledger" successfully rolled out'
    note: Without a name, this waits for every Deployment of the namespace.
  - verify: k -n bank exec deploy/teller -- nslookup rates.bank.svc.cluster.local
    tells: "Name: rates.bank.svc.cluster.local"
    note: The new Pod resolves the name.
right:
  - |
    ssh root@__node.down__ 'rm /etc/default/kubelet; systemctl enable containerd; reboot'
    ssh root@__node.other__ 'kubeadm upgrade node phase kubelet-config; systemctl restart kubelet'
    kubectl uncordon __node.down__
    kubectl -n bank delete pod -l app=teller
wrong:
  - fails: [Its services start after a reboot, ledger runs there]
    script: ssh root@__node.down__ 'rm /etc/default/kubelet; systemctl start containerd; systemctl restart kubelet'
  - fails: The Deployments, the labels and the taint are kept
    script: kubectl -n bank patch deployment teller -p '{"spec":{"template":{"spec":{"dnsConfig":{"nameservers":["10.96.0.10"]}}}}}'
