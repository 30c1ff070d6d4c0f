title: Share one volume between nodes
topic: access-modes
difficulty: 2
minutes: 8
params:
  export: [/exports/catalog, /vol/catalog]
task: |
  In namespace `shop`, the Deployments `editor` and `storefront` run on different nodes, and must share files.

  Create a PersistentVolume `catalog` of `10Gi` for the NFS export `__export__` on the server `nas.internal`. Create a claim `catalog` in `shop` that is bound to it. Both must have just the access mode that lets several nodes write.

  Mount the claim at `/catalog` in both Deployments: writable in `editor`, and read-only in `storefront`. Their Pods must run, on the nodes that they are on now.
setup: |
  kubectl create namespace shop
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: editor, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: editor}}
    template:
      metadata: {labels: {app: editor}}
      spec:
        nodeSelector: {kubernetes.io/hostname: worker-1}
        containers:
        - name: editor
          image: nginx:1.27
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: storefront, namespace: shop}
  spec:
    replicas: 1
    selector: {matchLabels: {app: storefront}}
    template:
      metadata: {labels: {app: storefront}}
      spec:
        nodeSelector: {kubernetes.io/hostname: worker-2}
        containers:
        - name: storefront
          image: nginx:1.27
  EOF
checks:
  - title: The volume is as described
    points: 2
    fields:
      of: pv/catalog
      has: {spec: {capacity: {storage: 10Gi}, accessModes: {$exactly: [ReadWriteMany]}, nfs: {server: nas.internal, path: __export__, readOnly: false}}}
  - title: The claim is bound to it
    points: 1
    all:
      - bound: {of: pvc/catalog, namespace: shop, to: catalog}
      - fields: {of: pvc/catalog, namespace: shop, has: {spec: {accessModes: {$exactly: [ReadWriteMany]}}}}
  - title: The editor can write
    points: 1
    all:
      - mounts: {of: deployment/editor, namespace: shop, claim: catalog, at: /catalog}
      - running: {of: deployment/editor, namespace: shop, on: worker-1}
  - title: The storefront can only read
    points: 2
    all:
      - mounts: {of: deployment/storefront, namespace: shop, claim: catalog, at: /catalog, readOnly: true}
      - running: {of: deployment/storefront, namespace: shop, on: worker-2}
hints:
  - Access modes count nodes. Which one allows many of them to write?
  - One claim can serve several Pods. Whether a Pod may write is decided where it mounts the claim.
  - "Use `nfs: {server: ..., path: ...}` and `ReadWriteMany`, and `readOnly: true` in the storefront's mount."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: catalog}
  spec:
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteMany]
    nfs: {server: nas.internal, path: __export__}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: catalog, namespace: shop}
  spec:
    accessModes: [ReadWriteMany]
    resources: {requests: {storage: 10Gi}}
  EOF
  kubectl -n shop patch deployment editor -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: catalog}}]
        containers: [{name: editor, volumeMounts: [{name: data, mountPath: /catalog}]}]'
  kubectl -n shop patch deployment storefront -p '
  spec:
    template:
      spec:
        volumes: [{name: data, persistentVolumeClaim: {claimName: catalog}}]
        containers: [{name: storefront, volumeMounts: [{name: data, mountPath: /catalog, readOnly: true}]}]'
explanation: |
  Access modes match claims to volumes, and limit how many nodes attach one. They do not protect a file: even a `ReadOnlyMany` volume can be written unless it is mounted with `readOnly`.

  A `hostPath` volume accepts `ReadWriteMany` too, but each node then sees its own folder. Sharing takes storage that all nodes reach.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
walkthrough:
  - look: k config set-context --current --namespace shop
    note: All the work is in one namespace, so set it once.
  - look: k get pods -o wide
    tells: storefront ... worker-2
    note: The Pods are on different nodes, so the access mode must be `ReadWriteMany`.
  - fix: vim catalog.yaml
    note: There is no generator for this. Copy the example from "Persistent Volumes" in the documentation. It has one for NFS. Neither object names a class, so they match.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolume
        metadata:
          name: catalog
        spec:
          capacity:
            storage: 10Gi
          accessModes:
          - ReadWriteMany
          nfs:
            server: nas.internal
            path: __export__
        ---
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: catalog
          namespace: shop
        spec:
          accessModes:
          - ReadWriteMany
          resources:
            requests:
              storage: 10Gi
  - fix: k apply -f catalog.yaml
    note: Create both.
  - verify: k get pvc catalog
    tells: Bound catalog
    note: Check that it binds before a Pod depends on it.
  - fix: k edit deploy editor
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /catalog
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: catalog
  - fix: k edit deploy storefront
    note: The same, with `readOnly` on the mount.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /catalog
            readOnly: true
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: catalog
  - verify: k rollout status deploy storefront
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k exec deploy/storefront -- touch /catalog/test
    tells: Read-only file system
    note: The volume is mounted, and `storefront` cannot write to it.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: catalog}
    spec:
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteMany]
      storageClassName: nfs
      nfs: {server: nas.internal, path: __export__}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: catalog, namespace: shop}
    spec:
      accessModes: [ReadWriteMany]
      resources: {requests: {storage: 1Gi}}
      storageClassName: nfs
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: editor, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: editor}}
      template:
        metadata: {labels: {app: editor}}
        spec:
          nodeSelector: {kubernetes.io/hostname: worker-1}
          containers:
          - name: editor
            image: nginx:1.27
            volumeMounts: [{name: data, mountPath: /catalog}]
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: catalog}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: storefront}}
      template:
        metadata: {labels: {app: storefront}}
        spec:
          nodeSelector: {kubernetes.io/hostname: worker-2}
          containers:
          - name: storefront
            image: nginx:1.27
            volumeMounts: [{name: data, mountPath: /catalog}]
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: catalog, readOnly: true}}
    EOF
wrong:
  - fails: The storefront can only read
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: catalog}
      spec:
        capacity: {storage: 10Gi}
        accessModes: [ReadWriteMany]
        nfs: {server: nas.internal, path: __export__}
      ---
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: catalog, namespace: shop}
      spec:
        accessModes: [ReadWriteMany]
        resources: {requests: {storage: 10Gi}}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: storefront, namespace: shop}
      spec:
        replicas: 1
        selector: {matchLabels: {app: storefront}}
        template:
          metadata: {labels: {app: storefront}}
          spec:
            nodeSelector: {kubernetes.io/hostname: worker-2}
            containers:
            - name: storefront
              image: nginx:1.27
              volumeMounts: [{name: data, mountPath: /catalog}]
            volumes:
            - {name: data, persistentVolumeClaim: {claimName: catalog}}
      EOF
  - fails: The volume is as described
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: catalog}
      spec:
        capacity: {storage: 10Gi}
        accessModes: [ReadWriteOnce]
        nfs: {server: nas.internal, path: __export__}
      EOF
