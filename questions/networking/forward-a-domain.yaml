title: Forward a domain to another DNS server
topic: coredns
difficulty: 2
minutes: 5
params:
  zone: [corp.example, plant.example]
  server: [10.96.0.53, 10.96.5.3]
task: |
  The DNS server at `__server__` knows the names of the domain `__zone__`, such as `wiki.__zone__`.

  Configure CoreDNS to forward every query for that domain to it. All other names must resolve as they do now.
setup: |
  kubectl create namespace corp-dns
  kubectl -n corp-dns apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: zone}
  data:
    Corefile: |
      __zone__:53 {
          hosts {
              192.0.2.90 wiki.__zone__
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
checks:
  - title: The domain is forwarded to its server
    points: 3
    all:
      - resolves: {name: wiki.__zone__, to: 192.0.2.90}
      - fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: 'forward[^\n]* __server__'}}}}
  - title: Other names still work
    penalty: 2
    all:
      - resolves: {name: [kubernetes.default, example.com]}
      - running: {of: deployment/coredns, namespace: kube-system}
equivalent:
  - answer: without kubectl -n kube-system rollout restart
    because: CoreDNS reloads its Corefile by itself.
hints:
  - The Corefile is in ConfigMap `coredns` in `kube-system`.
  - Give the domain a server block of its own.
  - The block is `__zone__:53 { forward . __server__ }`, on three lines.
solution: |
  kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    __zone__:53 {\n        forward . __server__\n    }\n&/' | kubectl replace -f -
  kubectl -n kube-system rollout restart deployment coredns
explanation: |
  CoreDNS sends a query to the server block with the longest zone that matches. Changing the `forward` of the main block would send every outside name to that server.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
walkthrough:
  - look: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup wiki.__zone__ __server__
    tells: 192.0.2.90
    note: The server answers when it is asked directly.
  - fix: k -n kube-system edit cm coredns
    note: Add a block beside the main one, as in "Customizing DNS Service".
    edit:
      at: .:53 {
      before: |
        __zone__:53 {
            forward . __server__
        }
  - fix: k -n kube-system rollout restart deploy coredns
    note: CoreDNS would reload by itself within about two minutes. A restart is quicker.
  - verify: k -n kube-system rollout status deploy coredns
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup wiki.__zone__
    tells: 192.0.2.90
    note: Now the DNS of the cluster knows the name.
right:
  - |
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    __zone__:53 {\n        forward . __server__:53\n    }\n&/' | kubectl replace -f -
    kubectl -n kube-system delete pod -l k8s-app=kube-dns
wrong:
  - fails: Other names still work
    script: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's#/etc/resolv.conf#__server__#' | kubectl replace -f -
      kubectl -n kube-system rollout restart deployment coredns
  - fails: The domain is forwarded to its server
    script: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/^    .:53 {/    __zone__:53 {\n        forward . 10.96.0.99\n    }\n&/' | kubectl replace -f -
      kubectl -n kube-system rollout restart deployment coredns
