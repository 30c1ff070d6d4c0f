title: A Pod that never gets a node
topic: scheduler-faults
difficulty: 3
minutes: 6
grace: 60
task: |
  Deployment `report` in namespace `finance` has had no running Pod since it was created, although the nodes are nearly empty.

  Find the cause and fix it, so that its Pod runs. The Pod must be placed by the cluster's default scheduler, and that scheduler must work afterwards.
setup: |
  kubectl create namespace finance
  kubectl create deployment rates -n finance --image=httpd:2.4
  kubectl create deployment report -n finance --image=nginx:1.27 --replicas=0
checks:
  - title: The scheduler works, and has placed a running Pod of report
    points: 2
    all:
      - component: {name: kube-scheduler}
      - running: {of: deployment/report, namespace: finance}
      - scheduled: {of: deployment/report, namespace: finance}
hints:
  - Does a new Pod of your own get a node? That tells a fault of the cluster from one of this Deployment.
  - Read the scheduler's log even if its Pod is Running, and the `schedulerName` of the Pending Pod.
  - Look at `/etc/kubernetes/scheduler.conf`, and at every file in `/etc/kubernetes/manifests`.
explanation: |
  `kubectl run test --image=nginx` is the quickest experiment: if it starts, the scheduler is healthy. Setting `nodeName` gets round the scheduler and repairs nothing.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
walkthrough:
  - look: k config set-context --current --namespace finance
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods
    tells: report ... Pending
    keeps: {pod: '^\S+'}
    note: The Pod exists, and has no node.
  - look: k describe pod <pod> | tail
    tells: "Events: <none>"
    note: A Pod that fits nowhere has a `FailedScheduling` event. No scheduler has looked at this one.
  - steps: cause
  - verify: k rollout status deploy report
    tells: successfully rolled out
    note: The scheduler has placed the Pod.
wrong:
  - fails: The scheduler works, and has placed a running Pod of report
    script: kubectl patch deployment report -n finance -p '{"spec":{"template":{"spec":{"nodeName":"worker-1"}}}}'
causes:
  - name: scheduler cannot reach the API server
    setup: |
      sudo sed -i s/:6443/:8443/ /etc/kubernetes/scheduler.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
      kubectl scale deployment report -n finance --replicas=1
      sleep 30
    checks:
      - title: The cause is fixed
        points: 2
        any:
          - kubeconfig: {path: /etc/kubernetes/scheduler.conf, user: "system:kube-scheduler"}
          - component: {name: kube-scheduler}
    solution: |
      sudo sed -i s/:8443/:6443/ /etc/kubernetes/scheduler.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
    explanation: "`scheduler.conf` had a wrong port, so the scheduler ran but never got its lease. It reads that file only when it starts."
    walkthrough:
      - look: k -n kube-system logs kube-scheduler-controlplane --tail=5
        tells: 8443 ... connection refused
        note: The scheduler runs, but dials port 8443. The API server listens on 6443.
      - fix: sudo vim /etc/kubernetes/scheduler.conf
        note: This kubeconfig tells the scheduler where the API server is.
        edit: {replace: ":8443", with: ":6443"}
      - fix: sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
        note: It reads the file only when it starts, and deleting its mirror Pod restarts nothing. Stop the container, and the kubelet starts a new one.
    right:
      - sudo rm /etc/kubernetes/scheduler.conf; sudo kubeadm init phase kubeconfig scheduler; sudo reboot
    wrong:
      - fails: The scheduler works, and has placed a running Pod of report
        script: sudo sed -i s/:8443/:6443/ /etc/kubernetes/scheduler.conf; kubectl delete pod -n kube-system kube-scheduler-controlplane
  - name: another scheduler's Pod
    setup: |
      kubectl patch deployment report -n finance -p '{"spec":{"replicas":1,"template":{"spec":{"schedulerName":"batch-scheduler"}}}}'
    checks:
      - title: The cause is fixed
        points: 2
        fields: {of: deployment/report, namespace: finance, has: {spec: {template: {spec: {schedulerName: default-scheduler}}}}}
    solution: |
      kubectl patch deployment report -n finance -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
    explanation: The template asked for `batch-scheduler`, which does not exist. The default scheduler leaves such Pods alone, without an event.
    walkthrough:
      - look: k get pod <pod> -o yaml | grep schedulerName
        tells: batch-scheduler
        note: The Pod asks for a scheduler that does not run here.
      - fix: k edit deploy report
        note: Without the field, the default scheduler takes the Pod.
        edit: {at: "schedulerName:", remove: true}
    right:
      - kubectl get deployment report -n finance -o yaml | grep -v schedulerName | kubectl replace -f -
    wrong:
      - fails: The scheduler works, and has placed a running Pod of report
        script: sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
  - name: a broken copy among the manifests
    setup: |
      sudo sed s/--leader-elect=/--leader-election=/ /etc/kubernetes/manifests/kube-scheduler.yaml | sudo tee /etc/kubernetes/manifests/kube-scheduler.yaml.bak
      kubectl scale deployment report -n finance --replicas=1
      sleep 30
    checks:
      - title: The cause is fixed
        points: 2
        component: {name: kube-scheduler}
    solution: sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml.bak /root
    explanation: The manifest was correct, but a broken copy lay beside it. The kubelet reads every file there whose name does not start with a dot, and only one Pod of a name can run.
    walkthrough:
      - look: k -n kube-system logs kube-scheduler-controlplane --tail=5
        tells: "unknown flag: --leader-election"
        note: The scheduler exits because of this flag.
      - look: sudo grep -r leader-election /etc/kubernetes/manifests
        tells: kube-scheduler.yaml.bak
        note: The flag is not in the manifest, but in a backup beside it. The kubelet reads that file too.
      - fix: sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml.bak /root
        note: Keep backups outside the manifests directory.
    right:
      - cd /etc/kubernetes/manifests; sudo mv kube-scheduler.yaml.bak .kube-scheduler.yaml.bak
    wrong:
      - fails: The scheduler works, and has placed a running Pod of report
        script: sudo kubeadm init phase control-plane scheduler
