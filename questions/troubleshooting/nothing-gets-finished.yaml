title: A Job does not start and a namespace is not deleted
topic: controller-faults
difficulty: 3
minutes: 7
grace: 60
task: |
  Two problems have been reported. Job `migrate` in namespace `data` never starts, and namespace `trial` stays Terminating.

  Fix the cause, so that the Job completes and the namespace is gone.
setup: |
  kubectl create namespace data
  kubectl create namespace trial
  kubectl create deployment demo -n trial --image=nginx:1.27
checks:
  - title: The cause is fixed
    points: 2
    component: {name: kube-controller-manager}
  - title: The Job has completed
    points: 1
    completed: {of: job/migrate, namespace: data}
  - title: The namespace is gone
    points: 1
    absent: {of: namespace/trial}
mayBreak: [demo]
hints:
  - Two unrelated things stopped together. What do they have in common?
  - Count the control plane's Pods in `kube-system`, and read their logs even if they are Running.
  - Look at the controller manager's manifest and at `/etc/kubernetes/controller-manager.conf`. `kubeadm init phase` can write either of them again.
explanation: |
  Jobs, namespaces, endpoints and the garbage collector all have their controllers in one process. Taking the finalizer off the namespace would have hidden one symptom and left its objects behind.

  Read: https://kubernetes.io/docs/concepts/architecture/controller/
walkthrough:
  - steps: cause
  - verify: k -n data wait --for=condition=Complete job/migrate --timeout=2m
    tells: condition met
    note: The Job controller has caught up.
  - verify: k wait --for=delete ns/trial --timeout=2m; k get ns trial
    tells: not found
    note: So has the namespace controller.
wrong:
  - fails: The Job has completed
    script: sudo systemctl restart kubelet
  - fails: [The cause is fixed, The namespace is gone]
    script: kubectl delete namespace trial --force --grace-period=0 --wait=false
causes:
  - name: manifest moved away
    setup: |
      sudo mv /etc/kubernetes/manifests/kube-controller-manager.yaml /etc/kubernetes
      kubectl create job migrate -n data --image=busybox:1.36 -- echo migrated
      kubectl delete namespace trial --wait=false
    solution: sudo mv /etc/kubernetes/kube-controller-manager.yaml /etc/kubernetes/manifests
    explanation: The controller manager's manifest had been moved one folder up and never put back, so its Pod was not even listed.
    walkthrough:
      - look: k -n kube-system get pods -l tier=control-plane
        tells: kube-scheduler-controlplane
        note: Jobs and namespaces are both the controller manager's work. Of the four control plane Pods, it is the one that is missing.
      - look: sudo find /etc/kubernetes -name '*.yaml'
        tells: /etc/kubernetes/kube-controller-manager.yaml
        note: Its manifest is outside the directory that the kubelet watches.
      - fix: sudo mv /etc/kubernetes/kube-controller-manager.yaml /etc/kubernetes/manifests
        note: The kubelet starts the Pod as soon as the file is back.
    right:
      - sudo kubeadm init phase control-plane controller-manager --pod-network-cidr 10.244.0.0/16
    wrong:
      - fails: The Job has completed
        script: |
          kubectl delete job migrate -n data
          sudo mv /etc/kubernetes/kube-controller-manager.yaml /etc/kubernetes/manifests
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
    walkthrough:
      - look: k -n kube-system logs kube-controller-manager-controlplane --tail=5
        tells: Unauthorized
        note: Jobs and namespaces are both the controller manager's work. The API server does not accept its credentials.
      - look: sudo kubeadm certs check-expiration
        tells: controller-manager.conf ... <invalid>
        note: The client certificate in its kubeconfig has expired.
      - fix: sudo kubeadm certs renew controller-manager.conf
        note: This writes a new certificate into the file.
      - fix: sudo crictl stop $(sudo crictl ps -q --name kube-controller-manager)
        note: It reads the file only when it starts. Stop its container, and the kubelet starts a new one.
    right:
      - sudo rm /etc/kubernetes/controller-manager.conf; sudo kubeadm init phase kubeconfig controller-manager; sudo reboot
