title: Scaling has no effect
topic: controller-faults
difficulty: 2
minutes: 6
grace: 60
params:
  count: [4, 3]
task: |
  Deployment `catalog` in namespace `shop` was scaled to __count__ replicas, but still has one Pod. No others appear, not even as Pending.

  Fix the cause, so that it has __count__ Pods running. Do not change the Deployment.
setup: |
  kubectl create namespace shop
  kubectl create deployment catalog -n shop --image=nginx:1.27
  kubectl create deployment basket -n shop --image=redis:7
checks:
  - title: The controller manager works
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
  - "`kubectl get pods -n kube-system`, then `describe` and `logs` for the one that is not healthy."
  - Correct `/etc/kubernetes/manifests/kube-controller-manager.yaml`. A path in a flag must lie in a mounted volume.
explanation: |
  The API server only stores the number. If the ReplicaSet still shows the old one, no controller manager is at work; if it shows the new one, its events say why no Pods are made.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
walkthrough:
  - look: k -n shop get rs
    tells: catalog ... 1 1 1
    note: The ReplicaSet still wants one Pod, so no controller has acted on the Deployment.
  - look: k -n kube-system get pods -l tier=control-plane
    tells: kube-controller-manager-controlplane 0/1
    note: The controller manager is not running.
  - steps: cause
  - verify: k -n shop rollout status deploy catalog
    tells: successfully rolled out
    note: The controllers have caught up with the new number.
right:
  - sudo kubeadm init phase control-plane controller-manager --pod-network-cidr 10.244.0.0/16
wrong:
  - fails: The controller manager works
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
    walkthrough:
      - look: k -n kube-system describe pod kube-controller-manager-controlplane | grep -A4 'Last State'
        tells: '"kube-controller-manger": executable file not found'
        note: The container cannot start, because its command is misspelt.
      - fix: sudo vim /etc/kubernetes/manifests/kube-controller-manager.yaml
        note: Correct the command. The kubelet sees the change by itself.
        edit: {replace: -manger, with: -manager}
    wrong:
      - fails: The Deployment is unchanged
        script: |
          kubectl set image deployment catalog -n shop nginx=nginx:1.26
          sudo sed -i s/-manger/-manager/ /etc/kubernetes/manifests/kube-controller-manager.yaml
  - name: wrong host folder
    setup: |
      sudo sed -i 's#path: /etc/kubernetes/pki$#path: /etc/kubernetes/certs#' /etc/kubernetes/manifests/kube-controller-manager.yaml
      kubectl scale deployment catalog -n shop --replicas=__count__
    solution: sudo sed -i s#/etc/kubernetes/certs#/etc/kubernetes/pki# /etc/kubernetes/manifests/kube-controller-manager.yaml
    explanation: The log said that a file in `/etc/kubernetes/pki` was missing, although it is there on the host. The volume's `hostPath` named another, empty folder.
    walkthrough:
      - look: k -n kube-system logs kube-controller-manager-controlplane
        tells: /etc/kubernetes/pki ... no such file
        note: The container lacks a file that kubeadm put on the host, so check the volume that brings it in.
      - look: sudo grep -B2 k8s-certs /etc/kubernetes/manifests/kube-controller-manager.yaml
        tells: "path: /etc/kubernetes/certs"
        note: The volume's `hostPath` is another directory.
      - fix: sudo vim /etc/kubernetes/manifests/kube-controller-manager.yaml
        note: Correct the `hostPath`. The kubelet sees the change by itself.
        edit: {replace: /etc/kubernetes/certs, with: /etc/kubernetes/pki}
  - name: flag of another component
    setup: |
      sudo sed -i '/--leader-elect/a\    - --service-node-port-range=30000-32767' /etc/kubernetes/manifests/kube-controller-manager.yaml
      kubectl scale deployment catalog -n shop --replicas=__count__
    solution: sudo sed -i /service-node-port-range/d /etc/kubernetes/manifests/kube-controller-manager.yaml
    explanation: "`--service-node-port-range` is a flag of the API server, and the controller manager refuses it."
    walkthrough:
      - look: k -n kube-system logs kube-controller-manager-controlplane --tail=5
        tells: "unknown flag: --service-node-port-range"
        note: That is a flag of the API server.
      - fix: sudo vim /etc/kubernetes/manifests/kube-controller-manager.yaml
        note: Remove the flag. The kubelet sees the change by itself.
        edit: {at: "- --service-node-port-range", remove: true}
