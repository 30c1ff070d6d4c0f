title: Recover the data of a deleted namespace
topic: reclaim-policies
hard: true
difficulty: 3
minutes: 9
params:
  disk:
    - {good: disk-1, stale: disk-2}
    - {good: disk-2, stale: disk-1}
task: |
  Namespace `board` was deleted, together with its claims. Its volumes were retained.

  1. In namespace `council`, create a claim `minutes` that is bound to the volume which the claim `minutes` of `board` had.
  2. Mount it read-only at `/archive` in Deployment `reader` there. The Pod must run, and see the old files.
  3. Delete the PersistentVolume of every other claim that `board` had.

  Leave all other volumes as they are, whatever their state.
setup: |
  kubectl create namespace board
  kubectl create namespace council
  kubectl create namespace audit
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-1}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/disk-1, type: DirectoryOrCreate}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-2}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/disk-2, type: DirectoryOrCreate}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-3}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/disk-3, type: DirectoryOrCreate}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-4}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/disk-4, type: DirectoryOrCreate}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}
  EOF
  kubectl -n board apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: minutes}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: __disk.good__
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: drafts}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: __disk.stale__
  EOF
  kubectl -n audit apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: minutes}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: disk-3
  EOF
  ssh root@worker-1 'mkdir -p /srv/__disk.good__ && echo Budget agreed > /srv/__disk.good__/march.txt'
  kubectl delete namespace board
  kubectl -n audit delete pvc minutes
  kubectl -n council create deployment reader --image=nginx:1.27
checks:
  - title: The claim has the old volume
    points: 3
    bound: {of: pvc/minutes, namespace: council, to: __disk.good__}
  - title: The Pod reads the old files
    points: 3
    all:
      - mounts: {of: deployment/reader, namespace: council, claim: minutes, at: /archive, readOnly: true}
      - container: {of: deployment/reader, namespace: council, files: {/archive/march.txt: Budget agreed}}
  - title: The other volume of board is gone
    points: 1
    absent: {of: pv/__disk.stale__}
  - title: The other volumes are as they were
    penalty: 4
    all:
      - unchanged: {of: pv/disk-3, fields: spec}
      - unchanged: {of: pv/disk-4, fields: spec}
hints:
  - A Released volume still names its old claim, with its namespace.
  - It binds again only once `claimRef` is removed.
  - Give the new claim `volumeName`, or it could take the empty volume.
solution: |
  kubectl patch pv __disk.good__ --type=json -p '[{"op":"remove","path":"/spec/claimRef"}]'
  kubectl -n council apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: minutes}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: __disk.good__
  EOF
  kubectl -n council patch deployment reader -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: minutes}}]
        containers:
        - name: nginx
          volumeMounts: [{name: data, mountPath: /archive, readOnly: true}]'
  kubectl delete pv __disk.stale__
explanation: |
  `Retain` keeps a volume reserved for a claim that no longer exists. Note which volume is which before you remove `claimRef`, since that is the only record.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#retain
walkthrough:
  - look: k get pv
    tells: __disk.good__ ... Released board/minutes
    note: This is the one. `disk-3` had a claim of the same name in another namespace.
  - fix: k edit pv __disk.good__
    note: Without `claimRef` it is Available again.
    edit:
      at: "claimRef:"
      remove: true
  - fix: vim pvc.yaml
    note: Copy the example from "Persistent Volumes" in the documentation. Name the volume and its class.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: minutes
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: manual
          volumeName: __disk.good__
  - fix: k -n council apply -f pvc.yaml
    note: Create it from the file.
  - fix: k -n council edit deploy reader
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /archive
            readOnly: true
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: minutes
  - fix: k delete pv __disk.stale__
    note: This one had the claim `board/drafts`.
  - verify: k -n council rollout status deploy reader
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k -n council exec deploy/reader -- cat /archive/march.txt
    tells: Budget agreed
    note: The Pod sees the old data.
right:
  - |
    kubectl patch pv __disk.good__ -p '{"spec":{"claimRef":{"namespace":"council","uid":null,"resourceVersion":null}}}'
    kubectl -n council apply -f - <<'EOF'
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: minutes}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      storageClassName: manual
    EOF
    kubectl -n council patch deployment reader -p '
    spec:
      template:
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: minutes}}]
          containers:
          - name: nginx
            volumeMounts: [{name: data, mountPath: /archive, readOnly: true}]'
    kubectl delete pv __disk.stale__
wrong:
  - fails: The claim has the old volume
    script: |
      kubectl -n council apply -f - <<'EOF'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: minutes}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: manual
        volumeName: __disk.good__
      EOF
      kubectl -n council patch deployment reader -p '
      spec:
        template:
          spec:
            volumes: [{name: data, persistentVolumeClaim: {claimName: minutes}}]
            containers:
            - name: nginx
              volumeMounts: [{name: data, mountPath: /archive, readOnly: true}]'
      kubectl delete pv __disk.stale__
  - fails: The other volumes are as they were
    script: |
      kubectl delete pv __disk.stale__ disk-3
