title: Scaling has no effect
topic: controller-faults
difficulty: 2
minutes: 6
grace: 60
params:
  count: [4, 3]
task: |
  Deployment `catalog` in namespace `shop` was scaled to __count__ replicas, but still has one Pod. No others appear, not even as Pending.

  Remove the cause, so that it has __count__ Pods running. Do not change the Deployment.
setup: |
  kubectl create namespace shop
  kubectl create deployment catalog -n shop --image=nginx:1.27
  kubectl create deployment basket -n shop --image=redis:7
checks:
  - title: Workloads are looked after again
    points: 3
    component: {name: kube-controller-manager}
  - title: catalog has __count__ Pods running
    points: 1
    running: {of: deployment/catalog, namespace: shop, replicas: __count__}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/catalog, namespace: shop, fields: spec}
hints:
  - Which component turns a Deployment's replicas into Pods?
  - "`kubectl get pods -n kube-system`, then `describe` and `logs` for the one that is not well."
  - Correct `/etc/kubernetes/manifests/kube-controller-manager.yaml`. A path in a flag must lie in a mounted volume.
explanation: |
  The API server only stores the number. If the ReplicaSet still shows the old one, no controller manager is at work; if it shows the new one, its events say why no Pods are made.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
right:
  - sudo kubeadm init phase control-plane controller-manager --pod-network-cidr 10.244.0.0/16
wrong:
  - fails: Workloads are looked after again
    script: kubectl delete pod -n kube-system kube-controller-manager-controlplane
  - fails: catalog has __count__ Pods running
    script: kubectl rollout restart deployment catalog -n shop
causes:
  - name: misspelt command
    setup: |
      sudo sed -i 's/- kube-controller-manager$/- kube-controller-manger/' /etc/kubernetes/manifests/kube-controller-manager.yaml
      kubectl scale deployment catalog -n shop --replicas=__count__
    solution: sudo sed -i s/-manger/-manager/ /etc/kubernetes/manifests/kube-controller-manager.yaml
    explanation: The command was misspelt. A container that never starts has no log; `kubectl describe` gives the reason.
  - name: wrong host folder
    setup: |
      sudo sed -i 's#path: /etc/kubernetes/pki$#path: /etc/kubernetes/certs#' /etc/kubernetes/manifests/kube-controller-manager.yaml
      kubectl scale deployment catalog -n shop --replicas=__count__
    solution: sudo sed -i s#/etc/kubernetes/certs#/etc/kubernetes/pki# /etc/kubernetes/manifests/kube-controller-manager.yaml
    explanation: The log missed `/etc/kubernetes/pki/ca.crt`, which is there on the host. The volume's `hostPath` named another, empty folder.
  - name: flag of another component
    setup: |
      sudo sed -i '/--leader-elect/a\    - --service-node-port-range=30000-32767' /etc/kubernetes/manifests/kube-controller-manager.yaml
      kubectl scale deployment catalog -n shop --replicas=__count__
    solution: sudo sed -i /service-node-port-range/d /etc/kubernetes/manifests/kube-controller-manager.yaml
    explanation: "`--service-node-port-range` is a flag of the API server, and the controller manager refuses it."
