title: Use a disk of one node
topic: volumes
difficulty: 3
minutes: 9
params:
  node: [worker-2, worker-1]
task: |
  Node `__node__` has a fast disk. Offer the folder `/mnt/nvme/index` on it, which does not exist yet, to the cluster.

  Create a StorageClass `nvme` that provisions nothing (`kubernetes.io/no-provisioner`), and delays binding until a Pod is scheduled. Create a PersistentVolume `nvme-index` of that class and of the type `local`, with `5Gi` and the access mode `ReadWriteOnce`, that only that node can use.

  In namespace `search`, create a claim `index` that is bound to it, and a running Pod `indexer`, with the image `nginx:1.27`, that mounts the claim at `/index`. The scheduler must place the Pod.
setup: kubectl create namespace search
checks:
  - title: The class is as described
    points: 1
    fields: {of: storageclass/nvme, has: {provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}}
  - title: The volume is as described
    points: 2
    fields:
      of: pv/nvme-index
      has:
        spec: {storageClassName: nvme, capacity: {storage: 5Gi}, accessModes: {$exactly: [ReadWriteOnce]}, local: {path: /mnt/nvme/index}}
  - title: The claim is bound, to a volume that only that node reaches
    points: 2
    bound: {of: pvc/index, namespace: search, to: nvme-index, onlyOn: __node__}
  - title: The Pod runs there with the claim
    points: 2
    all:
      - running: {of: pod/indexer, namespace: search, image: "nginx:1.27", on: __node__}
      - mounts: {of: pod/indexer, namespace: search, claim: index, at: /index, readOnly: either}
      - scheduled: {of: pod/indexer, namespace: search}
hints:
  - A `local` volume must say which node it is on, and nobody makes its folder for you.
  - Give the volume a `nodeAffinity` on `kubernetes.io/hostname`. The Pod then needs no selector.
  - "`ssh __node__ sudo mkdir -p /mnt/nvme/index`, then apply the class, the volume, the claim and the Pod."
solution: |
  ssh __node__ sudo mkdir -p /mnt/nvme/index
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: nvme}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: nvme-index}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: nvme
    local: {path: /mnt/nvme/index}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: kubernetes.io/hostname, operator: In, values: [__node__]}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: index, namespace: search}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 5Gi}}
    storageClassName: nvme
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: indexer, namespace: search}
  spec:
    containers:
    - name: indexer
      image: nginx:1.27
      volumeMounts: [{name: data, mountPath: /index}]
    volumes:
    - {name: data, persistentVolumeClaim: {claimName: index}}
  EOF
explanation: |
  The scheduler reads the volume's node affinity, so the Pod follows its data. `WaitForFirstConsumer` lets it weigh the Pod's other needs before a volume is chosen.

  Unlike `hostPath`, a `local` volume never creates its folder. Without it the Pod stays in `ContainerCreating`, with a `FailedMount` event.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#local
walkthrough:
  - look: k get node __node__ --show-labels
    tells: kubernetes.io/hostname=__node__
    note: The volume will name its node by this label.
  - fix: ssh __node__
    note: Kubernetes does not create the folder of a `local` volume.
  - fix: sudo mkdir -p /mnt/nvme/index
    note: Create it on the node.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: vim storage.yaml
    note: There are no generators for these. Copy the `local` examples from "Storage Classes" and "Volumes" in the documentation, and add a claim. A `local` volume needs `nodeAffinity`.
    edit:
      write: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata:
          name: nvme
        provisioner: kubernetes.io/no-provisioner
        volumeBindingMode: WaitForFirstConsumer
        ---
        apiVersion: v1
        kind: PersistentVolume
        metadata:
          name: nvme-index
        spec:
          capacity:
            storage: 5Gi
          accessModes:
          - ReadWriteOnce
          storageClassName: nvme
          local:
            path: /mnt/nvme/index
          nodeAffinity:
            required:
              nodeSelectorTerms:
              - matchExpressions:
                - key: kubernetes.io/hostname
                  operator: In
                  values:
                  - __node__
        ---
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: index
          namespace: search
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 5Gi
          storageClassName: nvme
  - fix: k -n search run indexer --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Name the claim under `volumes`, and mount that volume by the same name in the container. The scheduler follows the volume, so the Pod names no node.
    edit:
      - at:
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /index
      - at:
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: index
  - fix: k apply -f storage.yaml -f pod.yaml
    note: The claim binds when the Pod is scheduled.
  - verify: k -n search get pod indexer -o wide
    tells: Running ... __node__
    note: The Pod runs on the node that has the disk.
right:
  - |
    kubectl label node __node__ disk=nvme
    kubectl apply -f - <<EOF
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: nvme}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: nvme-index}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: nvme
      local: {path: /mnt/nvme/index/}
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists}]}]}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: index, namespace: search}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      storageClassName: nvme
      volumeName: nvme-index
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: indexer, namespace: search}
    spec:
      containers:
      - name: indexer
        image: nginx:1.27
        volumeMounts: [{name: data, mountPath: /index}]
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: index}}
    EOF
    ssh __node__ sudo mkdir -p /mnt/nvme/index
    sleep 30
wrong:
  - fails: The Pod runs there with the claim
    script: |
      kubectl apply -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: nvme}
      provisioner: kubernetes.io/no-provisioner
      volumeBindingMode: WaitForFirstConsumer
      ---
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: nvme-index}
      spec:
        capacity: {storage: 5Gi}
        accessModes: [ReadWriteOnce]
        storageClassName: nvme
        local: {path: /mnt/nvme/index}
        nodeAffinity:
          required:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: kubernetes.io/hostname, operator: In, values: [__node__]}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: index, namespace: search}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 5Gi}}
        storageClassName: nvme
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: indexer, namespace: search}
      spec:
        containers:
        - name: indexer
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /index}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: index}}
      EOF
  - fails: [The volume is as described, "The claim is bound, to a volume that only that node reaches"]
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: nvme-index}
      spec:
        capacity: {storage: 5Gi}
        accessModes: [ReadWriteOnce]
        storageClassName: nvme
        hostPath: {path: /mnt/nvme/index}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: index, namespace: search}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 5Gi}}
        storageClassName: nvme
      EOF
