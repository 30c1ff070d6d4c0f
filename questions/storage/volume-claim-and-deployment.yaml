title: Give a Deployment a static volume
topic: claims
difficulty: 2
minutes: 8
params:
  namespace: [press, media]
  size: [2Gi, 3Gi]
task: |
  Create a PersistentVolume `uploads-pv` of `__size__`, with the access mode `ReadWriteOnce`, the storage class `manual` and the host path `/srv/uploads`.

  In namespace `__namespace__`, create a PersistentVolumeClaim `uploads` that requests `1Gi` and is bound to that volume. The other volumes are set aside for other teams, and must stay available.

  Mount the claim at `/var/uploads` in the existing Deployment `blog` of that namespace. Its Pod must be running.
setup: |
  kubectl create namespace __namespace__
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: billing-pv}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/billing}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: reports-pv}
  spec:
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: slow
    hostPath: {path: /srv/reports}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: blog, namespace: __namespace__}
  spec:
    replicas: 1
    selector: {matchLabels: {app: blog}}
    template:
      metadata: {labels: {app: blog}}
      spec:
        containers:
        - name: blog
          image: nginx:1.27
  EOF
checks:
  - title: The volume is as described
    points: 2
    fields:
      of: pv/uploads-pv
      has:
        spec:
          capacity: {storage: __size__}
          accessModes: {$exactly: [ReadWriteOnce]}
          storageClassName: manual
          hostPath: {path: /srv/uploads}
  - title: The claim is bound to it
    points: 2
    all:
      - bound: {of: pvc/uploads, namespace: __namespace__, to: uploads-pv}
      - fields: {of: pvc/uploads, namespace: __namespace__, has: {spec: {resources: {requests: {storage: 1Gi}}}}}
  - title: The Deployment runs with the claim mounted
    points: 2
    all:
      - mounts: {of: deployment/blog, namespace: __namespace__, claim: uploads, at: /var/uploads, readOnly: either}
      - running: {of: deployment/blog, namespace: __namespace__}
  - title: The other volumes stay available
    penalty: 3
    all:
      - fields: {of: pv/billing-pv, has: {status: {phase: Available}}}
      - fields: {of: pv/reports-pv, has: {status: {phase: Available}}}
hints:
  - Look at `kubectl get pv` first. Which volume would a claim for 1Gi of class `manual` get?
  - A claim can name its volume. The Deployment needs a volume in its Pod template, and a mount in its container.
  - "Put `volumeName: uploads-pv` and `storageClassName: manual` in the claim."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: uploads-pv}
  spec:
    capacity: {storage: __size__}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/uploads}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads, namespace: __namespace__}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: uploads-pv
  EOF
  kubectl -n __namespace__ patch deployment blog -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}]
        containers: [{name: blog, volumeMounts: [{name: data, mountPath: /var/uploads}]}]'
explanation: |
  Left to itself, a claim gets the smallest volume that fits, and here that is `billing-pv`. Pin it with `volumeName` or a `selector` in the claim, or with a `claimRef` in the volume. With `volumeName`, the class must still match.

  If the claim did take the wrong volume, delete the claim, and remove the `claimRef` from that volume to make it available again.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#reserving-a-persistentvolume
walkthrough:
  - look: k get pv
    tells: billing-pv 1Gi RWO
    note: This volume has the same class and fits a claim of 1Gi better than yours, so the claim must name its volume.
  - fix: vim uploads.yaml
    note: There is no generator for this. Copy the example from "Configure a Pod to Use a PersistentVolume for Storage" in the documentation. Add `volumeName` to the claim.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolume
        metadata:
          name: uploads-pv
        spec:
          capacity:
            storage: __size__
          accessModes:
          - ReadWriteOnce
          storageClassName: manual
          hostPath:
            path: /srv/uploads
        ---
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: uploads
          namespace: __namespace__
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: manual
          volumeName: uploads-pv
  - fix: k apply -f uploads.yaml
    note: Create both.
  - verify: k -n __namespace__ get pvc uploads
    tells: Bound uploads-pv
    note: The claim has the right volume.
  - fix: k -n __namespace__ edit deploy blog
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /var/uploads
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: uploads
  - verify: k -n __namespace__ rollout status deploy blog
    tells: successfully rolled out
    note: The new Pod runs with the volume.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: uploads-pv, labels: {for: uploads}}
    spec:
      capacity: {storage: __size__}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      hostPath: {path: /srv/uploads}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: __namespace__}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1024Mi}}
      storageClassName: manual
      selector: {matchLabels: {for: uploads}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: blog, namespace: __namespace__}
    spec:
      replicas: 1
      selector: {matchLabels: {app: blog}}
      template:
        metadata: {labels: {app: blog}}
        spec:
          containers:
          - name: blog
            image: nginx:1.27
            volumeMounts: [{name: files, mountPath: /var/uploads/}]
          volumes:
          - {name: files, persistentVolumeClaim: {claimName: uploads}}
    EOF
wrong:
  - fails: [The claim is bound to it, The other volumes stay available]
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: uploads-pv}
      spec:
        capacity: {storage: __size__}
        accessModes: [ReadWriteOnce]
        storageClassName: manual
        hostPath: {path: /srv/uploads}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: uploads, namespace: __namespace__}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: manual
      EOF
  - fails: The Deployment runs with the claim mounted
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: uploads-pv}
      spec:
        capacity: {storage: __size__}
        accessModes: [ReadWriteOnce]
        storageClassName: manual
        hostPath: {path: /srv/uploads}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: uploads, namespace: __namespace__}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        volumeName: uploads-pv
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: blog, namespace: __namespace__}
      spec:
        replicas: 1
        selector: {matchLabels: {app: blog}}
        template:
          metadata: {labels: {app: blog}}
          spec:
            containers:
            - name: blog
              image: nginx:1.27
              volumeMounts: [{name: data, mountPath: /var/uploads}]
            volumes:
            - {name: data, persistentVolumeClaim: {claimName: uploads}}
      EOF
