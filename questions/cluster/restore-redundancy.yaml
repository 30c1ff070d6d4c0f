title: Restore the redundancy of the control plane
topic: control-plane-nodes
difficulty: 3
minutes: 7
grace: 330
cluster:
  hosts: {cp-2: {role: control-plane}, cp-3: {role: control-plane}}
params:
  node: [cp-3, cp-2]
task: |
  The cluster has three control-plane nodes and answers as usual, but a drill showed that one of them does not do its full share.

  Make etcd, the API server, the scheduler and the controller manager work on each of the three.
checks:
  - title: All components work on all three nodes
    points: 4
    all:
      - component: {host: controlplane, name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
      - component: {host: cp-2, name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
      - component: {host: cp-3, name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
onePart: There is one fault, and one change fixes it.
hints:
  - "`kubectl get pods -n kube-system -l tier=control-plane` should list twelve healthy Pods."
  - Read the log of what fails. An API server uses only the etcd on its own node.
  - Compare `/etc/kubernetes/manifests` on that node with a sound one, but copy no file that holds a node's name or address.
explanation: |
  The load balancer and leader election hide a broken node from every user, until the next failure. Count the Pods: one that is missing is easier to overlook than one that crashes.

  Read: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/ha-topology/
walkthrough:
  - steps: cause
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k -n kube-system wait pod -l tier=control-plane --for=condition=Ready --timeout=6m
    tells: kube-scheduler-__node__ condition met
    note: All twelve Pods are ready.
wrong:
  - fails: All components work on all three nodes
    script: ssh __node__ sudo systemctl restart kubelet
  - fails: All components work on all three nodes
    script: kubectl delete pods -n kube-system -l tier=control-plane --field-selector spec.nodeName=__node__
causes:
  - name: etcd's key
    setup: |
      ssh __node__ sudo sed -i /--key-file/s/server.key/peer.key/ /etc/kubernetes/manifests/etcd.yaml
      sleep 30
    solution: ssh __node__ sudo sed -i /--key-file/s/peer.key/server.key/ /etc/kubernetes/manifests/etcd.yaml
    explanation: On `__node__`, etcd's `--key-file` did not belong to its certificate. That took the node's API server down too.
    right:
      - ssh root@__node__ 'cd /etc/kubernetes; sed -i /--cert-file/s/server.crt/peer.crt/ manifests/etcd.yaml'
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: etcd-__node__ 0/1
        note: etcd is down on this node, and takes its API server with it.
      - fix: ssh __node__
        note: Read the log on the node.
      - look: sudo crictl logs --tail 3 $(sudo crictl ps -aq --name etcd | head -1)
        tells: private key does not match public key
        note: The key does not belong to the certificate.
      - fix: sudo vim /etc/kubernetes/manifests/etcd.yaml
        note: "`--cert-file` is `server.crt`, so `--key-file` must be its key."
        edit:
          replace: --key-file=/etc/kubernetes/pki/etcd/peer.key
          with: --key-file=/etc/kubernetes/pki/etcd/server.key
  - name: no scheduler
    setup: ssh __node__ sudo rm /etc/kubernetes/manifests/kube-scheduler.yaml
    solution: ssh __node__ sudo kubeadm init phase control-plane scheduler
    explanation: "`__node__` had no manifest for the scheduler."
    right:
      - sudo cat /etc/kubernetes/manifests/kube-scheduler.yaml | ssh __node__ sudo tee /etc/kubernetes/manifests/kube-scheduler.yaml
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: kube-scheduler-controlplane
        note: There are three of each component, but only two schedulers. `__node__` has none.
      - fix: ssh __node__
        note: A static Pod is a file on its node.
      - look: sudo ls /etc/kubernetes/manifests
        tells: kube-controller-manager.yaml
        note: The manifest of the scheduler is missing.
      - fix: sudo kubeadm init phase control-plane scheduler
        note: This phase writes only that file.
