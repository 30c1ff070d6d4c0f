title: Give each member of a StatefulSet a name
topic: headless-services
difficulty: 3
minutes: 7
params:
  service: [queue-peers, members]
task: |
  The two Pods of StatefulSet `queue` in namespace `broker` listen on port 6379, but cannot find each other by name. Without changing the StatefulSet, create the Service that it expects, so that each Pod has its own DNS name, even while it is not ready.

  Then create Service `primary` in namespace `apps`, as a DNS alias for the full name of Pod `queue-0`.
setup: |
  kubectl create namespace broker
  kubectl create namespace apps
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: queue, namespace: broker}
  spec:
    serviceName: __service__
    replicas: 2
    selector: {matchLabels: {component: queue}}
    template: {metadata: {labels: {component: queue}}, spec: {containers: [{name: redis, image: redis:7}]}}
  EOF
  kubectl -n broker create deployment console --image=nginx:1.27
checks:
  - title: Each Pod has its own name
    points: 3
    all:
      - resolves: {name: queue-0.__service__.broker, to: pod/queue-0 in broker}
      - resolves: {name: queue-1.__service__.broker, to: pod/queue-1 in broker}
      - resolves: {name: __service__.broker, to: statefulset/queue in broker}
  - title: The names do not depend on readiness
    points: 1
    fields: {of: service/__service__, namespace: broker, has: {spec: {publishNotReadyAddresses: true}}}
  - title: The alias leads to the first Pod
    points: 2
    all:
      - fields: {of: service/primary, namespace: apps, has: {spec: {type: ExternalName}}}
      - resolves: {from: unlabelled in apps, name: primary, to: pod/queue-0 in broker}
  - title: The StatefulSet is unchanged
    penalty: 3
    unchanged: {of: statefulset/queue, namespace: broker, fields: spec}
equivalent:
  - answer: with another 6379
    because: A headless Service only gives names. Clients connect to the Pods, on the port that these listen on.
hints:
  - The StatefulSet's `serviceName` says what the Service must be called. It must have no cluster IP.
  - "Use `clusterIP: None`, the Pods' labels as selector, and `publishNotReadyAddresses`. An alias is a Service of type ExternalName."
  - The full name is `queue-0.__service__.broker.svc.cluster.local`.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Service
  metadata:
    name: __service__
    namespace: broker
  spec:
    clusterIP: None
    publishNotReadyAddresses: true
    selector:
      component: queue
    ports:
    - port: 6379
  EOF
  kubectl -n apps create service externalname primary --external-name=queue-0.__service__.broker.svc.cluster.local
explanation: |
  A StatefulSet does not create its Service; it only gives each Pod a hostname, and `serviceName` as its subdomain. A headless Service of that name then publishes `POD.SERVICE.NAMESPACE.svc.cluster.local`. An ExternalName is a CNAME record, to which no search path is applied, so it needs the full name.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#stable-network-id
walkthrough:
  - look: k -n broker get sts queue -o yaml | grep -E -A2 '^  (selector|serviceName)'
    tells: "serviceName: __service__"
    note: The Service must have just this name, and select `component=queue`.
  - fix: k -n broker create service clusterip __service__ --clusterip=None --tcp=6379 --dry-run=client -o yaml > svc.yaml
    note: Without a cluster IP it is headless, which gives each Pod a name.
  - fix: vim svc.yaml
    note: The generator guesses the selector, so correct it. Pods that are not ready get names only with this setting.
    edit:
      at: "selector:"
      becomes: |
        publishNotReadyAddresses: true
        selector:
          component: queue
  - fix: k apply -f svc.yaml
    note: Create it from the file.
  - fix: k -n apps create service externalname primary --external-name=queue-0.__service__.broker.svc.cluster.local
    note: An alias needs the full name.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup primary.apps.svc.cluster.local
    tells: "Address: 10.244"
    note: The alias leads to the address of the Pod.
right:
  - |
    kubectl -n broker expose pod queue-0 --name=__service__ --cluster-ip=None --port=6379 --selector=component=queue
    kubectl -n broker patch service __service__ -p '{"spec":{"publishNotReadyAddresses":true}}'
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: primary, namespace: apps}
    spec:
      type: ExternalName
      externalName: queue-0.__service__.broker.svc.cluster.local.
    EOF
wrong:
  - fails: Each Pod has its own name
    script: kubectl -n broker expose pod queue-0 --name=queue --cluster-ip=None --port=6379 --selector=component=queue
  - fails: The alias leads to the first Pod
    script: |
      kubectl -n broker expose pod queue-0 --name=__service__ --cluster-ip=None --port=6379 --selector=component=queue
      kubectl -n apps create service externalname primary --external-name=queue-0.__service__.broker
