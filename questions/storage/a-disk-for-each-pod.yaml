title: Give each Pod a disk that goes with it
topic: dynamic-provisioning
difficulty: 2
minutes: 6
addons: [csi-disk]
params:
  size: [4Gi, 8Gi]
task: |
  Each Pod of Deployment `frames` in namespace `render` needs a `ReadWriteOnce` volume of its own at `/scratch`, of `__size__`, from the class `csi-disk`. A volume must be created with its Pod, and deleted with it.

  Both Pods must run.
setup: |
  kubectl create namespace render
  kubectl -n render create deployment frames --image=nginx:1.27 --replicas=2
checks:
  - title: Each Pod has a claim of its own
    points: 3
    count: {kind: pvc, namespace: render, where: {metadata: {ownerReferences: [{kind: Pod}]}, spec: {storageClassName: csi-disk, accessModes: [ReadWriteOnce]}, status: {capacity: {storage: __size__}}}, is: 2}
  - title: Both Pods run with a volume at /scratch
    points: 2
    all:
      - running: {of: deployment/frames, namespace: render, replicas: 2}
      - podSpec: {of: deployment/frames, namespace: render, has: {containers: [{volumeMounts: [{mountPath: /scratch}]}]}}
hints:
  - A claim that the template names is shared by all replicas, and outlives them.
  - Look for generic ephemeral volumes.
  - The volume type is `ephemeral`, with a `volumeClaimTemplate`.
solution: |
  kubectl -n render patch deployment frames -p '
  spec:
    template:
      spec:
        volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              spec:
                storageClassName: csi-disk
                accessModes: [ReadWriteOnce]
                resources:
                  requests:
                    storage: __size__
        containers:
        - name: nginx
          volumeMounts:
          - name: scratch
            mountPath: /scratch'
explanation: |
  For a generic ephemeral volume, a controller creates a claim named `POD-VOLUME` that the Pod owns. Unlike an `emptyDir`, it can come from any StorageClass.

  Read: https://kubernetes.io/docs/concepts/storage/ephemeral-volumes/#generic-ephemeral-volumes
walkthrough:
  - look: k explain pod.spec.volumes.ephemeral
    tells: volumeClaimTemplate
    note: This type of volume makes a claim for each Pod.
  - fix: k -n render edit deploy frames
    note: Copy the generic example from "Ephemeral Volumes" in the documentation.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: scratch
            mountPath: /scratch
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: scratch
            ephemeral:
              volumeClaimTemplate:
                spec:
                  storageClassName: csi-disk
                  accessModes: [ReadWriteOnce]
                  resources:
                    requests:
                      storage: __size__
  - verify: k -n render rollout status deploy frames
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k -n render get pvc
    tells: -scratch Bound
    note: Each claim is named after its Pod.
right:
  - |
    kubectl -n render patch deployment frames -p '
    spec:
      template:
        spec:
          volumes:
          - name: disk
            ephemeral:
              volumeClaimTemplate:
                spec:
                  storageClassName: csi-disk
                  accessModes: [ReadWriteOnce]
                  resources:
                    requests:
                      storage: __size__
          containers:
          - name: nginx
            volumeMounts:
            - name: disk
              mountPath: /scratch'
wrong:
  - fails: Each Pod has a claim of its own
    script: |
      kubectl -n render patch deployment frames -p '
      spec:
        template:
          spec:
            volumes: [{name: scratch, emptyDir: {sizeLimit: __size__}}]
            containers:
            - name: nginx
              volumeMounts:
              - name: scratch
                mountPath: /scratch'
  - fails: Both Pods run with a volume at /scratch
    script: |
      kubectl -n render patch deployment frames -p '
      spec:
        template:
          spec:
            volumes:
            - name: scratch
              ephemeral:
                volumeClaimTemplate:
                  spec:
                    storageClassName: csi-disk
                    accessModes: [ReadWriteOnce]
                    resources:
                      requests:
                        storage: __size__
            containers:
            - name: nginx
              volumeMounts:
              - name: scratch
                mountPath: /tmp/work'
