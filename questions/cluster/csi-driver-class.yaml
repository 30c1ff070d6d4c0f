title: Put an installed CSI driver to use
topic: csi
difficulty: 2
minutes: 6
addons: [local-path, csi-disk]
params:
  class: [elastic, growing]
task: |
  One CSI driver is installed in the cluster. Write its name to `/home/student/csi-driver.txt`.

  Create a StorageClass `__class__` that provisions volumes with that driver, as soon as a claim is made. Its volumes must be expandable, and it must pass the driver the parameter `type` with the value `ssd`.

  In namespace `default`, create a `ReadWriteOnce` claim `trial` for `1Gi` of that class. It must be bound.
checks:
  - title: The file names the driver
    points: 1
    file: {path: /home/student/csi-driver.txt, lines: [disk.csi.example.com], ignore: '^csidriver\S*/'}
  - title: The class is as described
    points: 3
    fields:
      of: storageclass/__class__
      has: {provisioner: disk.csi.example.com, volumeBindingMode: Immediate, allowVolumeExpansion: true, parameters: {type: ssd}}
  - title: The driver made a volume for the claim
    points: 2
    all:
      - bound: {of: pvc/trial, by: disk.csi.example.com, capacity: 1Gi}
      - fields: {of: pvc/trial, has: {spec: {storageClassName: __class__, accessModes: [ReadWriteOnce]}}}
hints:
  - Not every provisioner is a CSI driver. Drivers have a resource of their own.
  - "`kubectl get csidrivers` gives the name, which is also the `provisioner` of a class."
  - "Add `allowVolumeExpansion: true` and `parameters: {type: ssd}` at the top level of the class."
solution: |
  kubectl get csidrivers -o jsonpath='{.items[0].metadata.name}' > csi-driver.txt
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: __class__}
  provisioner: disk.csi.example.com
  allowVolumeExpansion: true
  parameters: {type: ssd}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: trial}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: __class__
  EOF
explanation: |
  A CSIDriver object announces a driver to the cluster, and each CSINode lists the drivers whose plugin runs on that node. A class refers to a driver by that name, and hands it the `parameters` unread.

  `rancher.io/local-path` makes volumes too, but they are plain host paths: it is no CSI driver.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#csi
walkthrough:
  - look: k get csidrivers
    tells: disk.csi.example.com
    note: This name is also the provisioner of a class.
  - fix: echo disk.csi.example.com > csi-driver.txt
    note: Write it down.
  - fix: vim trial.yaml
    note: There are no generators for these. Copy the examples from "Storage Classes" and "Persistent Volumes" in the documentation. The default binding mode is `Immediate`.
    edit:
      write: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata:
          name: __class__
        provisioner: disk.csi.example.com
        allowVolumeExpansion: true
        parameters:
          type: ssd
        ---
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: trial
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: __class__
  - fix: k apply -f trial.yaml
    note: Create both.
  - verify: k get pvc trial
    tells: Bound
    note: The driver has made a volume.
right:
  - |
    kubectl get csinode worker-1 -o jsonpath='{.spec.drivers[*].name}' > ~/csi-driver.txt
    kubectl get sc csi-disk -o json | jq '.metadata = {name: "__class__"} | .parameters.type = "ssd"' | kubectl create -f -
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: trial}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1024Mi}}
      storageClassName: __class__
    EOF
wrong:
  - fails: The file names the driver
    script: echo rancher.io/local-path > csi-driver.txt
  - fails: [The class is as described, The driver made a volume for the claim]
    script: |
      kubectl apply -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: __class__}
      provisioner: disk.csi.example.com
      volumeBindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: {type: ssd}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: trial}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: __class__
      EOF
