title: A Job does not start and a namespace does not go
topic: controller-faults
difficulty: 3
minutes: 7
grace: 60
task: |
  Two complaints came in today. Job `migrate` in namespace `data` never starts, and namespace `trial` has been Terminating for a long time.

  Remove the cause, so that the Job completes and the namespace is gone.
setup: |
  kubectl create namespace data
  kubectl create namespace trial
  kubectl create deployment demo -n trial --image=nginx:1.27
checks:
  - title: The cause is removed
    points: 2
    component: {name: kube-controller-manager}
  - title: The Job has completed
    points: 1
    completed: {of: job/migrate, namespace: data}
  - title: The namespace is gone
    points: 1
    absent: {of: namespace/trial}
hints:
  - Two unrelated things stopped together. What do they have in common?
  - Count the control plane's Pods in `kube-system`, and read their logs even if they are Running.
  - Look at the controller manager's manifest and at `/etc/kubernetes/controller-manager.conf`. `kubeadm init phase` can write either anew.
explanation: |
  Jobs, namespaces, endpoints and the garbage collector all have their controllers in one process. Taking the finalizer off the namespace would have hidden one symptom and left its objects behind.

  Read: https://kubernetes.io/docs/concepts/architecture/controller/
wrong:
  - fails: The Job has completed
    script: sudo systemctl restart kubelet
  - fails: [The cause is removed, The namespace is gone]
    script: kubectl delete namespace trial --force --grace-period=0 --wait=false
causes:
  - name: manifest moved away
    setup: |
      sudo mv /etc/kubernetes/manifests/kube-controller-manager.yaml /etc/kubernetes
      kubectl create job migrate -n data --image=busybox:1.36 -- echo migrated
      kubectl delete namespace trial --wait=false
    solution: sudo mv /etc/kubernetes/kube-controller-manager.yaml /etc/kubernetes/manifests
    explanation: The controller manager's manifest had been moved one folder up and never put back, so its Pod was not even listed.
    right:
      - sudo kubeadm init phase control-plane controller-manager --pod-network-cidr 10.244.0.0/16
  - name: expired certificate
    setup: |
      sudo -i
      cd /etc/kubernetes
      openssl genrsa -out /tmp/manager.key 2048
      openssl req -new -key /tmp/manager.key -subj /CN=system:kube-controller-manager | openssl x509 -req -CA pki/ca.crt -CAkey pki/ca.key -days 0 -out /tmp/manager.crt
      kubectl --kubeconfig controller-manager.conf config set-credentials system:kube-controller-manager --client-certificate /tmp/manager.crt --client-key /tmp/manager.key --embed-certs
      rm /tmp/manager.*
      sleep 5
      crictl stop $(crictl ps -q --name kube-controller-manager)
      kubectl create job migrate -n data --image=busybox:1.36 -- echo migrated
      kubectl delete namespace trial --wait=false
    solution: |
      sudo kubeadm certs renew controller-manager.conf
      sudo crictl stop $(sudo crictl ps -q --name kube-controller-manager)
    explanation: The controller manager's log said `Unauthorized`, and `kubeadm certs check-expiration` showed that the certificate in its kubeconfig had expired.
    right:
      - sudo rm /etc/kubernetes/controller-manager.conf; sudo kubeadm init phase kubeconfig controller-manager; sudo reboot
