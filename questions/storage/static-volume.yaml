title: Offer a folder as a volume
topic: claims
difficulty: 1
minutes: 3
params:
  name: [archive, exports]
  size: [2Gi, 5Gi]
task: |
  Create a PersistentVolume `__name__` of `__size__` that uses the host path `/srv/__name__`. Its only access mode is `ReadWriteMany`, its storage class is `manual`, and its data must be kept when its claim is deleted.
checks:
  - title: The volume has the size and the path
    points: 2
    fields: {of: pv/__name__, has: {spec: {capacity: {storage: __size__}, hostPath: {path: /srv/__name__}}}}
  - title: It has the access mode and the class
    points: 1
    fields: {of: pv/__name__, has: {spec: {accessModes: {$exactly: [ReadWriteMany]}, storageClassName: manual}}}
  - title: Its data would be kept
    points: 1
    fields: {of: pv/__name__, has: {spec: {persistentVolumeReclaimPolicy: Retain}}}
hints:
  - No `kubectl create` makes a PersistentVolume. Start from a manifest.
  - "`kubectl explain pv.spec` lists the fields. A volume belongs to no namespace."
  - "You need `capacity.storage`, `accessModes`, `storageClassName` and `hostPath.path`."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: __name__}
  spec:
    capacity: {storage: __size__}
    accessModes: [ReadWriteMany]
    storageClassName: manual
    hostPath: {path: /srv/__name__}
  EOF
explanation: |
  A volume made by hand has the reclaim policy `Retain` unless you say otherwise. The class `manual` need not exist as an object: here it is only a word that a claim must repeat.

  The usual slip is the abbreviation: `RWX` appears in tables, but a manifest needs `ReadWriteMany`.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#persistent-volumes
walkthrough:
  - look: k explain pv.spec.persistentVolumeReclaimPolicy
    tells: Retain
    note: "`Retain` keeps the data, and is the default for a volume that is made by hand."
  - fix: vim pv.yaml
    note: There is no generator for this. Copy the example from "Configure a Pod to Use a PersistentVolume for Storage" in the documentation. A volume has no namespace.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolume
        metadata:
          name: __name__
        spec:
          capacity:
            storage: __size__
          accessModes:
          - ReadWriteMany
          storageClassName: manual
          hostPath:
            path: /srv/__name__
  - fix: k apply -f pv.yaml
    note: Create it from the file.
  - verify: k get pv __name__
    tells: __size__ RWX Retain Available manual
    note: One line shows the size, the access mode, the policy and the class.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: __name__}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteMany]
      storageClassName: manual
      hostPath: {path: /srv/__name__/, type: DirectoryOrCreate}
      persistentVolumeReclaimPolicy: Retain
    EOF
    kubectl patch pv __name__ -p '{"spec":{"capacity":{"storage":"__size__"}}}'
wrong:
  - fails: It has the access mode and the class
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: __name__}
      spec:
        capacity: {storage: __size__}
        accessModes: [ReadWriteMany]
        hostPath: {path: /srv/__name__}
      EOF
  - fails: Its data would be kept
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: __name__}
      spec:
        capacity: {storage: __size__}
        accessModes: [ReadWriteMany]
        storageClassName: manual
        hostPath: {path: /srv/__name__}
        persistentVolumeReclaimPolicy: Delete
      EOF
