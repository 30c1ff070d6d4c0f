title: Replace addresses with DNS names
topic: dns
difficulty: 3
minutes: 7
params:
  namespace: [backoffice, fulfilment]
task: |
  Deployment `reporter` in namespace `reports` takes its environment from ConfigMap `targets`. Set each key there to a fully qualified name, ending in `cluster.local`, and have the Deployment's Pods run with the new values:

  - `API`: the Service `kubernetes`;
  - `STOCK`: the Service `stock` in namespace `__namespace__`;
  - `LEADER`: the Pod `elected` in that namespace, by a name that survives a change of its address;
  - `PRINTER`: whichever Pod of that namespace has the address `10.244.2.200`.
setup: |
  kubectl create namespace reports
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment stock --image=nginx:1.27 --port=80
  kubectl -n __namespace__ expose deployment stock
  kubectl -n __namespace__ run elected --image=redis:7 -l app=council --overrides='{"spec":{"hostname":"chair","subdomain":"council"}}'
  kubectl -n __namespace__ create service clusterip council --clusterip=None --tcp=6379
  kubectl -n reports create configmap targets --from-literal=API=10.96.0.1 --from-literal=STOCK=stock --from-literal=LEADER=elected --from-literal=PRINTER=10.244.2.200
  kubectl -n reports create deployment reporter --image=busybox:1.36 -- sleep infinity
  kubectl -n reports set env deployment/reporter --from=configmap/targets
checks:
  - title: The two Services are named in full
    points: 2
    fields: {of: configmap/targets, namespace: reports, has: {data: {API: {$matches: '^kubernetes\.default\.svc\.cluster\.local\.?$'}, STOCK: {$matches: '^stock\.__namespace__\.svc\.cluster\.local\.?$'}}}}
  - title: The leader is named by its hostname
    points: 2
    fields: {of: configmap/targets, namespace: reports, has: {data: {LEADER: {$matches: '^chair\.council\.__namespace__\.svc\.cluster\.local\.?$'}}}}
  - title: The printer is named by its address
    points: 1
    fields: {of: configmap/targets, namespace: reports, has: {data: {PRINTER: {$matches: '^10-244-2-200\.__namespace__\.pod\.cluster\.local\.?$'}}}}
  - title: The Pods run with the new values
    points: 1
    all:
      - fields: {of: configmap/targets, namespace: reports, has: {data: {STOCK: {$matches: cluster}}}}
      - injected: {of: deployment/reporter, namespace: reports, from: {API: configmap/targets/API, STOCK: configmap/targets/STOCK, LEADER: configmap/targets/LEADER, PRINTER: configmap/targets/PRINTER}}
hints:
  - "Try each name first: `kubectl -n reports exec deploy/reporter -- nslookup NAME`."
  - Look at the `hostname` and `subdomain` in the spec of Pod `elected`.
  - The forms are `SERVICE.NS.svc`, `HOSTNAME.SUBDOMAIN.NS.svc` and `A-B-C-D.NS.pod`, each followed by `.cluster.local`. Restart the Deployment afterwards.
solution: |
  kubectl -n reports patch configmap targets -p '
  data:
    API: kubernetes.default.svc.cluster.local
    STOCK: stock.__namespace__.svc.cluster.local
    LEADER: chair.council.__namespace__.svc.cluster.local
    PRINTER: 10-244-2-200.__namespace__.pod.cluster.local'
  kubectl -n reports rollout restart deployment reporter
explanation: |
  A short name such as `stock` is found only from the same namespace. A Pod's object name is never a DNS name: it gets one through `hostname` and `subdomain`, with a headless Service called like the subdomain. Variables are read when a container starts, so the Pods must be replaced.

  Read: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
walkthrough:
  - look: k -n __namespace__ get pod elected -o yaml | grep -E 'hostname|subdomain'
    tells: "subdomain: council"
    note: With a headless Service of this name, the Pod is `HOSTNAME.SUBDOMAIN.NAMESPACE.svc.cluster.local`.
  - fix: k -n reports edit cm targets
    note: A Service is `NAME.NAMESPACE.svc`, and an address is written with dashes under `NAMESPACE.pod`.
    edit:
      at: "data:"
      becomes: |
        data:
          API: kubernetes.default.svc.cluster.local
          LEADER: chair.council.__namespace__.svc.cluster.local
          PRINTER: 10-244-2-200.__namespace__.pod.cluster.local
          STOCK: stock.__namespace__.svc.cluster.local
  - fix: k -n reports rollout restart deploy reporter
    note: A container reads its environment only when it starts.
  - verify: k -n reports get pods
    tells: Running
    keeps:
      pod: ^reporter-\S+
    note: Take the new Pod, since the old one is still stopping.
  - verify: k -n reports exec <pod> -- sh -c 'nslookup $LEADER'
    tells: "Name: chair.council"
    note: The Pod has the new value, and it resolves.
right:
  - |
    kubectl -n reports delete configmap targets
    kubectl -n reports create configmap targets --from-literal=API=kubernetes.default.svc.cluster.local. --from-literal=STOCK=stock.__namespace__.svc.cluster.local. --from-literal=LEADER=chair.council.__namespace__.svc.cluster.local. --from-literal=PRINTER=10-244-2-200.__namespace__.pod.cluster.local.
    kubectl -n reports delete pod --all
wrong:
  - fails: The leader is named by its hostname
    script: kubectl -n reports patch configmap targets -p '{"data":{"LEADER":"elected.council.__namespace__.svc.cluster.local"}}'
  - fails: The Pods run with the new values
    script: kubectl -n reports patch configmap targets -p '{"data":{"STOCK":"stock.__namespace__.svc.cluster.local"}}'
