title: A Pod cannot get its CSI volume
topic: csi
difficulty: 3
minutes: 7
addons: [csi-disk]
task: |
  The Pod of Deployment `archive` in namespace `records` does not start. It must run on `worker-2`, with a volume from the CSI driver `disk.csi.example.com`.

  Repair the driver's installation, so that the Pod runs. Do not change the nodes or the Deployment `archive`, and do not replace its claim.
setup: |
  kubectl create namespace records
  kubectl -n kube-system __fault__
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: archive, namespace: records}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: csi-disk
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: archive, namespace: records}
  spec:
    replicas: 1
    selector: {matchLabels: {app: archive}}
    template:
      metadata: {labels: {app: archive}}
      spec:
        nodeSelector: {kubernetes.io/hostname: worker-2}
        containers:
        - name: archive
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /archive}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: archive}}
  EOF
causes:
  - name: node-plugin-missing
    params:
      fault: >-
        patch daemonset csi-disk-node -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"worker-1"}}}}}'
    solution: |
      kubectl -n kube-system patch daemonset csi-disk-node -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    explanation: A node selector kept the driver's DaemonSet off `worker-2`, so its CSINode listed no driver.
    right:
      - kubectl -n kube-system rollout undo daemonset csi-disk-node
    walkthrough:
      - look: k -n records describe pod | tail -4
        tells: disk.csi.example.com
        note: The claim is bound, but the driver is not on this node.
      - look: k -n kube-system get ds
        tells: csi-disk-node ... kubernetes.io/hostname=worker-1
        note: Its node plugin is limited to the other worker.
      - fix: k -n kube-system edit ds csi-disk-node
        note: It must run wherever a volume is mounted.
        edit:
          at:
            - "template:"
            - "nodeSelector:"
          remove: true
  - name: controller-stopped
    params: {fault: scale deployment csi-disk-controller --replicas=0}
    solution: kubectl -n kube-system scale deployment csi-disk-controller --replicas=1
    explanation: The driver's controller had been scaled to zero, so nothing made the volume.
    right:
      - |
        kubectl -n kube-system patch deployment csi-disk-controller -p '{"spec":{"replicas":2}}'
    walkthrough:
      - look: k -n records describe pvc archive | tail -4
        tells: Waiting for a volume to be created
        note: Nothing has answered the claim. That is the work of the controller of the driver.
      - look: k -n kube-system get deploy
        tells: csi-disk-controller 0/0
        note: It is scaled to zero.
      - fix: k -n kube-system scale deploy csi-disk-controller --replicas=1
        note: Start it again.
checks:
  - title: The Pod runs with a volume of the driver
    points: 4
    all:
      - bound: {of: pvc/archive, namespace: records, by: disk.csi.example.com}
      - running: {of: deployment/archive, namespace: records, on: worker-2}
  - title: The Deployment and its claim are kept
    penalty: 3
    all:
      - unchanged: {of: deployment/archive, namespace: records, fields: [spec.template.spec]}
      - unchanged: {of: pvc/archive, namespace: records, fields: [metadata.uid]}
  - title: The nodes are as they were
    penalty: 3
    nodesUnchanged: {}
onePart: There is one fault, and one change fixes it.
hints:
  - Is the claim bound? If it is, what do the Pod's events say?
  - A driver has two parts in `kube-system`, a controller and a plugin on every node. See `kubectl get csinodes`.
  - Run `kubectl -n kube-system get deployment,daemonset`, and restore whichever `csi-disk` part is short of Pods.
explanation: |
  A CSI driver's controller creates and attaches volumes: without it a claim stays Pending. Its node plugin registers with the kubelet and mounts them: without it a Pod stays in `ContainerCreating`, on that node only.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#csi
walkthrough:
  - steps: cause
  - verify: k -n records rollout status deploy archive
    tells: successfully rolled out
    note: The volume is mounted, and the Pod runs.
wrong:
  - fails: The Deployment and its claim are kept
    script: |
      kubectl -n records patch deployment archive -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
  - fails: The Pod runs with a volume of the driver
    script: kubectl -n records delete pod -l app=archive
