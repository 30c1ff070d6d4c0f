title: Bring retained data back
topic: reclaim-policies
difficulty: 3
minutes: 8
addons: [local-path]
params:
  namespace: [wiki, handbook]
task: |
  Someone deleted the Deployment `pages` in namespace `__namespace__`, and its claim. The volume was retained, and still holds the data.

  Create a PersistentVolumeClaim `pages-restored` in that namespace, requesting `500Mi`, and get it bound to that same PersistentVolume. Leave the other volumes as they are.

  The Deployment's manifest is in `/home/student/pages.yaml`. Create the Deployment from it again, with the new claim mounted at `/var/pages`. Its Pod must run, and see the old files.
setup: |
  kubectl create namespace __namespace__
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-01}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: hdd
    hostPath: {path: /srv/disk-01}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-02}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: hdd
    hostPath: {path: /srv/disk-02}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: kubernetes.io/hostname, operator: In, values: [worker-2]}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pages, namespace: __namespace__}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: hdd
    volumeName: disk-02
  EOF
  ssh worker-2 'sudo mkdir -p /srv/disk-02 && echo Welcome aboard | sudo tee /srv/disk-02/start.md'
  kubectl -n __namespace__ delete pvc pages
  kubectl -n __namespace__ create deployment pages --image=nginx:1.27 --dry-run=client -o yaml > pages.yaml
checks:
  - title: The new claim is bound to the retained volume
    points: 3
    all:
      - bound: {of: pvc/pages-restored, namespace: __namespace__, to: disk-02}
      - fields: {of: pvc/pages-restored, namespace: __namespace__, has: {spec: {resources: {requests: {storage: 500Mi}}}}}
  - title: The Pod runs and sees the old files
    points: 3
    all:
      - mounts: {of: deployment/pages, namespace: __namespace__, claim: pages-restored, at: /var/pages, readOnly: either}
      - running: {of: deployment/pages, namespace: __namespace__, image: "nginx:1.27"}
      - container: {of: deployment/pages, namespace: __namespace__, files: {/var/pages/start.md: Welcome aboard}}
  - title: The other volume is as it was
    penalty: 3
    unchanged: {of: pv/disk-01, fields: [spec]}
hints:
  - "`kubectl get pv` shows which volume belonged to the old claim, and in what state it is now."
  - A Released volume still names its old claim, and binds to no other until that is gone.
  - Remove `spec.claimRef` from the volume. Give the claim its `volumeName` and its `storageClassName`.
solution: |
  kubectl patch pv disk-02 -p '{"spec":{"claimRef":null}}'
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pages-restored, namespace: __namespace__}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 500Mi}}
    storageClassName: hdd
    volumeName: disk-02
  EOF
  kubectl apply -f pages.yaml
  kubectl -n __namespace__ patch deployment pages -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: pages-restored}}]
        containers: [{name: nginx, volumeMounts: [{name: data, mountPath: /var/pages}]}]'
explanation: |
  `Retain` leaves the volume `Released`, with the uid of the old claim in its `claimRef`. That keeps a stranger from getting the data, and it also keeps out a new claim of the old name. Removing the reference makes the volume `Available`.

  Two traps remain. A claim without a class gets the default class and a new, empty volume. A claim without `volumeName` may get any volume that fits.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#retain
walkthrough:
  - look: k get pv
    tells: disk-02 ... Released __namespace__/pages
    note: "`Released` means that its claim is gone. The volume still names that claim, so no other can bind."
  - fix: k edit pv disk-02
    note: Without `claimRef` the volume is Available again, with its data.
    edit:
      at: "claimRef:"
      remove: true
  - fix: vim pvc.yaml
    note: There is no generator for this. Copy the example from "Persistent Volumes" in the documentation. Give the class and the access mode of the volume, and `volumeName`, or the claim could get the empty `disk-01`.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: pages-restored
          namespace: __namespace__
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 500Mi
          storageClassName: hdd
          volumeName: disk-02
  - fix: vim pages.yaml
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /var/pages
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: pages-restored
  - fix: k apply -f pvc.yaml -f pages.yaml
    note: Create the claim and the Deployment.
  - verify: k -n __namespace__ exec deploy/pages -- ls /var/pages
    tells: start.md
    note: The Pod sees the old files.
right:
  - |
    kubectl patch pv disk-02 --type=json -p '[{"op":"replace","path":"/spec/claimRef","value":{"namespace":"__namespace__","name":"pages-restored"}}]'
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: pages-restored, namespace: __namespace__}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 500Mi}}
      storageClassName: hdd
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pages, namespace: __namespace__}
    spec:
      replicas: 1
      selector: {matchLabels: {app: pages}}
      template:
        metadata: {labels: {app: pages}}
        spec:
          containers:
          - name: pages
            image: nginx:1.27
            volumeMounts: [{name: data, mountPath: /var/pages}]
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: pages-restored}}
    EOF
wrong:
  - fails: The new claim is bound to the retained volume
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: pages-restored, namespace: __namespace__}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 500Mi}}
        storageClassName: hdd
        volumeName: disk-02
      EOF
  - fails: [The Pod runs and sees the old files, The other volume is as it was]
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: pages-restored, namespace: __namespace__}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 500Mi}}
        storageClassName: hdd
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: pages, namespace: __namespace__}
      spec:
        replicas: 1
        selector: {matchLabels: {app: pages}}
        template:
          metadata: {labels: {app: pages}}
          spec:
            containers:
            - name: pages
              image: nginx:1.27
              volumeMounts: [{name: data, mountPath: /var/pages}]
            volumes:
            - {name: data, persistentVolumeClaim: {claimName: pages-restored}}
      EOF
