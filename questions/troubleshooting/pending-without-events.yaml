title: New Pods stay Pending, without events
topic: scheduler-faults
difficulty: 2
minutes: 6
grace: 60
params:
  app: [mailer, resizer]
task: |
  The Pods of Deployment `__app__` in namespace `jobs` stay Pending, as does every other new Pod. Older Pods run as before.

  Remove the cause, so that `__app__` has 2 Pods running and new Pods start again. Do not change the Deployment.
setup: |
  kubectl create namespace jobs
  kubectl create deployment queue -n jobs --image=redis:7
  kubectl create deployment __app__ -n jobs --image=nginx:1.27 --replicas=0
checks:
  - title: New Pods are placed again
    points: 3
    component: {name: kube-scheduler}
  - title: __app__ has 2 Pods running
    points: 1
    running: {of: deployment/__app__, namespace: jobs, replicas: 2}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/__app__, namespace: jobs, fields: spec}
hints:
  - A Pod that fits nowhere has a `FailedScheduling` event. One without any event has not been looked at.
  - "`kubectl get pods -n kube-system`, then `describe` and `logs` for the one that is not well."
  - Correct `/etc/kubernetes/manifests/kube-scheduler.yaml`. Editing the Pod with kubectl changes nothing.
explanation: |
  Pending, with no node and no event, means that no scheduler is at work. What kubectl shows of a static Pod is only a mirror: deleting or editing it leaves the container as it is.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-scheduler/
right:
  - sudo kubeadm init phase control-plane scheduler
wrong:
  - fails: New Pods are placed again
    script: kubectl delete pod -n kube-system kube-scheduler-controlplane
  - fails: [New Pods are placed again, The Deployment is unchanged]
    script: kubectl patch deployment __app__ -n jobs -p '{"spec":{"template":{"spec":{"nodeName":"worker-1"}}}}'
causes:
  - name: path of the kubeconfig
    setup: |
      sudo sed -i 's#--kubeconfig=.*#--kubeconfig=/etc/kubernetes/kube-scheduler.conf#' /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: sudo sed -i s#kube-scheduler.conf#scheduler.conf# /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The scheduler's `--kubeconfig` named a file that does not exist, as its log said.
  - name: request too large
    setup: |
      sudo sed -i 's/cpu: 100m/cpu: "100"/' /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: |
      sudo sed -i 's/cpu: "100"/cpu: 100m/' /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The scheduler asked for 100 CPUs in place of `100m`, so the kubelet refused it.
  - name: image tag
    setup: |
      sudo sed -i s/:v__k8s.version__/:__k8s.version__/ /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: sudo sed -i s/:__k8s.version__/:v__k8s.version__/ /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The tag of the scheduler's image lacked its `v`. The other manifests show the right one.
