title: A claim stays Pending
topic: claim-faults
difficulty: 2
minutes: 6
task: |
  The Pod of Deployment `ledger` in namespace `finance` does not start. It is meant to keep its files on the PersistentVolume `ledger-pv`, through the claim `ledger-data`.

  Get the claim bound to that volume, and the Pod running. Do not change the Deployment, and do not change, replace or add any PersistentVolume.
setup: |
  kubectl create namespace finance
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: ledger-pv, labels: {tier: gold}}
  spec:
    capacity: {storage: 2Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /srv/ledger}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: audit-pv}
  spec:
    capacity: {storage: 500Mi}
    accessModes: [ReadWriteOnce]
    storageClassName: archive
    hostPath: {path: /srv/audit}
  EOF
  echo '{"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": "manual"}' |
    jq '{apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: {name: "ledger-data"}, spec: (__fault__)}' |
    kubectl -n finance create -f -
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger, namespace: finance}
  spec:
    replicas: 1
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec:
        containers:
        - name: ledger
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /var/ledger}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: ledger-data}}
  EOF
causes:
  - name: too-large
    params: {fault: '.resources.requests.storage = "3Gi"'}
    explanation: The claim asked for 3Gi, and the volume has 2Gi.
    walkthrough:
      - look: k get pvc ledger-data -o yaml | tee pvc.yaml
        tells: "storage: 3Gi"
        note: The claim asks for more than the 2Gi that the volume has.
      - fix: vim pvc.yaml
        note: Change the copy, so that the claim asks only for what the volume offers.
        edit:
          replace: "storage: 3Gi"
          with: "storage: 1Gi"
  - name: access-mode
    params: {fault: '.accessModes = ["ReadWriteMany"]'}
    explanation: The claim needed `ReadWriteMany`, which the volume does not offer.
    walkthrough:
      - look: k get pvc ledger-data -o yaml | tee pvc.yaml
        tells: "- ReadWriteMany"
        note: The volume offers only `ReadWriteOnce`.
      - fix: vim pvc.yaml
        note: Change the copy, so that the claim asks only for what the volume offers.
        edit:
          replace: ReadWriteMany
          with: ReadWriteOnce
  - name: class
    params: {fault: '.storageClassName = "standard"'}
    explanation: The claim had the class `standard`, and the volume has `manual`.
    walkthrough:
      - look: k get pvc ledger-data -o yaml | tee pvc.yaml
        tells: "storageClassName: standard"
        note: A claim binds only to a volume of its own class, and the volume has `manual`.
      - fix: vim pvc.yaml
        note: Change the copy, so that the claim asks only for what the volume offers.
        edit:
          replace: "storageClassName: standard"
          with: "storageClassName: manual"
  - name: selector
    params: {fault: '.selector.matchLabels.tier = "silver"'}
    explanation: The claim selected `tier=silver`, and the volume is labelled `tier=gold`.
    walkthrough:
      - look: k get pvc ledger-data -o yaml | tee pvc.yaml
        tells: "tier: silver"
        note: The claim selects a label that the volume does not have.
      - fix: vim pvc.yaml
        note: Change the copy, so that the claim asks only for what the volume offers.
        edit:
          replace: "tier: silver"
          with: "tier: gold"
  - name: volume-mode
    params: {fault: '.volumeMode = "Block"'}
    explanation: The claim asked for a raw block device, and the volume is a file system.
    walkthrough:
      - look: k get pvc ledger-data -o yaml | tee pvc.yaml
        tells: "volumeMode: Block"
        note: The claim asks for a raw device, and the volume is a file system.
      - fix: vim pvc.yaml
        note: Change the copy, so that the claim asks only for what the volume offers.
        edit:
          replace: "volumeMode: Block"
          with: "volumeMode: Filesystem"
checks:
  - title: The claim is bound to the volume
    points: 3
    bound: {of: pvc/ledger-data, namespace: finance, to: ledger-pv}
  - title: The Pod runs
    points: 1
    running: {of: deployment/ledger, namespace: finance}
  - title: The volumes are as they were
    penalty: 3
    all:
      - unchanged: {of: pv/ledger-pv, fields: [metadata.uid, metadata.labels, spec.capacity, spec.accessModes, spec.storageClassName]}
      - unchanged: {of: pv/audit-pv}
      - count: {kind: pv, is: 2}
  - title: The volume was not edited to name the claim
    penalty: 3
    any:
      - fields: {of: pv/ledger-pv, has: {spec: {claimRef: null}}}
      - fields: {of: pv/ledger-pv, has: {metadata: {annotations: {pv.kubernetes.io/bound-by-controller: "yes"}}}}
  - title: The Deployment is as it was
    penalty: 2
    unchanged: {of: deployment/ledger, namespace: finance, fields: [spec.template.spec]}
hints:
  - The Pod's events point at the claim. Put the claim's YAML beside the volume's.
  - Compare the size, the access modes, the class, the volume mode and any selector.
  - These fields of a claim cannot be edited. Save it, correct it, and use `kubectl replace --force -f`.
solution: |
  kubectl replace --force -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: ledger-data, namespace: finance}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
  EOF
explanation: |
  A volume must pass every test: the same class, at least the size, every access mode asked for, the same volume mode, and the selector. The claim's events do not say which one failed, so compare the two objects.

  The spec of a Pending claim cannot be corrected, so recreate the claim. The waiting Pod does not hold it back, since it has no node, and starts by itself afterwards.

  Read: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
walkthrough:
  - look: k config set-context --current --namespace finance
    note: All the work is in one namespace, so set it once.
  - look: k get pvc
    tells: ledger-data Pending
    note: The Pod waits for its claim, and the claim has found no volume that fits.
  - look: k get pv -o wide --show-labels
    tells: ledger-pv 2Gi RWO
    note: The volume is Available. Compare its size, access mode, class, volume mode and labels with the claim.
  - steps: cause
  - fix: k replace --force -f pvc.yaml
    note: The spec of a claim cannot be edited. It holds no data yet, so it is safe to replace.
  - verify: k get pvc
    tells: Bound ledger-pv
    note: The claim is bound to the right volume.
  - verify: k rollout status deploy ledger
    tells: successfully rolled out
    note: The waiting Pod is scheduled by itself.
right:
  - |
    kubectl -n finance delete pvc ledger-data
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: ledger-data, namespace: finance}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 2Gi}}
      storageClassName: manual
      volumeName: ledger-pv
    EOF
wrong:
  - fails: The claim is bound to the volume
    script: |
      kubectl replace --force -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger-data, namespace: finance}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
      EOF
  - fails: The volumes are as they were
    script: kubectl patch pv ledger-pv -p '{"spec":{"capacity":{"storage":"3Gi"},"accessModes":["ReadWriteOnce","ReadWriteMany"]}}'
