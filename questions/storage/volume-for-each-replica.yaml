title: A volume for each replica
topic: dynamic-provisioning
difficulty: 3
minutes: 8
addons: [local-path]
params:
  size: [1Gi, 256Mi]
task: |
  Create a StorageClass `durable` for the provisioner `rancher.io/local-path`, with the binding mode `WaitForFirstConsumer`. Its volumes must survive the deletion of their claims. The default class must stay as it is.

  In namespace `stores`, create a StatefulSet `kv` with 2 replicas of the image `redis:7`, which the existing Service `kv` governs and selects. Each replica must get its own `ReadWriteOnce` volume of `__size__` from the new class, through a claim template named `data`, mounted at `/data`.
setup: |
  kubectl create namespace stores
  kubectl -n stores create service clusterip kv --clusterip=None --tcp=6379
checks:
  - title: The class is as described
    points: 2
    fields:
      of: storageclass/durable
      has: {provisioner: rancher.io/local-path, volumeBindingMode: WaitForFirstConsumer, reclaimPolicy: Retain}
  - title: Both replicas run, under the Service
    points: 1
    all:
      - running: {of: statefulset/kv, namespace: stores, replicas: 2, image: "redis:7"}
      - fields: {of: statefulset/kv, namespace: stores, has: {spec: {serviceName: kv, template: {metadata: {labels: {app: kv}}}}}}
  - title: Each has its own volume of the class
    points: 3
    all:
      - fields:
          of: statefulset/kv
          namespace: stores
          has:
            spec:
              volumeClaimTemplates: [{metadata: {name: data}}]
              template: {spec: {containers: [{volumeMounts: [{name: data, mountPath: /data}]}]}}
      - count:
          kind: pvc
          namespace: stores
          where:
            spec: {storageClassName: durable, accessModes: [ReadWriteOnce]}
            status: {phase: Bound, capacity: {storage: __size__}}
          is: 2
  - title: The default class is unchanged
    penalty: 3
    defaultClass: {name: local-path}
hints:
  - Create the class first. The Service's selector tells you how to label the Pods.
  - "`volumeClaimTemplates` sits beside `template`, and its name is what the container mounts."
  - "Give the template `storageClassName: durable`, or its claims get the default class."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: durable}
  provisioner: rancher.io/local-path
  volumeBindingMode: WaitForFirstConsumer
  reclaimPolicy: Retain
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: kv, namespace: stores}
  spec:
    serviceName: kv
    replicas: 2
    selector: {matchLabels: {app: kv}}
    template:
      metadata: {labels: {app: kv}}
      spec:
        containers:
        - {name: kv, image: "redis:7", volumeMounts: [{name: data, mountPath: /data}]}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: __size__}}
        storageClassName: durable
  EOF
explanation: |
  A StatefulSet makes one claim for each Pod, named `TEMPLATE-POD`, and gives a replaced Pod the same claim again. The Pod template lists no volume for it.

  The usual trap is a template without a class. The template cannot be edited, and its claims outlive the StatefulSet, so you must delete both before you try again.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#volume-claim-templates
walkthrough:
  - look: k -n stores get svc kv -o wide
    tells: app=kv
    note: The Pods need this label, so that the Service selects them.
  - fix: vim kv.yaml
    note: There are no generators for these. Copy the examples from "Storage Classes" and "StatefulSets" in the documentation. The mount has the name of the claim template, and no `volumes` entry.
    edit:
      write: |
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata:
          name: durable
        provisioner: rancher.io/local-path
        volumeBindingMode: WaitForFirstConsumer
        reclaimPolicy: Retain
        ---
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: kv
          namespace: stores
        spec:
          serviceName: kv
          replicas: 2
          selector:
            matchLabels:
              app: kv
          template:
            metadata:
              labels:
                app: kv
            spec:
              containers:
              - name: kv
                image: redis:7
                volumeMounts:
                - name: data
                  mountPath: /data
          volumeClaimTemplates:
          - metadata:
              name: data
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: __size__
              storageClassName: durable
  - fix: k apply -f kv.yaml
    note: Create both.
  - verify: k -n stores rollout status sts kv
    tells: complete
    note: Both Pods run.
  - verify: k -n stores get pvc
    tells: data-kv-1 Bound ... durable
    note: Each replica has a claim of its own, from the new class.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: durable}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
    reclaimPolicy: Retain
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: kv, namespace: stores}
    spec:
      serviceName: kv
      replicas: 2
      ordinals: {start: 1}
      selector: {matchLabels: {app: kv}}
      template:
        metadata: {labels: {app: kv}}
        spec:
          containers: [{name: kv, image: "redis:7", volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: durable, accessModes: [ReadWriteOnce], resources: {requests: {storage: __size__}}}
    EOF
  - |
    kubectl apply -f - <<EOF
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: kv, namespace: stores}
    spec:
      serviceName: kv
      replicas: 2
      selector: {matchLabels: {app: kv}}
      template:
        metadata: {labels: {app: kv}}
        spec:
          containers:
          - {name: kv, image: "redis:7", volumeMounts: [{name: data, mountPath: /data}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: __size__}}
          storageClassName: durable
    EOF
    kubectl get sc local-path -o json | jq '.metadata = {name: "durable"} | .reclaimPolicy = "Retain"' | kubectl create -f -
wrong:
  - fails: Each has its own volume of the class
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: kv, namespace: stores}
      spec:
        serviceName: kv
        replicas: 2
        selector: {matchLabels: {app: kv}}
        template:
          metadata: {labels: {app: kv}}
          spec:
            containers:
            - {name: kv, image: "redis:7", volumeMounts: [{name: data, mountPath: /data}]}
        volumeClaimTemplates:
        - metadata: {name: data}
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: __size__}}
      EOF
  - fails: The default class is unchanged
    script: |
      kubectl apply -f - <<EOF
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: durable
        annotations: {storageclass.kubernetes.io/is-default-class: "true"}
      provisioner: rancher.io/local-path
      volumeBindingMode: WaitForFirstConsumer
      reclaimPolicy: Retain
      EOF
