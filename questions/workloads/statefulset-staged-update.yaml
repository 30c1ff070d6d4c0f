title: Update only some members
topic: statefulsets
difficulty: 2
minutes: 4
params:
  name: [broker, journal]
task: |
  StatefulSet `__name__` in namespace `streams` has 4 Pods. Change its image to `redis:7.4`, but for now only `__name__-2` and `__name__-3` may run it.

  `__name__-0` and `__name__-1` must not be replaced, and must come back with the old image if somebody deletes them.
setup: |
  kubectl create namespace streams
  kubectl -n streams apply -f - <<EOF
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: __name__}
  spec:
    replicas: 4
    serviceName: __name__
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers: [{name: redis, image: "redis:7.2"}]
  EOF
checks:
  - title: The two highest Pods run the new image
    points: 2
    all:
      - fields: {of: statefulset/__name__, namespace: streams, has: {spec: {template: {spec: {containers: [{image: "redis:7.4"}]}}}}}
      - running: {of: pod/__name__-2, namespace: streams, image: "redis:7.4"}
      - running: {of: pod/__name__-3, namespace: streams, image: "redis:7.4"}
  - title: The others would come back with the old one
    points: 2
    all:
      - fields: {of: statefulset/__name__, namespace: streams, has: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}}
      - running: {of: pod/__name__-0, namespace: streams, image: "redis:7.2"}
  - title: They are not replaced
    penalty: 2
    all:
      - unchanged: {of: pod/__name__-0, namespace: streams, fields: metadata.uid}
      - unchanged: {of: pod/__name__-1, namespace: streams, fields: metadata.uid}
hints:
  - See `kubectl explain sts.spec.updateStrategy --recursive`.
  - Only Pods whose number is at least the `partition` get a new template.
  - Set the partition to 2 first, and the image after that.
solution: |
  kubectl -n streams patch statefulset __name__ -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
  kubectl -n streams set image statefulset/__name__ redis=redis:7.4
explanation: |
  A StatefulSet updates from its highest Pod downwards, and stops at the partition. Pods below it are made from the old revision even when they are deleted. Lowering the partition to 0 finishes the update.

  Order matters: with the image first, the rollout starts at once. `OnDelete` is no answer, since a deleted Pod then gets the new image.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#partitions
walkthrough:
  - look: k -n streams describe sts __name__ | grep -A1 "Update Strategy"
    tells: "Partition: 0"
    note: Only Pods whose number is at least the partition are updated.
  - fix: k -n streams edit sts __name__
    note: Change both in one edit. With the image first, all four Pods would be replaced.
    edit:
      - at: "template:"
        replace: redis:7.2
        with: redis:7.4
      - at:
          - "updateStrategy:"
          - "partition:"
        becomes: "partition: 2"
  - verify: k -n streams rollout status sts __name__
    tells: "partitioned roll out complete: 2 new pods"
    note: Two Pods are new, and the rollout stops there.
right:
  - |
    kubectl -n streams get sts __name__ -o yaml | sed 's/partition: 0/partition: 2/; s/redis:7.2/redis:7.4/' | kubectl replace -f -
wrong:
  - fails: They are not replaced
    script: |
      kubectl -n streams set image statefulset/__name__ redis=redis:7.4
      kubectl -n streams patch statefulset __name__ -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
  - fails: The others would come back with the old one
    script: |
      kubectl -n streams patch statefulset __name__ -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null}}}'
      kubectl -n streams set image statefulset/__name__ redis=redis:7.4
      kubectl -n streams delete pod __name__-2 __name__-3
