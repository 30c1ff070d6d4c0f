title: Claim a volume by its label
topic: claims
difficulty: 1
minutes: 4
params:
  site:
    - {name: north, volume: vol-b}
    - {name: south, volume: vol-a}
task: |
  Create a claim `reports` in namespace `office` for `1Gi` of `ReadWriteOnce` storage. It must select its volume by the label `site=__site.name__`, not by name, and be bound. Do not change the volumes.
setup: |
  kubectl create namespace office
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: vol-a, labels: {site: south}}
  spec:
    capacity: {storage: 2Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/vol-a, type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: vol-b, labels: {site: north}}
  spec:
    capacity: {storage: 3Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/vol-b, type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: vol-c}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/vol-c, type: DirectoryOrCreate}
  EOF
checks:
  - title: The claim is bound to the right volume
    points: 2
    bound: {of: pvc/reports, namespace: office, to: __site.volume__}
  - title: It asks for the size, and selects by the label
    points: 2
    fields: {of: pvc/reports, namespace: office, has: {spec: {resources: {requests: {storage: 1Gi}}, selector: {$anyOf: [{matchLabels: {site: __site.name__}}, {matchExpressions: [{key: site, values: [__site.name__]}]}]}}}}
hints:
  - Look at the class of the volumes as well as their labels.
  - A claim has a `selector`, like a Deployment.
  - "Without `storageClassName: manual`, nothing matches."
solution: |
  kubectl -n office apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: reports}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    selector: {matchLabels: {site: __site.name__}}
  EOF
explanation: |
  A selector narrows the volumes that a claim may take, and the class, size and access mode must still fit. A claim with a selector is not provisioned dynamically.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#selector
walkthrough:
  - look: k get pv --show-labels
    tells: manual ... site=__site.name__
    note: The claim needs this class too.
  - fix: vim pvc.yaml
    note: Copy the example from "Persistent Volumes" in the documentation. It has a selector already.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: reports
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: manual
          selector:
            matchLabels:
              site: __site.name__
  - fix: k -n office apply -f pvc.yaml
    note: Create it from the file.
  - verify: k -n office get pvc
    tells: Bound __site.volume__
    note: It has the labelled volume, although a smaller one was free.
right:
  - |
    kubectl -n office apply -f - <<'EOF'
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: reports}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      storageClassName: manual
      selector: {matchExpressions: [{key: site, operator: In, values: [__site.name__]}]}
    EOF
wrong:
  - fails: The claim is bound to the right volume
    script: |
      kubectl -n office apply -f - <<'EOF'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: reports}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: manual
      EOF
  - fails: It asks for the size, and selects by the label
    script: |
      kubectl -n office apply -f - <<'EOF'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: reports}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: manual
        volumeName: __site.volume__
      EOF
