title: A cluster that was moved
topic: apiserver-faults
difficulty: 3
minutes: 10
grace: 60
task: |
  This cluster was moved to new machines, and has not worked since. Its etcd runs on `controlplane`, whose address is now `192.0.2.10`.

  Fix everything that is broken, so that every component of the control plane works and Deployment `portal` in namespace `web` has its 3 Pods running. Do not change the Deployment.
setup: |
  kubectl create namespace web
  kubectl create deployment status -n web --image=httpd:2.4
checks:
  - title: The API server works
    points: 2
    component: {name: [etcd, kube-apiserver]}
  - title: The scheduler and the controller manager work
    points: 2
    component: {name: [kube-scheduler, kube-controller-manager]}
  - title: portal has 3 Pods running
    points: 1
    running: {of: deployment/portal, namespace: web, replicas: 3}
  - title: The Deployment is unchanged
    penalty: 3
    unchanged: {of: deployment/portal, namespace: web, fields: [spec, metadata.uid]}
hints:
  - Begin with `sudo crictl ps -a` and `sudo crictl logs`. When kubectl answers again, you are half way.
  - Then read the logs of the scheduler and the controller manager. A Pod can be Running and still reach nothing.
  - "`sudo grep -r 192.0.2 /etc/kubernetes --include='*.yaml' --include='*.conf'` shows every address. After changing a kubeconfig, restart its component with `crictl stop`."
explanation: |
  Repair in the order of dependence: etcd, the API server, then its clients. The kubelet restarts a static Pod when its manifest changes, but not when a file that it mounts does.

  Read: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
walkthrough:
  - steps: cause
  - verify: k -n web rollout status deploy portal
    tells: successfully rolled out
    note: Pods are created and scheduled again, so the whole control plane works.
right:
  - |
    sudo -i
    sed -i s/192.0.2.57/192.0.2.10/ /etc/kubernetes/*.conf /etc/kubernetes/manifests/*
    reboot
wrong:
  - fails: portal has 3 Pods running
    script: sudo sed -i s/192.0.2.57/192.0.2.10/ /etc/kubernetes/manifests/etcd.yaml /etc/kubernetes/manifests/kube-apiserver.yaml
  - fails: The API server works
    script: sudo reboot
causes:
  - name: API server and scheduler
    setup: |
      sudo sed -i s/192.0.2.10/192.0.2.57/ /etc/kubernetes/scheduler.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
      kubectl create deployment portal -n web --image=nginx:1.27 --replicas=3
      sudo sed -i s/127.0.0.1:2379/192.0.2.57:2379/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: |
      sudo sed -i s/192.0.2.57/127.0.0.1/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sudo sed -i s/192.0.2.57/192.0.2.10/ /etc/kubernetes/scheduler.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-scheduler)
    explanation: The old address was still in the API server's `--etcd-servers`, and in `scheduler.conf`.
    walkthrough:
      - look: sudo crictl ps -a --name kube-apiserver
        tells: Exited kube-apiserver
        keeps: {id: '^[0-9a-f]{13}'}
        note: kubectl cannot help, so ask the container runtime. The API server exits.
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: 192.0.2.57:2379
        note: It looks for etcd at an address that is not this host's. That must be the old one.
      - look: sudo grep -r 192.0.2.57 /etc/kubernetes
        tells: scheduler.conf
        note: Search for the old address everywhere. The scheduler's kubeconfig has it too.
      - fix: sudo -i
        note: Several changes follow that need root.
      - fix: vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: etcd is on the same host, and kubeadm reaches it by the loopback address.
        edit: {replace: "192.0.2.57:2379", with: "127.0.0.1:2379"}
      - fix: vim /etc/kubernetes/scheduler.conf
        note: Give the scheduler the API server's new address.
        edit: {replace: 192.0.2.57, with: 192.0.2.10}
      - fix: crictl stop $(crictl ps -q --name kube-scheduler)
        note: A changed kubeconfig restarts nothing. Stop the container, and the kubelet starts a new one.
      - verify: exit
        note: Go back to the user for whom kubectl is set up.
      - verify: sleep 30; k -n kube-system get pods
        tells: kube-scheduler-controlplane 1/1 Running
        note: A static Pod needs a moment to start. kubectl answers again.
  - name: etcd and controller manager
    setup: |
      sudo sed -i s/192.0.2.10/192.0.2.57/ /etc/kubernetes/controller-manager.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-controller-manager)
      kubectl create deployment portal -n web --image=nginx:1.27 --replicas=3
      sudo sed -i /--listen-/s/192.0.2.10/192.0.2.57/ /etc/kubernetes/manifests/etcd.yaml
      sleep 30
    solution: |
      sudo sed -i s/192.0.2.57/192.0.2.10/ /etc/kubernetes/manifests/etcd.yaml /etc/kubernetes/controller-manager.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-controller-manager)
    explanation: etcd still tried to listen on the old address, and `controller-manager.conf` still named it.
    walkthrough:
      - look: sudo crictl ps -a --name etcd
        tells: Exited etcd
        keeps: {id: '^[0-9a-f]{13}'}
        note: kubectl cannot help, so ask the container runtime. Start with etcd, on which the rest depends.
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: 192.0.2.57 ... cannot assign requested address
        note: etcd tries to listen on an address that this host does not have. That must be the old one.
      - look: sudo grep -r 192.0.2.57 /etc/kubernetes
        tells: controller-manager.conf
        note: Search for the old address everywhere. The controller manager's kubeconfig has it too.
      - fix: sudo -i
        note: Several changes follow that need root.
      - fix: vim /etc/kubernetes/manifests/etcd.yaml
        note: Correct the address in both `--listen` flags.
        edit:
          - replace: 192.0.2.57
            with: 192.0.2.10
          - replace: 192.0.2.57
            with: 192.0.2.10
      - fix: vim /etc/kubernetes/controller-manager.conf
        note: Give the controller manager the API server's new address.
        edit: {replace: 192.0.2.57, with: 192.0.2.10}
      - fix: crictl stop $(crictl ps -q --name kube-controller-manager)
        note: A changed kubeconfig restarts nothing. Stop the container, and the kubelet starts a new one.
      - verify: exit
        note: Go back to the user for whom kubectl is set up.
      - verify: sleep 30; k -n kube-system get pods
        tells: kube-controller-manager-controlplane 1/1 Running
        note: A static Pod needs a moment to start. kubectl answers again.
