title: Create a new default StorageClass
topic: storage-classes
difficulty: 1
minutes: 4
addons: [local-path]
params:
  name: [local-keep, node-disk]
task: |
  Create a StorageClass `__name__` for the provisioner `rancher.io/local-path`. Its volumes must be made only once a Pod needs them, and must be kept when their claims are deleted.

  Make it the cluster's only default class. Do not delete any class.
checks:
  - title: The class has the provisioner and waits for a Pod
    points: 2
    fields: {of: storageclass/__name__, has: {provisioner: rancher.io/local-path, volumeBindingMode: WaitForFirstConsumer}}
  - title: Its volumes are kept
    points: 1
    fields: {of: storageclass/__name__, has: {reclaimPolicy: Retain}}
  - title: It is the only default
    points: 2
    defaultClass: {name: __name__}
  - title: The old class is still there
    penalty: 3
    exists: {of: storageclass/local-path}
hints:
  - "`kubectl get sc` shows which class is the default now."
  - A class has no `spec`. Being the default is an annotation.
  - Set `storageclass.kubernetes.io/is-default-class` to `"true"` on the new class, and to `"false"` on the old one.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: __name__
    annotations: {storageclass.kubernetes.io/is-default-class: "true"}
  provisioner: rancher.io/local-path
  volumeBindingMode: WaitForFirstConsumer
  reclaimPolicy: Retain
  EOF
  kubectl annotate storageclass local-path storageclass.kubernetes.io/is-default-class-
explanation: |
  A claim that names no class gets the default one. Marking a new default does not unmark the old one: the newer class wins, and `kubectl get storageclass` shows `(default)` only for that one. So check the annotation, not the list.

  Get `provisioner`, `reclaimPolicy` and `volumeBindingMode` right the first time, since they cannot be edited.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/
walkthrough:
  - look: k get sc
    tells: local-path (default)
    note: This class is the default now, and must stop being it.
  - fix: vim sc.yaml
    note: There is no generator for this. Copy the example from "Storage Classes" in the documentation. `WaitForFirstConsumer` waits for a Pod, `Retain` keeps the volumes, and the annotation makes it the default.
    edit:
      write: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata:
          name: __name__
          annotations:
            storageclass.kubernetes.io/is-default-class: 'true'
        provisioner: rancher.io/local-path
        volumeBindingMode: WaitForFirstConsumer
        reclaimPolicy: Retain
  - fix: k apply -f sc.yaml
    note: Create it from the file.
  - fix: k annotate sc local-path storageclass.kubernetes.io/is-default-class-
    note: A minus at the end removes the annotation from the old default.
  - verify: k get sc
    tells: __name__ (default) ... Retain WaitForFirstConsumer
    note: The new class is the default, with both settings.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: __name__}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
    reclaimPolicy: Retain
    EOF
    kubectl patch sc local-path -p '{"metadata":{"annotations":{"storageclass.kubernetes.io/is-default-class":"false"}}}'
    kubectl annotate sc __name__ storageclass.kubernetes.io/is-default-class=true
wrong:
  - fails: It is the only default
    script: |
      kubectl apply -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: __name__
        annotations: {storageclass.kubernetes.io/is-default-class: "true"}
      provisioner: rancher.io/local-path
      volumeBindingMode: WaitForFirstConsumer
      reclaimPolicy: Retain
      EOF
  - fails: Its volumes are kept
    script: |
      kubectl apply -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: __name__}
      provisioner: rancher.io/local-path
      volumeBindingMode: WaitForFirstConsumer
      EOF
