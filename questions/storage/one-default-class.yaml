title: Leave exactly one default StorageClass
topic: storage-classes
difficulty: 1
minutes: 3
addons: [local-path, csi-disk]
params:
  old: [legacy, standard]
task: |
  More than one StorageClass is marked as the default. Make the class whose volumes can be expanded the only default. Do not delete any class.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: __old__, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
  provisioner: rancher.io/local-path
  volumeBindingMode: WaitForFirstConsumer
  EOF
checks:
  - title: The expandable class is the only default
    points: 3
    defaultClass: {name: csi-disk}
  - title: No class is deleted
    penalty: 2
    all:
      - exists: {of: storageclass/__old__}
      - exists: {of: storageclass/local-path}
hints:
  - "`kubectl get sc` shows both the default mark and the expansion."
  - The mark is an annotation.
  - It is `storageclass.kubernetes.io/is-default-class`, with the value `true`.
solution: |
  kubectl annotate storageclass local-path storageclass.kubernetes.io/is-default-class=false --overwrite
  kubectl annotate storageclass __old__ storageclass.kubernetes.io/is-default-class-
  kubectl annotate storageclass csi-disk storageclass.kubernetes.io/is-default-class=true --overwrite
explanation: |
  Where several classes are marked, a claim without a class gets the one that was created last. Changing the default does not touch existing claims.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/
walkthrough:
  - look: k get sc
    tells: csi-disk ... true
    note: Only this class allows expansion, and two others are marked as the default.
  - fix: k annotate sc local-path __old__ storageclass.kubernetes.io/is-default-class-
    note: Remove the mark from both.
  - fix: k annotate sc csi-disk storageclass.kubernetes.io/is-default-class=true
    note: Put it on the right one.
  - verify: k get sc
    tells: csi-disk (default)
    note: There is one default.
right:
  - |
    kubectl annotate storageclass --all storageclass.kubernetes.io/is-default-class=false --overwrite
    kubectl annotate storageclass csi-disk storageclass.kubernetes.io/is-default-class=true --overwrite
wrong:
  - fails: The expandable class is the only default
    script: |
      kubectl annotate storageclass local-path storageclass.kubernetes.io/is-default-class=false --overwrite
      kubectl annotate storageclass csi-disk storageclass.kubernetes.io/is-default-class=true --overwrite
  - fails: No class is deleted
    script: |
      kubectl delete storageclass __old__ local-path
      kubectl annotate storageclass csi-disk storageclass.kubernetes.io/is-default-class=true --overwrite
