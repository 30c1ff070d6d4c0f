title: A cluster that was moved
topic: apiserver-faults
difficulty: 3
minutes: 10
grace: 60
task: |
  This cluster was moved to new machines, and has not worked since. Its etcd runs on `controlplane`, whose address is now `192.0.2.10`.

  Repair all that is broken, so that every component of the control plane works and Deployment `portal` in namespace `web` has its 3 Pods running. Do not change the Deployment.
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
    penalty: 2
    unchanged: {of: deployment/portal, namespace: web, fields: [spec, metadata.uid]}
hints:
  - Begin with `sudo crictl ps -a` and `sudo crictl logs`. When kubectl answers again, you are half way.
  - Then read the logs of the scheduler and the controller manager. A Pod can be Running and still reach nothing.
  - "`sudo grep -r 192.0.2 /etc/kubernetes --include='*.yaml' --include='*.conf'` shows every address. After changing a kubeconfig, restart its component with `crictl stop`."
explanation: |
  Repair in the order of dependence: etcd, the API server, then its clients. The kubelet restarts a static Pod when its manifest changes, but not when a file that it mounts does.

  Read: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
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
