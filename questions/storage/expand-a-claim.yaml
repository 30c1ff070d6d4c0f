title: Give a claim more room
topic: volume-expansion
difficulty: 2
minutes: 4
addons: [csi-disk]
params:
  size: [3Gi, 5Gi]
task: |
  The database `orders` in namespace `shop` is running out of space. Expand its claim `orders-data` to `__size__`, so that the claim shows the new capacity. Keep its data and its storage class.
setup: |
  kubectl create namespace shop
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: disk.csi.example.com
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: orders-data, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: ssd
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: orders}}
    template:
      metadata: {labels: {app: orders}}
      spec:
        containers:
        - name: orders
          image: redis:7
          volumeMounts: [{name: data, mountPath: /data}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: orders-data}}
  EOF
  kubectl -n shop exec deployment/orders -- sh -c 'echo order 7741 > /data/orders.log'
checks:
  - title: The claim has the new size
    points: 4
    bound: {of: pvc/orders-data, namespace: shop, capacity: __size__}
  - title: The data and the class are kept
    penalty: 4
    all:
      - stored: {of: pvc/orders-data, namespace: shop, file: orders.log, contains: order 7741}
      - fields: {of: pvc/orders-data, namespace: shop, has: {spec: {storageClassName: ssd}}}
hints:
  - Ask for more in the claim, and read the refusal.
  - The class decides whether its claims may grow, and that field of a class can be changed.
  - "Set `allowVolumeExpansion: true` on the class, then raise `spec.resources.requests.storage`."
solution: |
  kubectl patch storageclass ssd -p '{"allowVolumeExpansion":true}'
  kubectl -n shop patch pvc orders-data -p '{"spec":{"resources":{"requests":{"storage":"__size__"}}}}'
explanation: |
  You expand the claim, never the volume. The driver then enlarges the disk, and the kubelet the file system, which it can do only while a Pod has it mounted. `kubectl get pvc` shows the new size once both are done.

  Editing the volume's `capacity` only changes a number. Deleting the claim destroys the data, as this class has the policy `Delete`.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims
walkthrough:
  - look: k -n shop get pvc
    tells: 1Gi RWO ssd
    note: Whether a claim can grow is up to its class, `ssd`.
  - look: k get sc ssd
    tells: ssd ... false
    note: The column ALLOWVOLUMEEXPANSION is false, so a larger request would be refused.
  - fix: k edit sc ssd
    note: This is one of the few fields of a class that can be changed.
    edit:
      at: "apiVersion:"
      before: "allowVolumeExpansion: true"
  - fix: k -n shop edit pvc orders-data
    note: Raise the request. Never edit the volume itself.
    edit:
      at:
        - "spec:"
        - "requests:"
        - "storage:"
      becomes: "storage: __size__"
  - verify: k -n shop get pvc
    tells: __size__
    note: CAPACITY changes only once the volume and its file system have grown.
right:
  - |
    kubectl -n shop scale deployment orders --replicas=0
    kubectl replace --force -f - <<EOF
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: ssd}
    provisioner: disk.csi.example.com
    allowVolumeExpansion: true
    EOF
    kubectl -n shop get pvc orders-data -o yaml | sed '0,/ storage: 1Gi/s// storage: __size__/' | kubectl replace -f -
    kubectl -n shop scale deployment orders --replicas=1
wrong:
  - fails: The claim has the new size
    script: kubectl patch $(kubectl get pv -o name) -p '{"spec":{"capacity":{"storage":"__size__"}}}'
  - fails: The data and the class are kept
    script: |
      kubectl -n shop scale deployment orders --replicas=0
      kubectl replace --force -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: orders-data, namespace: shop}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: __size__}}
        storageClassName: ssd
      EOF
