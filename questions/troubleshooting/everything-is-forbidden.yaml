title: The administrator is suddenly forbidden everything
topic: etcd-faults
difficulty: 3
minutes: 8
grace: 330
task: |
  After some work on the disks of `controlplane`, even the administrator gets `Forbidden` for every command, and the cluster's workloads seem to be gone. There is no backup, but no file was deleted.

  Restore the cluster to its former state, with Deployment `orders` running in namespace `shop`. Do not recreate its objects.
setup: |
  kubectl create namespace shop
  kubectl create deployment orders -n shop --image=nginx:1.27 --replicas=2
  kubectl create secret generic orders-key -n shop --from-literal=key=7f3a91
checks:
  - title: The control plane works on the old data
    points: 1
    all:
      - component: {name: [etcd, kube-apiserver, kube-scheduler, kube-controller-manager]}
      - nodeReady: {node: [controlplane, worker-1, worker-2]}
      - exists: {of: clusterrolebinding/kubeadm:cluster-admins}
      - exists: {of: deployment/orders, namespace: shop}
      - exists: {of: secret/orders-key, namespace: shop}
  - title: orders is running
    points: 1
    running: {of: deployment/orders, namespace: shop, replicas: 2}
hints:
  - The administrator's permissions are objects too. `sudo kubectl --kubeconfig /etc/kubernetes/super-admin.conf get all -A` needs none, and shows what is left.
  - etcd starts an empty database in any empty folder. `sudo find / -path '*member/snap/db'` finds all its databases.
  - In `etcd.yaml`, `--data-dir` must be the `mountPath` of a volume whose `hostPath` is the folder with the old data. Then restart the API server.
explanation: |
  An empty etcd is a healthy etcd, so nothing crashes. `Forbidden` for the administrator is the sign, since even the binding `kubeadm:cluster-admins` is gone. Three paths must agree: `--data-dir`, the `mountPath`, and the `hostPath`.

  A running API server lists from its cache, which does not notice that etcd has other data. Restart it, with `crictl stop` or by moving its manifest away and back.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
walkthrough:
  - look: sudo kubectl --kubeconfig /etc/kubernetes/super-admin.conf get deploy -A
    tells: No resources found
    note: "`super-admin.conf` needs no RBAC objects. Even CoreDNS is gone, so etcd has started with an empty database."
  - steps: cause
  - fix: sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
    note: The API server still has the empty cluster in its cache. Stop its container, and the kubelet starts a new one.
  - verify: sleep 30; k -n shop get deploy orders
    tells: orders 2/2
    note: The administrator's permissions and the workloads are back.
wrong:
  - fails: The control plane works on the old data
    script: sudo kubectl --kubeconfig /etc/kubernetes/super-admin.conf create clusterrolebinding kubeadm:cluster-admins --clusterrole cluster-admin --group kubeadm:cluster-admins
  - fails: orders is running
    script: sudo reboot
causes:
  - name: flag outside the mount
    setup: |
      sudo sed -i s#--data-dir=/var/lib/etcd#--data-dir=/var/lib/etcd-data# /etc/kubernetes/manifests/etcd.yaml
      sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
      sleep 30
    checks:
      - title: etcd is pointed at the old data
        points: 2
        any:
          - exists: {of: secret/orders-key, namespace: shop}
          - file: {path: /etc/kubernetes/manifests/etcd.yaml, lacks: etcd-data, matches: '--data-dir=/var/lib/etcd/?$'}
    solution: |
      sudo sed -i s#/var/lib/etcd-data#/var/lib/etcd# /etc/kubernetes/manifests/etcd.yaml
      sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
    explanation: "`--data-dir` pointed beside the mounted volume, at an empty folder inside the container."
    walkthrough:
      - look: "sudo grep -E 'data-dir|[pP]ath: /var' /etc/kubernetes/manifests/etcd.yaml"
        tells: --data-dir=/var/lib/etcd-data
        note: The flag names a directory outside the mounted volume, so etcd writes inside its container.
      - fix: sudo vim /etc/kubernetes/manifests/etcd.yaml
        note: Point `--data-dir` at the volume's `mountPath`.
        edit: {replace: /var/lib/etcd-data, with: /var/lib/etcd}
    right:
      - sudo kubeadm init phase etcd local; sudo reboot
    wrong:
      - fails: The control plane works on the old data
        script: sudo kubeadm init phase etcd local
  - name: data moved
    setup: |
      sudo -i
      mv /etc/kubernetes/manifests/etcd.yaml /root
      mkdir -p /mnt/fast
      mv /var/lib/etcd /mnt/fast/etcd
      mv /root/etcd.yaml /etc/kubernetes/manifests
      sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
      sleep 30
    checks:
      - title: etcd is pointed at the old data
        points: 2
        any:
          - exists: {of: secret/orders-key, namespace: shop}
          - file: {path: /etc/kubernetes/manifests/etcd.yaml, matches: '^path: /mnt/fast/etcd/?$'}
    solution: |
      sudo sed -i 's#path: /var/lib/etcd$#path: /mnt/fast/etcd#' /etc/kubernetes/manifests/etcd.yaml
      sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
    explanation: The data had been moved to `/mnt/fast/etcd`, while the `hostPath` still named `/var/lib/etcd`.
    walkthrough:
      - look: "sudo grep -E 'data-dir|[pP]ath: /var' /etc/kubernetes/manifests/etcd.yaml"
        tells: "path: /var/lib/etcd"
        note: The flag, the mount and the host path agree. So the old data must be somewhere else.
      - look: sudo find / -path '*member/snap/db'
        tells: /mnt/fast/etcd
        note: Every data directory of etcd has this file, and here is a second one.
      - fix: sudo vim /etc/kubernetes/manifests/etcd.yaml
        note: Change only the `hostPath`. The paths inside the container can stay.
        edit: {at: "volumes:", replace: "path: /var/lib/etcd", with: "path: /mnt/fast/etcd"}
    right:
      - |
        sudo -i
        mv /etc/kubernetes/manifests/{etcd,kube-apiserver}.yaml /root
        rm -r /var/lib/etcd
        mv /mnt/fast/etcd /var/lib/etcd
        mv /root/*.yaml /etc/kubernetes/manifests
