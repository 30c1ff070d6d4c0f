title: Give a volume to one Pod at a time
topic: access-modes
difficulty: 2
minutes: 6
addons: [csi-disk]
params:
  size: [1Gi, 2Gi]
task: |
  Create a claim `journal` in namespace `books` for `__size__` of the class `csi-disk`. No two Pods may use it at the same time, not even on one node.

  Mount it at `/journal` in Deployment `writer`. Later updates of that Deployment must not get stuck waiting for the volume.
setup: |
  kubectl create namespace books
  kubectl -n books create deployment writer --image=nginx:1.27
checks:
  - title: The claim is for one Pod
    points: 2
    fields: {of: pvc/journal, namespace: books, has: {spec: {accessModes: {$exactly: [ReadWriteOncePod]}, storageClassName: csi-disk, resources: {requests: {storage: __size__}}}}}
  - title: The Pod runs with it
    points: 2
    all:
      - mounts: {of: deployment/writer, namespace: books, claim: journal, at: /journal}
      - running: {of: deployment/writer, namespace: books}
  - title: An update stops the old Pod first
    points: 2
    any:
      - fields: {of: deployment/writer, namespace: books, has: {spec: {strategy: {type: Recreate}}}}
      - fields: {of: deployment/writer, namespace: books, has: {spec: {strategy: {rollingUpdate: {maxUnavailable: {$anyOf: [1, 100%]}}}}}}
hints:
  - "`ReadWriteOnce` means one node, not one Pod."
  - The mode is `ReadWriteOncePod`.
  - A rolling update starts the new Pod first. Use the strategy `Recreate`.
solution: |
  kubectl -n books apply -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: journal}
  spec:
    accessModes: [ReadWriteOncePod]
    resources: {requests: {storage: __size__}}
    storageClassName: csi-disk
  EOF
  kubectl -n books patch deployment writer -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: journal}}]
        containers:
        - name: nginx
          volumeMounts: [{name: data, mountPath: /journal}]'
  kubectl -n books patch deployment writer -p '
  spec: {strategy: {type: Recreate, rollingUpdate: null}}'
explanation: |
  With `ReadWriteOncePod`, a second Pod stays Pending. A rolling update waits for exactly that Pod before it stops the first, so it never ends.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
walkthrough:
  - look: k get sc csi-disk
    tells: disk.csi.example.com
    note: Only volumes of a CSI driver support `ReadWriteOncePod`, and this is one.
  - fix: vim pvc.yaml
    note: Copy the example from "Persistent Volumes" in the documentation. Set the mode.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: journal
        spec:
          accessModes:
          - ReadWriteOncePod
          resources:
            requests:
              storage: __size__
          storageClassName: csi-disk
  - fix: k -n books apply -f pvc.yaml
    note: Create it from the file.
  - fix: k -n books edit deploy writer
    note: Mount the claim. `Recreate` takes no `rollingUpdate`.
    edit:
      - at:
          - "spec:"
          - "strategy:"
        becomes: |
          strategy:
            type: Recreate
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /journal
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: journal
  - verify: k -n books get pvc,pods
    tells: Bound ... RWOP
    note: The claim is bound, and the Pod runs.
right:
  - |
    kubectl -n books apply -f - <<'EOF'
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: journal}
    spec:
      accessModes: [ReadWriteOncePod]
      resources: {requests: {storage: __size__}}
      storageClassName: csi-disk
    EOF
    kubectl -n books patch deployment writer -p '
    spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}}'
    kubectl -n books patch deployment writer -p '
    spec:
      template:
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: journal}}]
          containers:
          - name: nginx
            volumeMounts: [{name: data, mountPath: /journal}]'
wrong:
  - fails: An update stops the old Pod first
    script: |
      kubectl -n books apply -f - <<'EOF'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: journal}
      spec:
        accessModes: [ReadWriteOncePod]
        resources: {requests: {storage: __size__}}
        storageClassName: csi-disk
      EOF
      kubectl -n books patch deployment writer -p '
      spec:
        template:
          spec:
            volumes: [{name: data, persistentVolumeClaim: {claimName: journal}}]
            containers:
            - name: nginx
              volumeMounts: [{name: data, mountPath: /journal}]'
  - fails: The claim is for one Pod
    script: |
      kubectl -n books apply -f - <<'EOF'
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: journal}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: __size__}}
        storageClassName: csi-disk
      EOF
