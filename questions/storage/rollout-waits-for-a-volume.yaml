title: A rollout waits for a volume
topic: access-modes
difficulty: 3
minutes: 6
addons: [csi-disk]
task: |
  The Deployment `tracker` in namespace `ops` was updated to the image `redis:7.4`, but its new Pod never starts.

  Finish the update. Change the Deployment so that later updates cannot hang in this way, without tying it to a node. Keep its one replica, its claim and its data.
setup: |
  kubectl create namespace ops
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: tracker, namespace: ops}
  spec:
    accessModes: [__mode__]
    resources: {requests: {storage: 1Gi}}
    storageClassName: csi-disk
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tracker, namespace: ops}
  spec:
    replicas: 1
    selector: {matchLabels: {app: tracker}}
    template:
      metadata: {labels: {app: tracker}}
      spec:
        containers:
        - name: tracker
          image: redis:7.2
          volumeMounts: [{name: data, mountPath: /data}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: tracker}}
  EOF
  kubectl -n ops exec deployment/tracker -- sh -c 'echo ticket 88 > /data/open'
causes:
  - name: one-node
    params: {mode: ReadWriteOnce}
    setup: |
      node=$(kubectl -n ops get pod -o jsonpath='{.items[0].spec.nodeName}')
      kubectl cordon $node
      kubectl -n ops set image deployment/tracker tracker=redis:7.4
      kubectl uncordon $node
    explanation: The new Pod landed on another node, and the `ReadWriteOnce` disk was still attached to the first, hence the `Multi-Attach error`.
    walkthrough:
      - look: k get pods -o wide
        tells: ContainerCreating
        keeps:
          pod: ^tracker-\S+
        note: The new Pod is on another node than the old one.
      - look: k describe pod <pod> | tail
        tells: Multi-Attach error
        note: A `ReadWriteOnce` disk attaches to one node at a time, and the old Pod still has it.
  - name: one-pod
    params: {mode: ReadWriteOncePod}
    setup: kubectl -n ops set image deployment/tracker tracker=redis:7.4
    explanation: The claim is `ReadWriteOncePod`, so the scheduler places no second Pod while the first has it.
    walkthrough:
      - look: k get pods
        tells: Pending
        keeps:
          pod: ^tracker-\S+
        note: The new Pod has no node.
      - look: k describe pod <pod> | tail
        tells: ReadWriteOncePod
        note: Only one Pod may use this claim, and the old one still does.
checks:
  - title: The update is finished
    points: 2
    all:
      - rolledOut: {of: deployment/tracker, namespace: ops}
      - running: {of: deployment/tracker, namespace: ops, replicas: 1, image: "redis:7.4"}
  - title: Later updates stop the old Pod first
    points: 2
    any:
      - fields: {of: deployment/tracker, namespace: ops, has: {spec: {strategy: {type: Recreate}}}}
      - fields: {of: deployment/tracker, namespace: ops, has: {spec: {strategy: {rollingUpdate: {maxUnavailable: {$anyOf: [{$atLeast: 1}, 100%]}}}}}}
      - fields: {of: deployment/tracker, namespace: ops, has: {spec: {strategy: {rollingUpdate: {maxSurge: {$anyOf: [0, 0%]}}}}}}
  - title: The claim and its data are kept
    penalty: 4
    all:
      - stored: {of: pvc/tracker, namespace: ops, file: open, contains: ticket 88}
      - mounts: {of: deployment/tracker, namespace: ops, claim: tracker, at: /data}
  - title: It is tied to no node
    penalty: 2
    follows: {of: deployment/tracker, namespace: ops, label: kubernetes.io/hostname, to: worker-3}
hints:
  - Read the events of the new Pod, and the access mode of the claim.
  - The new Pod waits for the volume, and the old Pod keeps it until the new one is ready.
  - Set the strategy to `Recreate`, and remove its `rollingUpdate` block.
solution: |
  kubectl -n ops patch deployment tracker -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
explanation: |
  A rolling update of one replica starts the new Pod before it stops the old one. With a volume that only one of them can have, each waits for the other. `Recreate`, or `maxUnavailable: 1`, lets the old Pod go first.

  Scaling to zero and back frees this update, but the next one hangs again.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes
walkthrough:
  - look: k config set-context --current --namespace ops
    note: All the work is in one namespace, so set it once.
  - steps: cause
  - fix: k edit deploy tracker
    note: A rolling update keeps the old Pod until the new one is ready, so both wait. `Recreate` stops the old one first, and takes no `rollingUpdate`.
    edit:
      at: "strategy:"
      becomes: |
        strategy:
          type: Recreate
  - verify: k rollout status deploy tracker
    tells: successfully rolled out
    note: The new Pod has the volume.
  - verify: k exec deploy/tracker -- ls /data
    tells: open
    note: The data is still there.
right:
  - |
    kubectl -n ops patch deployment tracker -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
wrong:
  - fails: Later updates stop the old Pod first
    script: |
      kubectl -n ops scale deployment tracker --replicas=0
      kubectl -n ops scale deployment tracker --replicas=1
  - fails: The update is finished
    script: kubectl -n ops rollout undo deployment tracker
