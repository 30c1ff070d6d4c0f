title: Change how one workload finds names
topic: dns
difficulty: 2
minutes: 5
params:
  address: [192.0.2.40, 192.0.2.41]
task: |
  The program in Deployment `legacy` in namespace `attic` has two host names built in. In its Pods, and for no other workload, make them resolve:

  - `db` to Service `db` in namespace `data`;
  - `licence.corp.example` to `__address__`.

  All names of the cluster must go on working there. Create no Service, and leave CoreDNS as it is.
setup: |
  kubectl create namespace attic
  kubectl create namespace data
  kubectl -n data create service clusterip db --tcp=5432
  kubectl -n attic create deployment legacy --image=busybox:1.36 -- sleep infinity
checks:
  - title: The short name finds the Service
    points: 2
    resolves: {from: deployment/legacy in attic, name: db, to: service/db in data}
  - title: The licence server is found
    points: 2
    resolves: {from: deployment/legacy in attic, name: licence.corp.example, to: __address__}
  - title: The cluster's names still work
    penalty: 2
    resolves: {from: deployment/legacy in attic, name: [kubernetes.default, kubernetes.default.svc], to: service/kubernetes}
  - title: There is no new Service, and CoreDNS is unchanged
    penalty: 2
    all:
      - count: {kind: service, namespace: attic, is: 0}
      - unchanged: {of: configmap/coredns, namespace: kube-system, fields: data}
hints:
  - The kubelet writes a Pod's `/etc/resolv.conf` and `/etc/hosts` from its spec.
  - See `dnsConfig` and `hostAliases` in `kubectl explain pod.spec`.
  - Add `data.svc.cluster.local` to `dnsConfig.searches`, and one entry to `hostAliases`.
solution: |
  kubectl -n attic patch deployment legacy -p '
  spec:
    template:
      spec:
        dnsConfig:
          searches: [data.svc.cluster.local]
        hostAliases:
        - {ip: __address__, hostnames: [licence.corp.example]}'
explanation: |
  `dnsConfig` is merged with what `dnsPolicy` gives, so the usual search path stays; with `dnsPolicy: None` you would have to supply all of it. `hostAliases` adds lines to `/etc/hosts`, which programs read and `nslookup` does not, so test that one with `ping` or `getent hosts`.

  Read: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#pod-dns-config
walkthrough:
  - look: k -n attic exec deploy/legacy -- cat /etc/resolv.conf
    tells: search attic.svc.cluster.local
    note: A short name is tried with each of these endings, and none is that of `data`.
  - fix: k -n attic edit deploy legacy
    note: "`dnsConfig` adds a search domain, and `hostAliases` a line in `/etc/hosts`."
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        dnsConfig:
          searches:
          - data.svc.cluster.local
        hostAliases:
        - ip: __address__
          hostnames:
          - licence.corp.example
  - verify: k -n attic get pods
    tells: Running
    keeps:
      pod: ^legacy-\S+
    note: Take the new Pod, since the old one is still stopping.
  - verify: k -n attic exec <pod> -- cat /etc/resolv.conf /etc/hosts
    tells: __address__ licence.corp.example
    note: The Pod has the new search domain, and the fixed name.
right:
  - |
    kubectl -n attic patch deployment legacy -p '{"spec":{"template":{"spec":{"dnsPolicy":"None","dnsConfig":{"nameservers":["10.96.0.10"],"searches":["attic.svc.cluster.local","data.svc.cluster.local","svc.cluster.local","cluster.local"],"options":[{"name":"ndots","value":"5"}]},"hostAliases":[{"ip":"__address__","hostnames":["licence.corp.example"]}]}}}}'
wrong:
  - fails: The cluster's names still work
    script: kubectl -n attic patch deployment legacy -p '{"spec":{"template":{"spec":{"dnsPolicy":"None","dnsConfig":{"nameservers":["10.96.0.10"],"searches":["data.svc.cluster.local"]}}}}}'
  - fails: The short name finds the Service
    script: kubectl -n attic patch deployment legacy -p '{"spec":{"template":{"spec":{"dnsConfig":{"searches":["data"]}}}}}'
