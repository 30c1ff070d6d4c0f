title: No worker accepts Pods
topic: kubelet-faults
difficulty: 3
minutes: 9
grace: 30
task: |
  After a maintenance window, the Pods of Deployment `checkout` in namespace `shop` are all Pending.

  Make both `worker-1` and `worker-2` Ready and schedulable, so that `checkout` has its 4 Pods running. Do not change the Deployment, or the taint of `controlplane`.
setup: |
  kubectl create namespace shop
  kubectl create configmap prices -n shop --from-literal=currency=EUR
  kubectl cordon worker-1 worker-2
  kubectl create deployment checkout -n shop --image=nginx:1.27 --replicas=4
checks:
  - title: worker-1 is Ready and schedulable
    points: 2
    all:
      - nodeReady: {node: worker-1}
      - schedulable: {of: deployment/checkout, namespace: shop, on: worker-1}
  - title: worker-2 is Ready and schedulable
    points: 2
    all:
      - nodeReady: {node: worker-2}
      - schedulable: {of: deployment/checkout, namespace: shop, on: worker-2}
  - title: checkout has 4 Pods running
    points: 1
    running: {of: deployment/checkout, namespace: shop, replicas: 4}
  - title: The Deployment and the control plane's taint are unchanged
    penalty: 3
    all:
      - unchanged: {of: deployment/checkout, namespace: shop, fields: spec}
      - taint: {node: controlplane, has: "node-role.kubernetes.io/control-plane:NoSchedule"}
hints:
  - Read the whole STATUS column of `kubectl get nodes`. The two nodes need not have the same fault, or only one each.
  - On each node, `systemctl status kubelet containerd` and `sudo journalctl -u kubelet | tail` name the fault. A healthy file on one node shows what the other's should be.
  - Repair and restart on each node, and end with `kubectl uncordon worker-1 worker-2`.
explanation: |
  Both nodes had also been left cordoned. One healthy node is enough to run the Pods, so the Deployment looks fine when half of the work is done: go by what the task asks for.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/
walkthrough:
  - look: k get nodes
    tells: worker-1 NotReady,SchedulingDisabled
    note: "Each worker has two problems: it is NotReady, and it is cordoned."
  - look: ssh worker-1
    note: Take one node at a time, starting with its kubelet.
  - steps: cause
  - fix: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - fix: k uncordon worker-1 worker-2
    note: A cordon stays until someone removes it.
  - verify: k wait --for=condition=Ready node/worker-1 node/worker-2
    tells: worker-2 condition met
    note: Check both nodes, since one alone would be enough to run the Pods.
  - verify: k -n shop rollout status deploy checkout
    tells: successfully rolled out
    note: The scheduler has placed the Pending Pods by itself.
wrong:
  - fails: The Deployment and the control plane's taint are unchanged
    script: kubectl taint node controlplane node-role.kubernetes.io/control-plane-
  - fails: [worker-1 is Ready and schedulable, worker-2 is Ready and schedulable]
    script: kubectl uncordon worker-1 worker-2
causes:
  - name: missing configuration, and a stopped runtime
    setup: |
      ssh root@worker-1 'mv /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.orig && systemctl restart kubelet'
      ssh root@worker-2 systemctl stop containerd
      sleep 60
    solution: |
      ssh worker-1 'sudo mv /var/lib/kubelet/config.yaml.orig /var/lib/kubelet/config.yaml && sudo systemctl restart kubelet'
      ssh worker-2 sudo systemctl start containerd
      kubectl uncordon worker-1 worker-2
    explanation: On `worker-1` the kubelet's configuration file had been renamed. On `worker-2` containerd was stopped.
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: config.yaml ... no such file
        note: The kubelet cannot find its configuration file.
      - look: ls /var/lib/kubelet
        tells: config.yaml.orig
        note: The file was renamed.
      - fix: sudo mv /var/lib/kubelet/config.yaml.orig /var/lib/kubelet/config.yaml && sudo systemctl restart kubelet
        note: Put it back, and restart the kubelet.
      - fix: exit
        note: Go back to `controlplane`, where kubectl is set up.
      - look: ssh worker-2
        note: The second node need not have the same fault.
      - look: systemctl status kubelet containerd | grep -E 'service -|Active'
        tells: inactive (dead)
        note: containerd is stopped, and the kubelet can run no Pod without it.
      - fix: sudo systemctl start containerd
        note: The kubelet connects again by itself.
    right:
      - |
        kubectl uncordon worker-1 worker-2
        ssh worker-2 sudo cat /var/lib/kubelet/config.yaml | ssh worker-1 sudo tee /var/lib/kubelet/config.yaml
        ssh worker-2 sudo reboot
  - name: wrong address, and a removed package
    setup: |
      ssh root@worker-1 'sed -i s/192.0.2.10/192.0.2.19/ /etc/kubernetes/kubelet.conf && systemctl restart kubelet'
      ssh root@worker-2 'apt-mark unhold kubelet && apt-get remove -y kubelet'
      sleep 60
    solution: |
      ssh worker-1 'sudo sed -i s/192.0.2.19/192.0.2.10/ /etc/kubernetes/kubelet.conf && sudo systemctl restart kubelet'
      ssh worker-2 'sudo apt-get install -y kubelet=__k8s.version__-1.1 && sudo systemctl enable --now kubelet'
      kubectl uncordon worker-1 worker-2
    explanation: On `worker-1`, `kubelet.conf` had a wrong address for the API server. On `worker-2` the kubelet's package had been removed; install the version that the other nodes run.
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: 192.0.2.19:6443
        note: The kubelet looks for the API server at this address.
      - look: getent hosts controlplane
        tells: 192.0.2.10
        note: The control plane has another address.
      - fix: sudo vim /etc/kubernetes/kubelet.conf
        note: This kubeconfig tells the kubelet where the API server is.
        edit: {replace: 192.0.2.19, with: 192.0.2.10}
      - fix: sudo systemctl restart kubelet
        note: The kubelet reads its files only when it starts.
      - fix: exit
        note: Go back to `controlplane`, where kubectl is set up.
      - look: ssh worker-2
        note: The second node need not have the same fault.
      - look: systemctl status kubelet
        tells: could not be found
        note: There is no kubelet service at all, so its package is gone.
      - look: kubeadm version -o short
        tells: v__k8s.version__
        note: Install the kubelet at the version of the other Kubernetes packages.
      - fix: sudo apt-get install -y kubelet=__k8s.version__-1.1 && sudo apt-mark hold kubelet
        note: The hold keeps a routine upgrade from changing it.
      - fix: sudo systemctl enable --now kubelet
        note: The node's configuration and certificates are still there, so it need not join again.
    right:
      - |
        kubectl uncordon worker-1 worker-2
        ssh root@worker-1 'sed -i s/192.0.2.19/controlplane/ /etc/kubernetes/kubelet.conf; reboot'
        ssh root@worker-2 'apt install -y kubelet=__k8s.version__-1.1; reboot'
