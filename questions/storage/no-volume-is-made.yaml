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
    walkthrough:
      - look: k describe pvc spool | tail
        tells: rancher.io/localpath
        note: The claim waits for a provisioner of this name.
      - look: k get sc
        tells: quick rancher.io/localpath
        note: The class that works spells it `rancher.io/local-path`, so nothing answers to this name.
      - fix: k get sc quick -o yaml > sc.yaml
        note: A class cannot be edited, so work on a copy.
      - fix: vim sc.yaml
        note: Use the value that the working class has.
        edit:
          replace: "provisioner: rancher.io/localpath"
          with: "provisioner: rancher.io/local-path"
      - fix: k replace --force -f sc.yaml
        note: Replace the class. The claim is tried again by itself.
  - name: provisioner-stopped
    params: {provisioner: rancher.io/local-path, replicas: 0, binding: WaitForFirstConsumer, mode: ReadWriteOnce}
    solution: kubectl -n local-path-storage scale deployment local-path-provisioner --replicas=1
    explanation: The provisioner's Deployment in `local-path-storage` had been scaled to zero.
    walkthrough:
      - look: k describe pvc spool | tail
        tells: Waiting for a volume to be created
        note: The name of the provisioner is right, but it has not answered. See whether it runs.
      - look: k get deploy -A
        tells: local-path-provisioner 0/0
        note: The provisioner is scaled to zero.
      - fix: k -n local-path-storage scale deploy local-path-provisioner --replicas=1
        note: Start it again.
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
    walkthrough:
      - look: k describe pvc spool | tail
        tells: no node was specified
        note: This provisioner makes a folder on a node, so it must know the node.
      - look: k get sc
        tells: quick ... Immediate
        note: It learns the node only with `WaitForFirstConsumer`.
      - fix: k get sc quick -o yaml > sc.yaml
        note: A class cannot be edited, so work on a copy.
      - fix: vim sc.yaml
        note: Use the value that the working class has.
        edit:
          replace: "volumeBindingMode: Immediate"
          with: "volumeBindingMode: WaitForFirstConsumer"
      - fix: k replace --force -f sc.yaml
        note: Replace the class. The claim is tried again by itself.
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
    walkthrough:
      - look: k describe pvc spool | tail
        tells: ReadWriteOnce
        note: The provisioner supports only the modes of one node, and the claim asks for `ReadWriteMany`.
      - fix: k get pvc spool -o yaml > pvc.yaml
        note: A claim cannot be edited, so work on a copy.
      - fix: vim pvc.yaml
        note: Ask for the mode that it supports.
        edit:
          replace: "- ReadWriteMany"
          with: "- ReadWriteOnce"
      - fix: k replace --force -f pvc.yaml
        note: The claim holds no data yet, so it is safe to replace.
      - fix: k delete pod -l app=queue --now
        note: The old Pod waits for the old claim. The Deployment makes a new one.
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
  - Neither a class nor a claim can be edited in these fields. `kubectl replace --force -f` recreates one.
explanation: |
  Dynamic provisioning is a chain: the claim names a class, the class names a provisioner, and a Pod that runs that provisioner makes the volume. `ExternalProvisioning` with nothing after it means that nobody listens under that name. `ProvisioningFailed` means that someone does, and says why it refuses.

  Read: https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/
walkthrough:
  - look: k config set-context --current --namespace jobs
    note: All the work is in one namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy queue
    tells: successfully rolled out
    note: The Pod has its volume, and runs.
  - verify: k get pvc spool
    tells: Bound pvc-
    note: A name that starts with `pvc-` is that of a provisioned volume.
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
