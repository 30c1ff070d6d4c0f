title: Grow the volumes of a StatefulSet
topic: volume-expansion
hard: true
difficulty: 3
minutes: 10
addons: [csi-disk]
grace: 60
params:
  size: [3Gi, 5Gi]
task: |
  The volumes of StatefulSet `store` in namespace `depot` are almost full.

  1. Grow the volume of each of its Pods to `__size__`, keeping the data.
  2. Replicas that are added later must get `__size__` too.
  3. A claim from a time when it had more replicas is left over. Delete it.

  Its Pods must not be restarted or replaced. Leave other claims as they are.
setup: |
  kubectl create namespace depot
  kubectl -n depot apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fixed}
  provisioner: disk.csi.example.com
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: store}
  spec:
    replicas: 3
    serviceName: store
    volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: fixed, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    selector: {matchLabels: {app: store}}
    template:
      metadata: {labels: {app: store}}
      spec:
        containers:
        - name: main
          image: redis:7
          volumeMounts: [{name: data, mountPath: /data}]
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-backup-2}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: fixed
  EOF
  kubectl -n depot rollout status statefulset store
  kubectl -n depot scale statefulset store --replicas=2
checks:
  - title: Both volumes have grown
    points: 3
    all:
      - bound: {of: pvc/data-store-0, namespace: depot, capacity: __size__}
      - bound: {of: pvc/data-store-1, namespace: depot, capacity: __size__}
  - title: Later replicas get the new size
    points: 3
    all:
      - fields: {of: statefulset/store, namespace: depot, has: {spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: __size__}}}}]}}}
      - running: {of: statefulset/store, namespace: depot, replicas: 2}
  - title: The claim that was left over is gone
    points: 1
    absent: {of: pvc/data-store-2, namespace: depot}
  - title: The Pods and the other claim are untouched
    penalty: 4
    all:
      - unchanged: {of: pod/store-0, namespace: depot, fields: metadata.uid}
      - unchanged: {of: pod/store-1, namespace: depot, fields: metadata.uid}
      - unchanged: {of: pvc/data-backup-2, namespace: depot, fields: spec}
hints:
  - The class must allow expansion, and each claim is grown by itself.
  - "`volumeClaimTemplates` cannot be edited."
  - Delete the StatefulSet with `--cascade=orphan`, and create it again. It adopts its Pods.
solution: |
  kubectl patch storageclass fixed -p "allowVolumeExpansion: true"
  kubectl -n depot patch pvc data-store-0 data-store-1 -p '{"spec":{"resources":{"requests":{"storage":"__size__"}}}}'
  kubectl -n depot get statefulset store -o yaml | sed 's/storage: 1Gi/storage: __size__/' > store.yaml
  kubectl -n depot delete statefulset store --cascade=orphan
  kubectl create -f store.yaml
  kubectl -n depot delete pvc data-store-2
explanation: |
  A claim template is used only when a claim is made, and is immutable. With `--cascade=orphan` the Pods outlive their StatefulSet, and a new one with the same selector takes them over.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#expanding-persistent-volumes-claims
walkthrough:
  - look: k config set-context --current --namespace depot
    note: All the work is in one namespace, so set it once.
  - look: k get pvc,sc
    tells: fixed ... false
    note: The class does not allow expansion yet. `data-store-2` has no Pod.
  - fix: k edit sc fixed
    note: This field of a class can be changed.
    edit:
      at: "apiVersion:"
      before: "allowVolumeExpansion: true"
  - fix: k edit pvc data-store-0
    note: Raise the request.
    edit:
      at:
        - "spec:"
        - "requests:"
        - "storage:"
      becomes: "storage: __size__"
  - fix: k edit pvc data-store-1
    note: The same for the other.
    edit:
      at:
        - "spec:"
        - "requests:"
        - "storage:"
      becomes: "storage: __size__"
  - fix: k delete pvc data-store-2
    note: Scaling down never deletes a claim by default.
  - fix: k get sts store -o yaml > store.yaml
    note: The claim template cannot be edited, so work on a copy.
  - fix: vim store.yaml
    note: Change the size.
    edit:
      at:
        - "volumeClaimTemplates:"
        - "storage:"
      becomes: "storage: __size__"
  - fix: k delete sts store --cascade=orphan
    note: The Pods go on running.
  - fix: k create -f store.yaml
    note: The new StatefulSet adopts them.
  - verify: k get sts,pvc
    tells: data-store-1 Bound ... __size__
    note: Both volumes have grown.
right:
  - |
    kubectl patch storageclass fixed -p "allowVolumeExpansion: true"
    kubectl -n depot patch pvc data-store-0 data-store-1 -p '{"spec":{"resources":{"requests":{"storage":"__size__"}}}}'
    kubectl -n depot get statefulset store -o yaml | sed 's/storage: 1Gi/storage: __size__/' > store.yaml
    kubectl replace --force --cascade=orphan -f store.yaml
    kubectl -n depot delete pvc data-store-2
wrong:
  - fails: The Pods and the other claim are untouched
    script: |
      kubectl patch storageclass fixed -p "allowVolumeExpansion: true"
      kubectl -n depot patch pvc data-store-0 data-store-1 -p '{"spec":{"resources":{"requests":{"storage":"__size__"}}}}'
      kubectl -n depot get statefulset store -o yaml | sed 's/storage: 1Gi/storage: __size__/' > store.yaml
      kubectl replace --force -f store.yaml
  - fails: Both volumes have grown
    script: |
      kubectl -n depot patch pvc data-store-0 data-store-1 -p '{"spec":{"resources":{"requests":{"storage":"__size__"}}}}'
      kubectl -n depot get statefulset store -o yaml | sed 's/storage: 1Gi/storage: __size__/' > store.yaml
      kubectl -n depot delete statefulset store --cascade=orphan
      kubectl create -f store.yaml
