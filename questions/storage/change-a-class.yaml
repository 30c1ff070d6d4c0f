title: Change a StorageClass that is in use
topic: storage-classes
difficulty: 2
minutes: 5
addons: [csi-disk]
params:
  name: [records, archive]
task: |
  Change StorageClass `__name__`, so that its future volumes are kept when their claim is deleted, and are created only once a Pod needs them.

  Its provisioner, parameters and other settings must stay the same, and the existing claim `minutes` in namespace `default` must stay bound.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: __name__}
  provisioner: disk.csi.example.com
  parameters: {type: hdd}
  allowVolumeExpansion: true
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: minutes}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: __name__
  EOF
checks:
  - title: Future volumes are kept
    points: 2
    fields: {of: storageclass/__name__, has: {reclaimPolicy: Retain}}
  - title: They wait for a Pod
    points: 2
    fields: {of: storageclass/__name__, has: {volumeBindingMode: WaitForFirstConsumer}}
  - title: The other settings and the claim are kept
    penalty: 2
    all:
      - fields: {of: storageclass/__name__, has: {provisioner: disk.csi.example.com, parameters: {type: hdd}, allowVolumeExpansion: true}}
      - unchanged: {of: pvc/minutes, fields: [metadata.uid, spec]}
hints:
  - Try an edit, and read the error.
  - Deleting a class does nothing to its volumes and claims.
  - Save it, change the copy, and use `kubectl replace --force`.
solution: |
  kubectl get storageclass __name__ -o yaml | sed 's/reclaimPolicy: Delete/reclaimPolicy: Retain/; s/Immediate/WaitForFirstConsumer/' | kubectl replace --force -f -
explanation: |
  Most fields of a StorageClass are immutable, so it is replaced. A volume took its settings from the class when it was made, and keeps them.

  Read: https://kubernetes.io/docs/concepts/storage/storage-classes/
walkthrough:
  - look: k get sc __name__ -o yaml | tee sc.yaml
    tells: "reclaimPolicy: Delete"
    note: This field and the binding mode cannot be edited, so work on a copy.
  - fix: vim sc.yaml
    note: Change both.
    edit:
      - at: "reclaimPolicy:"
        becomes: "reclaimPolicy: Retain"
      - at: "volumeBindingMode:"
        becomes: "volumeBindingMode: WaitForFirstConsumer"
  - fix: k replace --force -f sc.yaml
    note: Existing volumes do not depend on their class.
  - verify: k get sc,pvc
    tells: Retain WaitForFirstConsumer true
    note: The class has changed, and the claim is still bound.
right:
  - |
    kubectl delete storageclass __name__
    kubectl apply -f - <<'EOF'
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: __name__}
    provisioner: disk.csi.example.com
    parameters: {type: hdd}
    allowVolumeExpansion: true
    reclaimPolicy: Retain
    volumeBindingMode: WaitForFirstConsumer
    EOF
wrong:
  - fails: The other settings and the claim are kept
    script: |
      kubectl delete storageclass __name__
      kubectl apply -f - <<'EOF'
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: __name__}
      provisioner: disk.csi.example.com
      reclaimPolicy: Retain
      volumeBindingMode: WaitForFirstConsumer
      EOF
  - fails: They wait for a Pod
    script: |
      kubectl get storageclass __name__ -o yaml | sed 's/reclaimPolicy: Delete/reclaimPolicy: Retain/' | kubectl replace --force -f -
