title: Restore etcd from a snapshot
topic: etcd-backup
difficulty: 3
minutes: 10
grace: 330
params:
  folder: [/var/lib/etcd-restored, /srv/etcd]
task: |
  Namespace `payments` was deleted by mistake. `/opt/backup/nightly.db` on `controlplane` is a snapshot from before that.

  First save the cluster's present state as the snapshot `/opt/backup/before-restore.db`. Then restore the nightly one into the host's folder `__folder__`, and have the cluster run from there. The control plane must work afterwards, and Deployment `gateway` in `payments` must be running.
setup: |
  kubectl create namespace payments
  kubectl create deployment gateway -n payments --image=nginx:1.27 --replicas=2
  sudo mkdir /opt/backup
  cd /etc/kubernetes/pki/etcd
  sudo etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/backup/nightly.db
  kubectl delete namespace payments
  kubectl create namespace campaign
checks:
  - title: The state before the restore is saved
    points: 1
    snapshot: {path: /opt/backup/before-restore.db, has: {of: namespace/campaign}}
  - title: The cluster runs from the restored folder
    points: 3
    all:
      - etcd: {dataDir: __folder__}
      - exists: {of: namespace/payments}
      - absent: {of: namespace/campaign}
      - component: {name: [kube-apiserver, kube-scheduler, kube-controller-manager]}
  - title: gateway is running
    points: 1
    running: {of: deployment/gateway, namespace: payments, replicas: 2}
hints:
  - Saving speaks to etcd, with `etcdctl` and certificates. Restoring only writes a folder, with `etcdutl`.
  - Stop the API server by moving its manifest away, restore, point etcd at the new folder, and move the manifest back.
  - "`etcdutl snapshot restore FILE --data-dir __folder__`. In `etcd.yaml`, change the `hostPath` of the volume `etcd-data`, and nothing else."
solution: |
  sudo -i
  cd /etc/kubernetes
  etcdctl --cacert pki/etcd/ca.crt --cert pki/etcd/server.crt --key pki/etcd/server.key snapshot save /opt/backup/before-restore.db
  mv manifests/kube-*.yaml /root
  etcdutl snapshot restore /opt/backup/nightly.db --data-dir __folder__
  sed -i 's#path: /var/lib/etcd$#path: __folder__#' manifests/etcd.yaml
  mv /root/kube-*.yaml manifests
  systemctl restart kubelet
explanation: |
  The documented order is: stop every API server, restore, start them again. An API server that runs on keeps its cache: `kubectl get` of one object shows the restored state, while lists and the controllers still see the old one. The scheduler, the controller manager and the kubelet should restart too, so that none acts on what it remembers.

  `--data-dir` in the manifest is a path inside the container. Changing it alone starts an empty etcd; changing the `hostPath` alone is right.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/#restoring-an-etcd-cluster
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - fix: cd /etc/kubernetes/pki/etcd
    note: etcd wants a client certificate. From this folder, the three paths are short.
  - fix: etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/backup/before-restore.db
    note: Save the present state first.
  - fix: etcdutl snapshot restore /opt/backup/nightly.db --data-dir __folder__
    note: A restore only writes files, so it needs no certificates. It is done by `etcdutl`.
  - look: grep -n /var/lib/etcd /etc/kubernetes/manifests/etcd.yaml
    tells: "path: /var/lib/etcd"
    note: Only this line is a path of the host. The other two are inside the container.
  - fix: mv /etc/kubernetes/manifests/kube-*.yaml /root
    note: Stop the other components, so that none keeps what it remembers of the old state.
  - fix: vim /etc/kubernetes/manifests/etcd.yaml
    note: Point the volume at the new folder.
    edit:
      at:
        - "volumes:"
        - "path: /var/lib/etcd"
      becomes: "path: __folder__"
  - fix: mv /root/kube-*.yaml /etc/kubernetes/manifests
    note: Start them again.
  - fix: systemctl restart kubelet
    note: The kubelet has a memory of its own too.
  - fix: exit
    note: Leave the root shell.
  - verify: until k get --raw /readyz 2>/dev/null; do sleep 5; done
    tells: ok
    note: The API server is away for a moment. Wait until it answers again.
  - verify: k -n payments get deploy
    tells: gateway 2/2
    note: The namespace is back, with its Pods.
right:
  - |
    sudo -i
    export ETCDCTL_CACERT=/etc/kubernetes/pki/etcd/ca.crt ETCDCTL_CERT=/etc/kubernetes/pki/apiserver-etcd-client.crt ETCDCTL_KEY=/etc/kubernetes/pki/apiserver-etcd-client.key
    ETCDCTL_API=3 etcdctl --endpoints=https://127.0.0.1:2379 snapshot save /opt/backup/before-restore.db
    mv /etc/kubernetes/manifests/* /root
    etcdutl --data-dir __folder__ snapshot restore /opt/backup/nightly.db
    sed -i s#/var/lib/etcd#__folder__# etcd.yaml
    mv *.yaml /etc/kubernetes/manifests
wrong:
  - fails: [The cluster runs from the restored folder, gateway is running]
    script: |
      sudo etcdutl snapshot restore /opt/backup/nightly.db --data-dir __folder__
      sudo sed -i 's#path: /var/lib/etcd$#path: __folder__#' /etc/kubernetes/manifests/etcd.yaml
      sudo systemctl restart kubelet
  - fails: The cluster runs from the restored folder
    script: |
      sudo etcdutl snapshot restore /opt/backup/nightly.db --data-dir __folder__
      sudo sed -i s#--data-dir=/var/lib/etcd#--data-dir=__folder__# /etc/kubernetes/manifests/etcd.yaml
  - fails: [The state before the restore is saved, gateway is running]
    script: |
      sudo cp /opt/backup/nightly.db /opt/backup/before-restore.db
      sudo etcdutl snapshot restore /opt/backup/nightly.db --data-dir __folder__
