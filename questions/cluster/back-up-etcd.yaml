title: Back up etcd
topic: etcd-backup
difficulty: 1
minutes: 4
params:
  file: [/opt/backup/etcd.db, /srv/snapshots/before-upgrade.db]
task: |
  Save a snapshot of the cluster's etcd as `__file__` on `controlplane`. Create the folder if it is missing.
setup: |
  kubectl create namespace shop
  kubectl create configmap prices -n shop --from-literal=currency=EUR
checks:
  - title: The file is a snapshot of this cluster
    points: 3
    snapshot: {path: __file__, has: {of: configmap/prices, namespace: shop}}
hints:
  - etcd speaks only to clients that have a certificate from its own authority.
  - "`sudo grep file= /etc/kubernetes/manifests/etcd.yaml` shows the three files. The folder for the snapshot must exist."
  - "`sudo etcdctl --cacert ... --cert ... --key ... snapshot save __file__`."
solution: |
  sudo mkdir -p $(dirname __file__)
  cd /etc/kubernetes/pki/etcd
  sudo etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save __file__
explanation: |
  The authority is `pki/etcd/ca.crt`, and not `pki/ca.crt`. With wrong or missing certificates etcdctl hangs or times out. `etcdutl snapshot status FILE` proves that the file is a snapshot.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/#backing-up-an-etcd-cluster
walkthrough:
  - look: sudo grep -E 'cert-file|key-file|trusted-ca' /etc/kubernetes/manifests/etcd.yaml
    tells: --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    note: The manifest names the three files. Take those without `peer`.
  - fix: cd /etc/kubernetes/pki/etcd
    note: etcd wants a client certificate. From this folder, the three paths are short.
  - fix: sudo mkdir -p $(dirname __file__)
    note: etcdctl does not create the folder.
  - fix: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save __file__
    note: The default endpoint is the local member. Only root can read the key.
  - verify: sudo etcdutl snapshot status __file__ -w table
    tells: TOTAL KEYS
    note: The file is a snapshot that can be read.
right:
  - |
    pki=/etc/kubernetes/pki/etcd
    kubectl exec -n kube-system etcd-controlplane -- etcdctl --cacert $pki/ca.crt --cert $pki/healthcheck-client.crt --key $pki/healthcheck-client.key snapshot save /var/lib/etcd/now.db
    sudo mkdir -p $(dirname __file__); sudo mv /var/lib/etcd/now.db __file__
wrong:
  - fails: The file is a snapshot of this cluster
    script: sudo mkdir -p $(dirname __file__); cd /etc/kubernetes/pki; sudo etcdctl --cacert ca.crt --cert apiserver.crt --key apiserver.key snapshot save __file__
  - fails: The file is a snapshot of this cluster
    script: sudo mkdir -p $(dirname __file__); kubectl get all,cm -A -o yaml | sudo tee __file__ > /dev/null
