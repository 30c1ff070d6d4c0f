title: No volume is made for a claim
topic: claim-faults
difficulty: 3
minutes: 7
addons: [local-path]
task: |
  The Pod of Deployment `queue` in namespace `jobs` is Pending. Its claim `spool` should get a volume of `1Gi` from the cluster's provisioner, through the StorageClass `quick`, but none appears.

  Find the cause and repair it, so that the Pod runs on a dynamically provisioned volume of that class. Do not create a PersistentVolume by hand, and do not change the Deployment `queue`.
setup: |
  kubectl create namespace jobs
  kubectl -n local-path-storage scale deployment local-path-provisioner --replicas=__replicas__
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: quick}
  provisioner: __provisioner__
  volumeBindingMode: __binding__
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: spool, namespace: jobs}
  spec:
    accessModes: [__mode__]
    resources: {requests: {storage: 1Gi}}
    storageClassName: quick
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: queue, namespace: jobs}
  spec:
    replicas: 1
    selector: {matchLabels: {app: queue}}
    template:
      metadata: {labels: {app: queue}}
      spec:
        containers:
        - name: queue
          image: redis:7
          volumeMounts: [{name: data, mountPath: /data}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: spool}}
  EOF
causes:
  - name: provisioner-name
    params: {provisioner: rancher.io/localpath, replicas: 1, binding: WaitForFirstConsumer, mode: ReadWriteOnce}
    solution: |
      kubectl replace --force -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: quick}
      provisioner: rancher.io/local-path
      volumeBindingMode: WaitForFirstConsumer
      EOF
    explanation: The class misspelt the provisioner, which is `rancher.io/local-path`, so nobody answered.
  - name: provisioner-stopped
    params: {provisioner: rancher.io/local-path, replicas: 0, binding: WaitForFirstConsumer, mode: ReadWriteOnce}
    solution: kubectl -n local-path-storage scale deployment local-path-provisioner --replicas=1
    explanation: The provisioner's Deployment in `local-path-storage` had been scaled to zero.
  - name: immediate
    params: {provisioner: rancher.io/local-path, replicas: 1, binding: Immediate, mode: ReadWriteOnce}
    solution: |
      kubectl replace --force -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: quick}
      provisioner: rancher.io/local-path
      volumeBindingMode: WaitForFirstConsumer
      EOF
    explanation: The class bound immediately. This provisioner makes a folder on a node, and learns the node only with `WaitForFirstConsumer`.
  - name: access-mode
    params: {provisioner: rancher.io/local-path, replicas: 1, binding: WaitForFirstConsumer, mode: ReadWriteMany}
    solution: |
      kubectl replace --force -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: spool, namespace: jobs}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: quick
      EOF
      kubectl -n jobs delete pod -l app=queue
    explanation: The claim asked for `ReadWriteMany`, which a folder on one node cannot offer.
checks:
  - title: The claim has a provisioned volume of the class
    points: 3
    all:
      - bound: {of: pvc/spool, namespace: jobs, by: rancher.io/local-path, capacity: 1Gi}
      - fields: {of: pvc/spool, namespace: jobs, has: {spec: {storageClassName: quick}}}
  - title: The Pod runs
    points: 1
    running: {of: deployment/queue, namespace: jobs}
  - title: The Deployment is as it was
    penalty: 2
    unchanged: {of: deployment/queue, namespace: jobs, fields: [spec.template.spec]}
hints:
  - Read the events of the claim. Who is it waiting for, and has anyone answered?
  - Compare the class with `local-path`, and look for the provisioner's Pod in all namespaces.
  - Neither a class nor a claim can be edited in these fields. `kubectl replace --force -f` creates one anew.
explanation: |
  Dynamic provisioning is a chain: the claim names a class, the class names a provisioner, and a Pod that runs that provisioner makes the volume. `ExternalProvisioning` with nothing after it means that nobody listens under that name. `ProvisioningFailed` means that someone does, and says why it refuses.

  Read: https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/
right:
  - |
    kubectl -n jobs delete pvc spool
    kubectl -n local-path-storage scale deployment local-path-provisioner --replicas=1
    kubectl delete storageclass quick
    kubectl apply -f - <<EOF
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: quick}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: spool, namespace: jobs}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      storageClassName: quick
    EOF
wrong:
  - fails: The claim has a provisioned volume of the class
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: spool}
      spec:
        capacity: {storage: 1Gi}
        accessModes: [ReadWriteOnce, ReadWriteMany]
        storageClassName: quick
        hostPath: {path: /srv/spool}
        claimRef: {namespace: jobs, name: spool}
      EOF
  - fails: The claim has a provisioned volume of the class
    script: |
      kubectl replace --force -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: spool, namespace: jobs}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: local-path
      EOF
