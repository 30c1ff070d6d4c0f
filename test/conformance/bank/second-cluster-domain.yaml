only cause:
  differs: the real cluster has an older CoreDNS, whose Corefile has no cache block
  digest: 277834212
  setUp:
    namespace shop: Active
    ready endpoints shop/till: none
    traffic shop/till:80: refused
    file /home/student/coredns-backup.yaml: no file
  solution:
    namespace shop: Active
    ready endpoints shop/till: none
    traffic shop/till:80: refused
    file /home/student/coredns-backup.yaml: |-
      apiVersion: v1
      data:
        Corefile: |
          .:53 {
              errors
              health {
                 lameduck 5s
              }
              ready
              kubernetes cluster.local in-addr.arpa ip6.arpa {
                 pods insecure
                 fallthrough in-addr.arpa ip6.arpa
                 ttl 30
              }
              prometheus :9153
              forward . /etc/resolv.conf {
                 max_concurrent 1000
              }
              loop
              reload
              loadbalance
          }
      kind: ConfigMap
      metadata:
        creationTimestamp: "…"
        name: coredns
        namespace: kube-system
        resourceVersion: "…"
        uid: …
