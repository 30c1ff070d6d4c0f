title: Introduce a new default class, and retire an old one
topic: storage-classes
hard: true
difficulty: 3
minutes: 10
addons: [local-path, csi-disk]
params:
  type: [nvme, ssd]
task: |
  1. Create StorageClass `durable`, with the same provisioner and parameters as the class of the claim `orders` in namespace `shop`. Its volumes can be expanded, are kept when their claim is deleted, and are created only once a Pod needs them.
  2. Make it the only default class.
  3. In namespace `books`, create a `ReadWriteOnce` claim `ledger` for `2Gi` of that class, and mount it at `/data` in Deployment `ledger`.
  4. Of the classes `gold`, `silver` and `bronze`, delete each one that no claim uses.
setup: |
  kubectl create namespace shop
  kubectl create namespace books
  kubectl apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: gold}
  provisioner: disk.csi.example.com
  parameters: {type: hdd}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: silver}
  provisioner: disk.csi.example.com
  parameters: {type: tape}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: bronze}
  provisioner: disk.csi.example.com
  parameters: {type: __type__}
  EOF
  kubectl -n shop apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: orders}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: bronze
  EOF
  kubectl -n books apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: exports}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: gold
  EOF
  kubectl -n books create deployment ledger --image=nginx:1.27
checks:
  - title: The class has the provisioner and parameters
    points: 1
    fields: {of: storageclass/durable, has: {provisioner: disk.csi.example.com, parameters: {$exactly: {type: __type__}}}}
  - title: It has the three settings
    points: 2
    fields: {of: storageclass/durable, has: {allowVolumeExpansion: true, reclaimPolicy: Retain, volumeBindingMode: WaitForFirstConsumer}}
  - title: It is the only default
    points: 1
    defaultClass: {name: durable}
  - title: ledger runs with a claim of the class
    points: 3
    all:
      - fields: {of: pvc/ledger, namespace: books, has: {spec: {storageClassName: durable, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}}
      - mounts: {of: deployment/ledger, namespace: books, claim: ledger, at: /data}
      - running: {of: deployment/ledger, namespace: books}
  - title: The unused class is gone
    points: 1
    absent: {of: storageclass/silver}
  - title: The classes in use are kept
    penalty: 4
    all:
      - exists: {of: storageclass/gold}
      - exists: {of: storageclass/bronze}
hints:
  - "`kubectl get pvc -A` shows the class of every claim."
  - Most fields of a class are immutable, so write it whole before you apply it.
  - The old default must lose its annotation.
solution: |
  kubectl apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: durable, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
  provisioner: disk.csi.example.com
  parameters: {type: __type__}
  allowVolumeExpansion: true
  reclaimPolicy: Retain
  volumeBindingMode: WaitForFirstConsumer
  EOF
  kubectl annotate storageclass local-path storageclass.kubernetes.io/is-default-class-
  kubectl -n books apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: ledger}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 2Gi}}
    storageClassName: durable
  EOF
  kubectl -n books patch deployment ledger -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: ledger}}]
        containers:
        - name: nginx
          volumeMounts: [{name: data, mountPath: /data}]'
  kubectl delete storageclass silver
explanation: |
  A name says nothing about what a class provides. With `WaitForFirstConsumer`, the claim stays Pending until the Deployment uses it.

  Read: https://kubernetes.io/docs/concepts/storage/storage-classes/
walkthrough:
  - look: k get pvc -A
    tells: shop orders ... bronze
    note: "`orders` uses `bronze`, another claim uses `gold`, and none uses `silver`."
  - look: k describe sc bronze
    tells: "Parameters: type=__type__"
    note: Take this and the provisioner.
  - fix: vim durable.yaml
    note: Copy the examples from "Storage Classes" and "Persistent Volumes" in the documentation.
    edit:
      write: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata:
          name: durable
          annotations:
            storageclass.kubernetes.io/is-default-class: 'true'
        provisioner: disk.csi.example.com
        parameters:
          type: __type__
        allowVolumeExpansion: true
        reclaimPolicy: Retain
        volumeBindingMode: WaitForFirstConsumer
        ---
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: ledger
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 2Gi
          storageClassName: durable
  - fix: k -n books apply -f durable.yaml
    note: Create both. A class has no namespace.
  - fix: k annotate sc local-path storageclass.kubernetes.io/is-default-class-
    note: The old default must lose its mark.
  - fix: k -n books edit deploy ledger
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /data
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: ledger
  - fix: k delete sc silver
    note: Remove the unused class.
  - verify: k -n books get pvc,sc
    tells: ledger Bound ... durable
    note: The claim is bound, and there is one default.
right:
  - |
    kubectl annotate storageclass local-path storageclass.kubernetes.io/is-default-class-
    kubectl apply -f - <<'EOF'
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: durable, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    provisioner: disk.csi.example.com
    parameters: {type: __type__}
    allowVolumeExpansion: true
    reclaimPolicy: Retain
    volumeBindingMode: WaitForFirstConsumer
    EOF
    kubectl -n books apply -f - <<'EOF'
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: ledger}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 2048Mi}}
    EOF
    kubectl -n books patch deployment ledger -p '
    spec:
      template:
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: ledger}}]
          containers:
          - name: nginx
            volumeMounts: [{name: data, mountPath: /data}]'
    kubectl delete storageclass silver
wrong:
  - fails: It is the only default
    script: |
      kubectl apply -f - <<'EOF'
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: durable, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
      provisioner: disk.csi.example.com
      parameters: {type: __type__}
      allowVolumeExpansion: true
      reclaimPolicy: Retain
      volumeBindingMode: WaitForFirstConsumer
      EOF
  - fails: The classes in use are kept
    script: |
      kubectl delete storageclass gold silver
