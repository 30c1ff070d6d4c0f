title: New Pods stay Pending, without events
topic: scheduler-faults
difficulty: 2
minutes: 6
grace: 60
params:
  app: [mailer, resizer]
task: |
  The Pods of Deployment `__app__` in namespace `jobs` stay Pending, as does every other new Pod. Older Pods run as before.

  Fix the cause, so that `__app__` has 2 Pods running and new Pods start again. Do not change the Deployment.
setup: |
  kubectl create namespace jobs
  kubectl create deployment queue -n jobs --image=redis:7
  kubectl create deployment __app__ -n jobs --image=nginx:1.27 --replicas=0
checks:
  - title: New Pods are scheduled again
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
  - "`kubectl get pods -n kube-system`, then `describe` and `logs` for the one that is not healthy."
  - Correct `/etc/kubernetes/manifests/kube-scheduler.yaml`. Editing the Pod with kubectl changes nothing.
explanation: |
  Pending, with no node and no event, means that no scheduler is at work. What kubectl shows of a static Pod is only a mirror: deleting or editing it leaves the container as it is.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-scheduler/
walkthrough:
  - steps: cause
  - verify: k -n jobs rollout status deploy __app__
    tells: successfully rolled out
    note: The scheduler is back, and has placed the Pods that were waiting.
right:
  - sudo kubeadm init phase control-plane scheduler
wrong:
  - fails: New Pods are scheduled again
    script: kubectl delete pod -n kube-system kube-scheduler-controlplane
  - fails: [New Pods are scheduled again, The Deployment is unchanged]
    script: kubectl patch deployment __app__ -n jobs -p '{"spec":{"template":{"spec":{"nodeName":"worker-1"}}}}'
causes:
  - name: path of the kubeconfig
    setup: |
      sudo sed -i 's#--kubeconfig=.*#--kubeconfig=/etc/kubernetes/kube-scheduler.conf#' /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: sudo sed -i s#kube-scheduler.conf#scheduler.conf# /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The scheduler's `--kubeconfig` named a file that does not exist, as its log said.
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: kube-scheduler-controlplane 0/1
        note: All new Pods are affected, so look at the scheduler. Its container keeps exiting.
      - look: k -n kube-system logs kube-scheduler-controlplane
        tells: "kube-scheduler.conf: no such file"
        note: It cannot find its kubeconfig.
      - look: ls /etc/kubernetes
        tells: scheduler.conf
        note: The file has a shorter name.
      - fix: sudo vim /etc/kubernetes/manifests/kube-scheduler.yaml
        note: Correct `--kubeconfig`. A static Pod is changed in its file, and not with kubectl.
        edit: {replace: kube-scheduler.conf, with: scheduler.conf}
  - name: request too large
    setup: |
      sudo sed -i 's/cpu: 100m/cpu: "100"/' /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: |
      sudo sed -i 's/cpu: "100"/cpu: 100m/' /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The scheduler asked for 100 CPUs in place of `100m`, so the kubelet refused it.
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: kube-scheduler-controlplane 0/1
        note: All new Pods are affected, so look at the scheduler. Its Pod is not running.
      - look: k -n kube-system describe pod kube-scheduler-controlplane | grep -i cpu
        tells: "cpu: 100"
        note: Without the `m`, it requests 100 whole CPUs, so the kubelet refuses it.
      - fix: sudo vim /etc/kubernetes/manifests/kube-scheduler.yaml
        note: Correct the request. A static Pod is changed in its file, and not with kubectl.
        edit: {replace: 'cpu: "100"', with: "cpu: 100m"}
  - name: image tag
    setup: |
      sudo sed -i s/:v__k8s.version__/:__k8s.version__/ /etc/kubernetes/manifests/kube-scheduler.yaml
      kubectl scale deployment __app__ -n jobs --replicas=2
    solution: sudo sed -i s/:__k8s.version__/:v__k8s.version__/ /etc/kubernetes/manifests/kube-scheduler.yaml
    explanation: The tag of the scheduler's image lacked its `v`. The other manifests show the right one.
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: kube-scheduler-controlplane 0/1
        note: All new Pods are affected, so look at the scheduler. Its image cannot be pulled.
      - look: "sudo grep -r image: /etc/kubernetes/manifests"
        tells: kube-scheduler:__k8s.version__
        note: The tags of the API server and the controller manager start with `v`, and this one does not.
      - fix: sudo vim /etc/kubernetes/manifests/kube-scheduler.yaml
        note: Correct the tag. A static Pod is changed in its file, and not with kubectl.
        edit: {replace: ":__k8s.version__", with: ":v__k8s.version__"}
    wrong:
      - fails: The Deployment is unchanged
        script: |
          sudo kubeadm init phase control-plane scheduler
          kubectl set image deployment __app__ -n jobs nginx=nginx:1.26
