title: Recover from the latest of several snapshots
topic: etcd-backup
hard: true
difficulty: 3
minutes: 10
grace: 330
params:
  file:
    - {first: copy-c.db, second: copy-a.db, last: copy-b.db}
    - {first: copy-b.db, second: copy-c.db, last: copy-a.db}
task: |
  Namespace `orders` was deleted by mistake. `/opt/backup` on `controlplane` holds three snapshots of etcd from before that. They were copied there, so their names and dates say nothing about their age.

  1. Write the file name of the snapshot with the latest state to `/home/student/snapshot.txt`, without its folder.
  2. Save the present state of the cluster as the snapshot `/opt/safety.db`.
  3. Restore the latest snapshot into the folder `/var/lib/etcd-recovered` of the host, and run the cluster from it. All control plane components must work afterwards.

  Keep the three snapshots, and the old data folder.
setup: |
  kubectl create namespace orders
  sudo mkdir /opt/backup
  cd /etc/kubernetes/pki/etcd
  for file in __file.first__ __file.second__ __file.last__; do
    kubectl -n orders create configmap batch-$((++number))
    sudo etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/backup/$file
  done
  sudo touch /opt/backup/*
  kubectl delete namespace orders
  kubectl create namespace campaign
checks:
  - title: The latest snapshot is named
    points: 2
    file: {path: /home/student/snapshot.txt, lines: __file.last__}
  - title: The state before the restore is saved
    points: 2
    snapshot: {path: /opt/safety.db, has: {of: namespace/campaign}}
  - title: The cluster runs from the latest snapshot
    points: 4
    all:
      - etcd: {dataDir: /var/lib/etcd-recovered}
      - exists: {of: configmap/batch-3, namespace: orders}
      - absent: {of: namespace/campaign}
      - component: {name: [kube-apiserver, kube-scheduler, kube-controller-manager]}
  - title: The snapshots and the old data are kept
    penalty: 4
    all:
      - fileState: {path: /opt/backup/copy-a.db}
      - fileState: {path: /opt/backup/copy-b.db}
      - fileState: {path: /opt/backup/copy-c.db}
      - fileState: {path: /var/lib/etcd/member/snap/db}
hints:
  - Every change to etcd raises its revision.
  - "`etcdutl snapshot status FILE -w table` shows the revision of a snapshot."
  - Restore with `etcdutl snapshot restore --data-dir`, and change the `hostPath` of the volume in `etcd.yaml`.
solution: |
  echo __file.last__ > /home/student/snapshot.txt
  sudo -i
  cd /etc/kubernetes/pki/etcd
  etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/safety.db
  mv /etc/kubernetes/manifests/kube-*.yaml /root
  etcdutl snapshot restore /opt/backup/__file.last__ --data-dir /var/lib/etcd-recovered
  sed -i 's#path: /var/lib/etcd$#path: /var/lib/etcd-recovered#' /etc/kubernetes/manifests/etcd.yaml
  mv /root/kube-*.yaml /etc/kubernetes/manifests
explanation: |
  The revision of etcd only ever rises, so it orders snapshots whatever their files say. The other components are stopped during a restore, since they cache the old state.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
walkthrough:
  - fix: sudo -i
    note: The next commands need root.
  - look: for f in /opt/backup/*; do echo $f $(etcdutl snapshot status $f); done | sort -t, -k2 -n | tail -1
    tells: __file.last__
    note: The second value is the revision, and this file has the highest.
  - fix: echo __file.last__ > /home/student/snapshot.txt
    note: Write down its name.
  - fix: cd /etc/kubernetes/pki/etcd
    note: From this folder, the paths of the certificates are short.
  - fix: etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/safety.db
    note: Save the present state first.
  - fix: etcdutl snapshot restore /opt/backup/__file.last__ --data-dir /var/lib/etcd-recovered
    note: A restore only writes files.
  - fix: mv /etc/kubernetes/manifests/kube-*.yaml /root
    note: Stop the other components.
  - fix: vim /etc/kubernetes/manifests/etcd.yaml
    note: Point the volume at the new folder.
    edit:
      at:
        - "volumes:"
        - "path: /var/lib/etcd"
      becomes: "path: /var/lib/etcd-recovered"
  - fix: mv /root/kube-*.yaml /etc/kubernetes/manifests
    note: Start them again.
  - fix: exit
    note: Leave the root shell.
  - verify: until k -n orders get cm 2>/dev/null; do sleep 5; done
    tells: batch-3
    note: The namespace is back, with its latest content.
right:
  - |
    echo __file.last__ > /home/student/snapshot.txt
    sudo -i
    cd /etc/kubernetes/pki/etcd
    etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/safety.db
    mv /etc/kubernetes/manifests/kube-*.yaml /root
    etcdutl snapshot restore /opt/backup/__file.last__ --data-dir /var/lib/etcd-recovered
    sed -i 's#/var/lib/etcd#/var/lib/etcd-recovered#' /etc/kubernetes/manifests/etcd.yaml
    mv /root/kube-*.yaml /etc/kubernetes/manifests
wrong:
  - fails: The cluster runs from the latest snapshot
    script: |
      echo __file.last__ > /home/student/snapshot.txt
      sudo -i
      cd /etc/kubernetes/pki/etcd
      etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /opt/safety.db
      mv /etc/kubernetes/manifests/kube-*.yaml /root
      etcdutl snapshot restore /opt/backup/__file.first__ --data-dir /var/lib/etcd-recovered
      sed -i 's#path: /var/lib/etcd$#path: /var/lib/etcd-recovered#' /etc/kubernetes/manifests/etcd.yaml
      mv /root/kube-*.yaml /etc/kubernetes/manifests
  - fails: The latest snapshot is named
    script: |
      echo copy-c.db > snapshot.txt
