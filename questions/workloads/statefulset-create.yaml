title: Pods with stable names
topic: statefulsets
difficulty: 2
minutes: 7
params:
  name: [ring, shard]
  count: [3, 2]
task: |
  In namespace `cache`, create StatefulSet `__name__`, with __count__ running Pods of image `redis:7` that have the label `app=__name__`.

  - Each Pod must have a DNS name of its own, such as `__name__-0.__name__-peers.cache.svc`. Create the Service `__name__-peers` that this takes, for port `6379`.
  - Each container must have its Pod's name in the variable `MEMBER`.
  - The Pods must start all at once, and not one after another.
setup: |
  kubectl create namespace cache
  kubectl -n cache create deployment console --image=nginx:1.27
checks:
  - title: __count__ labelled Pods run
    points: 2
    all:
      - running: {of: statefulset/__name__, namespace: cache, replicas: __count__, image: "redis:7"}
      - label: {of: pod/__name__-0, namespace: cache, has: app=__name__}
  - title: Each has a DNS name of its own
    points: 2
    all:
      - fields: {of: service/__name__-peers, namespace: cache, has: {spec: {clusterIP: None, ports: [{port: 6379}]}}}
      - resolves: {name: __name__-0.__name__-peers.cache.svc, to: pod/__name__-0 in cache}
      - resolves: {name: __name__-1.__name__-peers.cache.svc, to: pod/__name__-1 in cache}
  - title: Each knows its name
    points: 1
    all:
      - container: {of: pod/__name__-0, namespace: cache, env: {MEMBER: __name__-0}}
      - container: {of: pod/__name__-1, namespace: cache, env: {MEMBER: __name__-1}}
  - title: They start all at once
    points: 1
    fields: {of: statefulset/__name__, namespace: cache, has: {spec: {podManagementPolicy: Parallel}}}
hints:
  - The names come from a headless Service, which the StatefulSet names in `serviceName`.
  - "See `kubectl explain sts.spec.podManagementPolicy`. The Pod's name is `fieldRef: {fieldPath: metadata.name}`."
  - "`kubectl create service clusterip` selects `app=NAME` of the Service itself, so write or correct the selector."
solution: |
  kubectl -n cache apply -f - <<EOF
  apiVersion: v1
  kind: Service
  metadata:
    name: __name__-peers
  spec:
    clusterIP: None
    selector: {app: __name__}
    ports: [{port: 6379}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: __name__
  spec:
    serviceName: __name__-peers
    podManagementPolicy: Parallel
    replicas: __count__
    selector:
      matchLabels: {app: __name__}
    template:
      metadata:
        labels: {app: __name__}
      spec:
        containers:
        - name: redis
          image: redis:7
          env:
          - name: MEMBER
            valueFrom:
              fieldRef: {fieldPath: metadata.name}
  EOF
explanation: |
  A Pod gets a DNS record when its `subdomain`, which the StatefulSet sets from `serviceName`, is the name of a headless Service that selects it. All three must agree.

  `serviceName` and `podManagementPolicy` cannot be changed later: if you forget one, delete the StatefulSet and create it again.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#stable-network-id
walkthrough:
  - look: k config set-context --current --namespace cache
    note: All the work is in one namespace, so set it once.
  - look: k explain sts.spec.podManagementPolicy
    tells: Parallel
    note: This value starts the Pods at once. Set it from the start.
  - fix: k create service clusterip __name__-peers --clusterip=None --tcp=6379
    note: A headless Service gives each Pod a name.
  - fix: k set selector svc __name__-peers app=__name__
    note: The generator selects by the name of the Service, so correct that.
  - fix: vim sts.yaml
    note: There is no generator for this. Copy the example from "StatefulSets" in the documentation. `serviceName` must name the Service. Remove the volumes, and add the policy and the variable.
    edit:
      write: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: __name__
        spec:
          serviceName: __name__-peers
          podManagementPolicy: Parallel
          replicas: __count__
          selector:
            matchLabels:
              app: __name__
          template:
            metadata:
              labels:
                app: __name__
            spec:
              containers:
              - name: redis
                image: redis:7
                env:
                - name: MEMBER
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.name
  - fix: k apply -f sts.yaml
    note: Create it from the file.
  - verify: k exec __name__-1 -- printenv MEMBER
    tells: __name__-1
    note: A container knows the name of its Pod.
  - verify: k exec deploy/console -- getent hosts __name__-0.__name__-peers.cache.svc
    tells: 10.244.
    note: The name of a Pod leads to its own address.
right:
  - |
    kubectl -n cache create service clusterip __name__-peers --clusterip=None --tcp=6379
    kubectl -n cache set selector service __name__-peers app=__name__
    kubectl -n cache create deployment __name__ --image=redis:7 --replicas=__count__ --dry-run=client -o json | jq '.kind = "StatefulSet" | del(.spec.strategy) | .spec += {serviceName: "__name__-peers", podManagementPolicy: "Parallel"} | .spec.template.spec.containers[0].env = [{name: "MEMBER", valueFrom: {fieldRef: {fieldPath: "metadata.name"}}}]' | kubectl create -f -
wrong:
  - fails: [Each has a DNS name of its own, They start all at once]
    script: |
      kubectl -n cache create service clusterip __name__-peers --clusterip=None --tcp=6379
      kubectl -n cache create deployment __name__ --image=redis:7 --replicas=__count__ --dry-run=client -o yaml | sed 's/Deployment/StatefulSet/; s/strategy: {}/serviceName: __name__-peers/' | kubectl create -f -
  - fails: __count__ labelled Pods run
    script: kubectl -n cache create deployment __name__ --image=redis:7 --replicas=__count__
