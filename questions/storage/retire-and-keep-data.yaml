title: Retire an application and keep its data
topic: reclaim-policies
difficulty: 2
minutes: 4
addons: [local-path]
task: |
  The application `survey` in namespace `research` is being retired. Delete its Deployment, and its claims `answers` and `scratch`.

  The PersistentVolume of `answers` must remain, with its data. That of `scratch` must be gone.
setup: |
  kubectl create namespace research
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: answers, namespace: research}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 2Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: scratch, namespace: research}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  EOF
  kubectl -n research create deployment survey --image=nginx:1.27 --replicas=0
  kubectl -n research patch deployment survey -p '
  spec:
    replicas: 1
    template:
      spec:
        volumes:
        - {name: answers, persistentVolumeClaim: {claimName: answers}}
        - {name: scratch, persistentVolumeClaim: {claimName: scratch}}
        containers:
        - name: nginx
          volumeMounts: [{name: answers, mountPath: /answers}, {name: scratch, mountPath: /scratch}]'
  kubectl -n research exec deployment/survey -- sh -c 'echo 412 replies > /answers/totals'
checks:
  - title: The Deployment and the claims are gone
    points: 2
    all:
      - absent: {of: deployment/survey, namespace: research}
      - absent: {of: pvc/answers, namespace: research}
      - absent: {of: pvc/scratch, namespace: research}
  - title: The volume of scratch is gone
    points: 1
    count: {kind: pv, where: {spec: {hostPath: {path: {$matches: _research_scratch$}}}}, is: 0}
  - title: The volume of answers remains
    penalty: 3
    count: {kind: pv, where: {spec: {capacity: {storage: 2Gi}, hostPath: {path: {$matches: _research_answers$}}}}, is: 1}
hints:
  - Before you delete anything, look at the reclaim policy of the two volumes.
  - The policy of an existing volume is in the volume, and not in its class.
  - "Patch `spec.persistentVolumeReclaimPolicy` to `Retain` on the volume that `kubectl get pvc` shows for `answers`."
solution: |
  volume=$(kubectl -n research get pvc answers -o jsonpath='{.spec.volumeName}')
  kubectl patch pv $volume -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
  kubectl -n research delete deployment/survey pvc/answers pvc/scratch
explanation: |
  A provisioned volume copies the policy of its class when it is made, which is `Delete` by default. Changing the class later does nothing for it, so patch the volume, and do that first.

  A claim that a Pod still uses stays `Terminating` until the Pod is gone.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/change-pv-reclaim-policy/
walkthrough:
  - look: k get pv
    tells: Delete Bound research/answers
    keeps:
      volume: pvc-\S+
    note: With the policy `Delete`, this volume would go with its claim. Change that first.
  - fix: k edit pv <volume>
    note: The policy of an existing volume is on the volume, not on its class.
    edit:
      replace: "persistentVolumeReclaimPolicy: Delete"
      with: "persistentVolumeReclaimPolicy: Retain"
  - fix: k -n research delete deploy/survey pvc/answers pvc/scratch
    note: A claim goes only once no Pod uses it, so delete the Deployment too.
  - verify: k get pv
    tells: Retain Released research/answers
    note: Only this volume is left.
right:
  - |
    kubectl patch $(kubectl get pv -o name) -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
    kubectl -n research delete deployment survey
    kubectl -n research delete pvc --all
    kubectl delete pv $(kubectl get pv | awk '/scratch/ {print $1}')
wrong:
  - fails: The volume of answers remains
    script: kubectl -n research delete deployment/survey pvc/answers pvc/scratch
  - fails: The volume of scratch is gone
    script: |
      kubectl patch $(kubectl get pv -o name) -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
      kubectl -n research delete deployment/survey pvc/answers pvc/scratch
