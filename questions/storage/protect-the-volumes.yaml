title: Protect the volumes of a namespace
topic: reclaim-policies
difficulty: 1
minutes: 3
addons: [csi-disk]
params:
  ns: [clinic, court]
task: |
  The data of every claim in namespace `__ns__` must survive if that claim is deleted. Configure this for the existing volumes. Leave all other volumes as they are.
setup: |
  kubectl create namespace __ns__
  kubectl create namespace cache
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: files}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: csi-disk
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: scans}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 2Gi}}
    storageClassName: csi-disk
  EOF
  kubectl -n cache apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: files}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: csi-disk
  EOF
checks:
  - title: The volume of files is kept
    points: 1
    count: {kind: pv, where: {spec: {claimRef: {namespace: __ns__, name: files}, persistentVolumeReclaimPolicy: Retain}}, is: 1}
  - title: The volume of scans is kept
    points: 1
    count: {kind: pv, where: {spec: {claimRef: {namespace: __ns__, name: scans}, persistentVolumeReclaimPolicy: Retain}}, is: 1}
  - title: The other volume is as it was
    penalty: 1
    count: {kind: pv, where: {spec: {claimRef: {namespace: cache}, persistentVolumeReclaimPolicy: Delete}}, is: 1}
hints:
  - The column CLAIM of `kubectl get pv` names the namespace.
  - The policy of an existing volume is on the volume.
  - Set `persistentVolumeReclaimPolicy` to `Retain`.
solution: |
  kubectl patch pv $(kubectl -n __ns__ get pvc -o jsonpath='{.items[*].spec.volumeName}') -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
explanation: |
  A provisioned volume copies the policy of its class when it is made. Changing the class later does not affect it.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/change-pv-reclaim-policy/
walkthrough:
  - look: k get pv
    tells: Delete Bound __ns__/files
    keeps:
      first: (pvc-\S+).*__ns__/files
      second: (pvc-\S+).*__ns__/scans
    note: Two volumes belong to this namespace, and both would be deleted with their claims.
  - fix: k edit pv <first>
    note: Change the policy.
    edit:
      at: "persistentVolumeReclaimPolicy:"
      becomes: "persistentVolumeReclaimPolicy: Retain"
  - fix: k edit pv <second>
    note: The same for the other.
    edit:
      at: "persistentVolumeReclaimPolicy:"
      becomes: "persistentVolumeReclaimPolicy: Retain"
  - verify: k get pv
    tells: Retain Bound __ns__/scans
    note: Both are kept now.
right:
  - |
    for volume in $(kubectl get pv | awk '/__ns__/ {print $1}'); do kubectl patch pv $volume -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'; done
wrong:
  - fails: The other volume is as it was
    script: |
      kubectl patch $(kubectl get pv -o name) -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
  - fails: The volume of scans is kept
    script: |
      kubectl patch pv $(kubectl -n __ns__ get pvc -o jsonpath='{.items[0].spec.volumeName}') -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
