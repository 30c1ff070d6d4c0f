title: Make the names of two networks resolve
topic: coredns
hard: true
difficulty: 3
minutes: 10
params:
  ns: [sales, trade]
  server: [10.96.0.53, 10.96.7.53]
task: |
  Before you change it, save the ConfigMap of CoreDNS as YAML to `/home/student/corefile-before.yaml`. Then make all of this true:

  1. Queries for the domain `office.example` are forwarded to the DNS server that runs in namespace `corp-dns`. It knows `wiki.office.example`.
  2. `orders.legacy.example` resolves to the only Service named `orders`, also if that Service gets another address.
  3. The Pods of Deployment `terminal` in namespace `kiosk` can resolve these names and those of Services. At present they cannot resolve any Service.

  All other names must resolve as they do now.
setup: |
  kubectl create namespace corp-dns
  kubectl -n corp-dns apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: zone}
  data:
    Corefile: |
      office.example:53 {
          hosts {
              192.0.2.90 wiki.office.example
          }
      }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: resolver}
  spec:
    replicas: 1
    selector: {matchLabels: {app: resolver}}
    template:
      metadata: {labels: {app: resolver}}
      spec:
        volumes: [{name: zone, configMap: {name: zone}}]
        containers:
        - name: main
          image: registry.k8s.io/coredns/coredns:v1.12.1
          args: [-conf, /etc/coredns/Corefile]
          volumeMounts: [{name: zone, mountPath: /etc/coredns}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: resolver}
  spec:
    clusterIP: __server__
    selector: {app: resolver}
    ports: [{name: udp, port: 53, protocol: UDP}, {name: tcp, port: 53}]
  EOF
  kubectl create namespace __ns__
  kubectl create namespace kiosk
  kubectl -n __ns__ create service clusterip orders --tcp=80
  kubectl -n kiosk create service clusterip orders-old --tcp=80
  kubectl -n kiosk apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: terminal}
  spec:
    replicas: 1
    selector: {matchLabels: {app: terminal}}
    template:
      metadata: {labels: {app: terminal}}
      spec:
        dnsPolicy: Default
        containers:
        - name: main
          image: nginx:1.27
  EOF
checks:
  - title: The backup holds the old configuration
    points: 1
    all:
      - document: {path: /home/student/corefile-before.yaml, has: {kind: ConfigMap, metadata: {name: coredns}}}
      - file: {path: /home/student/corefile-before.yaml, lacks: [office.example, legacy.example]}
  - title: The domain is forwarded to its server
    points: 3
    all:
      - resolves: {name: wiki.office.example, to: 192.0.2.90}
      - fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: 'forward[^\n]* __server__'}}}}
  - title: The old name follows the Service
    points: 2
    all:
      - resolves: {name: orders.legacy.example, to: service/orders in __ns__}
      - fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: '__ns__\.svc'}}}}
  - title: terminal uses the DNS of the cluster
    points: 2
    resolves: {from: deployment/terminal in kiosk, name: orders.__ns__, to: service/orders in __ns__}
  - title: Other names still work
    penalty: 4
    all:
      - resolves: {name: [kubernetes.default, example.com]}
      - running: {of: deployment/coredns, namespace: kube-system}
equivalent:
  - answer: without kubectl -n kube-system rollout restart
    because: CoreDNS reloads its Corefile by itself.
hints:
  - "`forward` takes an address, so look up the cluster IP of the server."
  - "`rewrite name OLD NEW` needs the full name of the Service."
  - "`dnsPolicy: Default` means the DNS of the node. The default is `ClusterFirst`."
solution: |
  kubectl -n kube-system get configmap coredns -o yaml > corefile-before.yaml
  kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    office.example:53 {\n        forward . __server__\n    }\n&/' | kubectl replace -f -
  kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        rewrite name orders.legacy.example orders.__ns__.svc.cluster.local/' | kubectl replace -f -
  kubectl -n kube-system rollout restart deployment coredns
  kubectl -n kiosk patch deployment terminal -p '
  spec:
    template:
      spec:
        dnsPolicy: ClusterFirst'
explanation: |
  A server block takes a whole domain elsewhere, and `rewrite` gives one name an alias. Neither helps a Pod that never asks CoreDNS.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
walkthrough:
  - fix: k -n kube-system get configmap coredns -o yaml > corefile-before.yaml
    note: Save the backup first.
  - look: k get svc -A | grep -E 'corp-dns|orders'
    tells: resolver ClusterIP __server__
    note: This is the address to forward to, and `orders` is in `__ns__`.
  - fix: k -n kube-system edit cm coredns
    note: Add a block for the domain, and a rewrite in the main block.
    edit:
      - at: ready
        after: rewrite name orders.legacy.example orders.__ns__.svc.cluster.local
      - at: .:53 {
        before: |
          office.example:53 {
              forward . __server__
          }
  - fix: k -n kube-system rollout restart deploy coredns
    note: A restart is quicker than waiting for the reload.
  - look: k -n kiosk get deploy terminal -o yaml | grep " dnsPolicy"
    tells: "dnsPolicy: Default"
    note: In spite of its name, this is not the default. It means the DNS of the node.
  - fix: k -n kiosk edit deploy terminal
    note: Use the DNS of the cluster.
    edit:
      at:
        - "template:"
        - "dnsPolicy:"
      becomes: "dnsPolicy: ClusterFirst"
  - verify: k -n kiosk rollout status deploy terminal
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k -n kiosk exec deploy/terminal -- getent hosts wiki.office.example orders.legacy.example
    tells: 192.0.2.90
    note: The Pod resolves both names.
right:
  - |
    kubectl -n kube-system get configmap coredns -o yaml > corefile-before.yaml
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    office.example:53 {\n        forward . __server__\n    }\n&/' | kubectl replace -f -
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        rewrite name orders.legacy.example orders.__ns__.svc.cluster.local/' | kubectl replace -f -
    kubectl -n kube-system rollout restart deployment coredns
    kubectl -n kiosk patch deployment terminal -p '
    spec:
      template:
        spec:
          dnsPolicy: null'
wrong:
  - fails: terminal uses the DNS of the cluster
    script: |
      kubectl -n kube-system get configmap coredns -o yaml > corefile-before.yaml
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    office.example:53 {\n        forward . __server__\n    }\n&/' | kubectl replace -f -
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        rewrite name orders.legacy.example orders.__ns__.svc.cluster.local/' | kubectl replace -f -
      kubectl -n kube-system rollout restart deployment coredns
  - fails: The backup holds the old configuration
    script: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    office.example:53 {\n        forward . __server__\n    }\n&/' | kubectl replace -f -
      kubectl -n kube-system get configmap coredns -o yaml > corefile-before.yaml
