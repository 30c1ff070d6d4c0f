title: The control plane is down after a planned change
topic: apiserver-faults
hard: true
difficulty: 3
minutes: 10
grace: 60
params:
  range:
    - {low: 20000, high: 22767, port: 20080}
    - {low: 25000, high: 27767, port: 25443}
task: |
  A colleague started the change that is described in `/opt/changes/CHG-2041.txt` on `controlplane`. The cluster has not answered since.

  1. Fix the API server and the scheduler. Both must run with the settings that the change asks for.
  2. Complete the remaining step of the change.

  Deployment `tickets` in namespace `desk` must have 2 running Pods afterwards. Do not change that Deployment, and do not lose any of the cluster's objects.
setup: |
  kubectl create namespace desk
  kubectl -n desk create deployment faq --image=httpd:2.4
  kubectl -n desk create deployment tickets --image=nginx:1.27 --replicas=0
  kubectl -n desk create service nodeport tickets --tcp=80:80 --node-port=30080
  sudo mkdir -p /opt/changes/backup
  sudo cp /etc/kubernetes/manifests/kube-apiserver.yaml /etc/kubernetes/manifests/kube-scheduler.yaml /opt/changes/backup
  sudo tee /opt/changes/CHG-2041.txt <<EOF
  CHG-2041: follow the new firewall rules
  [done] Copy the old manifests to /opt/changes/backup.
  [done] kube-scheduler: turn profiling off.
  [done] kube-apiserver: allow only the node ports from __range.low__ to __range.high__.
  [open] Move Service tickets in namespace desk to node port __range.port__.
  EOF
  sudo sed -i '/--leader-elect/a\    - --profile=false' /etc/kubernetes/manifests/kube-scheduler.yaml
  kubectl -n desk scale deployment tickets --replicas=2
  sudo sed -i -e '/--secure-port/a\    - --service-node-ports=__range.low__-__range.high__' -e 's/apiserver-etcd-client.key/apiserver-etcd.key/' /etc/kubernetes/manifests/kube-apiserver.yaml
  sleep 30
checks:
  - title: The API server works
    points: 2
    component: {name: kube-apiserver}
  - title: It has the new range of node ports
    points: 1
    component: {name: kube-apiserver, flags: {service-node-port-range: __range.low__-__range.high__}}
  - title: The scheduler works, and tickets has 2 running Pods
    points: 2
    all:
      - component: {name: kube-scheduler}
      - running: {of: deployment/tickets, namespace: desk, replicas: 2}
  - title: The scheduler has profiling turned off
    points: 1
    component: {name: kube-scheduler, flags: {profiling: "false"}}
  - title: The Service has its new node port
    points: 2
    fields: {of: service/tickets, namespace: desk, has: {spec: {selector: {app: tickets}, ports: [{port: 80, targetPort: 80, nodePort: __range.port__}]}}}
  - title: The Deployment is unchanged
    penalty: 4
    unchanged: {of: deployment/tickets, namespace: desk, fields: [spec, metadata.uid]}
hints:
  - Read the change first. Then `sudo crictl ps -a` and `sudo crictl logs` say why each component exits. One fault can hide another.
  - "`sudo diff -r /opt/changes/backup /etc/kubernetes/manifests` shows everything that was changed. Restoring the backup would undo the change."
  - The flags are `--service-node-port-range` and `--profiling`. The key for etcd is in `/etc/kubernetes/pki`.
solution: |
  sudo sed -i s/--service-node-ports=/--service-node-port-range=/ /etc/kubernetes/manifests/kube-apiserver.yaml
  sudo sed -i s/apiserver-etcd.key/apiserver-etcd-client.key/ /etc/kubernetes/manifests/kube-apiserver.yaml
  sudo sed -i s/--profile=/--profiling=/ /etc/kubernetes/manifests/kube-scheduler.yaml
  sleep 30
  kubectl -n desk patch service tickets -p '{"spec":{"ports":[{"port":80,"nodePort":__range.port__}]}}'
explanation: |
  Both new flags were misspelt, and the path of the API server's key for etcd had been changed by accident. A component reports only the first error that it meets, so comparing a manifest with a copy that worked is quicker than one restart for each fault.

  A Service keeps a node port that is outside a new range until someone changes it.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
walkthrough:
  - look: cat /opt/changes/CHG-2041.txt
    tells: "[open] Move Service tickets"
    note: Two components were changed, there is a backup, and one step is still open.
  - look: sudo -i
    note: Work on the control plane needs root.
  - look: crictl ps -a --name kube-apiserver
    tells: Exited kube-apiserver
    keeps: {id: '^[0-9a-f]{13}'}
    note: kubectl cannot help, so ask the container runtime.
  - look: crictl logs <id> 2>&1 | tail -3
    tells: "unknown flag: --service-node-ports"
    note: The new flag is misspelt. The log shows only the first fault.
  - look: diff -r /opt/changes/backup /etc/kubernetes/manifests
    tells: apiserver-etcd.key
    note: The backup shows every change. This path was not meant to change, and the scheduler's new flag should be `--profiling`.
  - fix: vim /etc/kubernetes/manifests/kube-apiserver.yaml
    note: Correct the path and the flag. The component's reference page lists its flags.
    edit:
      - replace: apiserver-etcd.key
        with: apiserver-etcd-client.key
      - replace: --service-node-ports
        with: --service-node-port-range
  - fix: vim /etc/kubernetes/manifests/kube-scheduler.yaml
    note: Correct the scheduler's flag.
    edit: {replace: --profile=, with: --profiling=}
  - fix: exit
    note: Go back to the user for whom kubectl is set up.
  - verify: sleep 30; k -n kube-system get pods
    tells: kube-scheduler-controlplane 1/1 Running
    note: A static Pod needs a moment to start. Both components run again.
  - fix: k -n desk edit svc tickets
    note: The API server now accepts a node port from the new range.
    edit: {at: "nodePort:", becomes: "nodePort: __range.port__"}
  - verify: k -n desk rollout status deploy tickets && curl -sm 2 worker-1:__range.port__ | grep title
    tells: Welcome to nginx
    note: The Pods are scheduled, and answer at the new port.
right:
  - |
    sudo -i
    sed '/--secure-port/a\    - --service-node-port-range=__range.low__-__range.high__' /opt/changes/backup/kube-apiserver.yaml > /etc/kubernetes/manifests/kube-apiserver.yaml
    sed '/--leader-elect/a\    - --profiling=false' /opt/changes/backup/kube-scheduler.yaml > /etc/kubernetes/manifests/kube-scheduler.yaml
    exit
    sleep 30
    kubectl -n desk delete service tickets
    kubectl -n desk create service nodeport tickets --tcp=80:80 --node-port=__range.port__
wrong:
  - fails: [It has the new range of node ports, The scheduler has profiling turned off]
    script: sudo cp /opt/changes/backup/*.yaml /etc/kubernetes/manifests
  - fails: The API server works
    script: sudo sed -i s/--service-node-ports=/--service-node-port-range=/ /etc/kubernetes/manifests/kube-apiserver.yaml
