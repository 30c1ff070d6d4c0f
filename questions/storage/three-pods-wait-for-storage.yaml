title: Three Pods wait for their storage
topic: claim-faults
hard: true
difficulty: 3
minutes: 10
grace: 30
params:
  suffix: [index, data]
task: |
  The Pods of Deployments `uploads`, `thumbs` and `search` in namespace `media` are Pending, each for another reason. Make all three run, with the storage that was prepared for them:

  - `uploads` with the volume `uploads-pv`
  - `thumbs` with the volume `thumbs-pv`
  - `search` with the volume `search-pv`

  Do not create or delete any PersistentVolume, and do not change the size, class or access modes of one. Do not delete a claim that is bound.
setup: |
  kubectl create namespace media
  kubectl -n media apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: uploads-pv}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteMany]
    storageClassName: shared
    hostPath: {path: /srv/uploads-pv, type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: thumbs-pv}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: scratch
    hostPath: {path: /srv/thumbs-pv, type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: search-pv}
  spec:
    capacity: {storage: 2Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/search-pv, type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: thumbs}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: scratch
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: search-__suffix__}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 2Gi}}
    storageClassName: manual
  EOF
  kubectl -n media delete pvc thumbs
  kubectl -n media apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 5Gi}}
    storageClassName: shared
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: thumbs}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: scratch
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: uploads}
  spec:
    replicas: 1
    selector: {matchLabels: {app: uploads}}
    template:
      metadata: {labels: {app: uploads}}
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}]
        containers:
        - name: main
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /data}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbs}
  spec:
    replicas: 1
    selector: {matchLabels: {app: thumbs}}
    template:
      metadata: {labels: {app: thumbs}}
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: thumbs}}]
        containers:
        - name: main
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /data}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search}
  spec:
    replicas: 1
    selector: {matchLabels: {app: search}}
    template:
      metadata: {labels: {app: search}}
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: search}}]
        containers:
        - name: main
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /data}]
  EOF
checks:
  - title: uploads runs with its volume
    points: 3
    all:
      - running: {of: deployment/uploads, namespace: media}
      - mounts: {of: deployment/uploads, namespace: media, claim: uploads, at: /data}
      - bound: {of: pvc/uploads, namespace: media, to: uploads-pv}
  - title: thumbs runs with its volume
    points: 3
    all:
      - running: {of: deployment/thumbs, namespace: media}
      - mounts: {of: deployment/thumbs, namespace: media, claim: thumbs, at: /data}
      - bound: {of: pvc/thumbs, namespace: media, to: thumbs-pv}
  - title: search runs with its volume
    points: 2
    all:
      - running: {of: deployment/search, namespace: media}
      - mounts: {of: deployment/search, namespace: media, claim: search-__suffix__, at: /data}
  - title: The volumes and the bound claim are kept
    penalty: 4
    all:
      - unchanged: {of: pv/uploads-pv, fields: [metadata.uid, spec.capacity, spec.accessModes, spec.storageClassName]}
      - unchanged: {of: pv/thumbs-pv, fields: [metadata.uid, spec.capacity, spec.accessModes, spec.storageClassName]}
      - unchanged: {of: pvc/search-__suffix__, namespace: media, fields: metadata.uid}
hints:
  - List the volumes and the claims together, and compare them line by line.
  - A volume must offer the very access mode that is asked for. A Released volume binds to nothing.
  - One Deployment names a claim that does not exist.
solution: |
  kubectl -n media get pvc uploads -o yaml | sed 's/ReadWriteOnce/ReadWriteMany/' | kubectl replace --force -f -
  kubectl patch pv thumbs-pv --type=json -p '[{"op":"remove","path":"/spec/claimRef"}]'
  kubectl -n media patch deployment search -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: search-__suffix__}}]'
explanation: |
  Access modes are matched literally, so a volume with only `ReadWriteMany` does not serve `ReadWriteOnce`. A Released volume remembers the UID of its old claim, so a new claim of the same name does not get it.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
walkthrough:
  - look: k config set-context --current --namespace media
    note: All the work is in one namespace, so set it once.
  - look: k get pv,pvc
    tells: thumbs-pv ... Released
    note: This volume still belongs to an earlier claim. The claim of `search-pv` is bound, and `uploads-pv` offers only RWX.
  - fix: k edit pv thumbs-pv
    note: Free it.
    edit:
      at: "claimRef:"
      remove: true
  - look: k get pvc uploads -o yaml | tee pvc.yaml
    tells: "- ReadWriteOnce"
    note: The claim asks for a mode that its volume does not list.
  - fix: vim pvc.yaml
    note: A claim cannot be edited, so change a copy.
    edit:
      replace: "- ReadWriteOnce"
      with: "- ReadWriteMany"
  - fix: k replace --force -f pvc.yaml
    note: It was never bound, so nothing is lost.
  - look: k describe pod -l app=search | tail -3
    tells: '"search" not found'
    note: The Deployment names a claim that does not exist.
  - fix: k edit deploy search
    note: Name the claim that is bound.
    edit:
      at:
        - "template:"
        - "claimName:"
      becomes: "claimName: search-__suffix__"
  - verify: k rollout status deploy
    tells: '"uploads" successfully rolled out'
    note: All three run.
right:
  - |
    kubectl -n media patch deployment search -p '
    spec:
      template:
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: search-__suffix__}}]'
    kubectl patch pv thumbs-pv -p '{"spec":{"claimRef":{"uid":null}}}'
    kubectl -n media delete pvc uploads
    kubectl -n media apply -f - <<'EOF'
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads}
    spec:
      accessModes: [ReadWriteMany]
      resources: {requests: {storage: 5Gi}}
      storageClassName: shared
    EOF
wrong:
  - fails: The volumes and the bound claim are kept
    script: |
      kubectl patch pv uploads-pv -p '{"spec":{"accessModes":["ReadWriteOnce"]}}'
  - fails: thumbs runs with its volume
    script: |
      kubectl -n media get pvc uploads -o yaml | sed 's/ReadWriteOnce/ReadWriteMany/' | kubectl replace --force -f -
      kubectl -n media patch deployment search -p '
      spec:
        template:
          spec:
            volumes: [{name: data, persistentVolumeClaim: {claimName: search-__suffix__}}]'
