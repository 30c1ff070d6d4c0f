title: Name resolution is broken after a migration
topic: dns-faults
hard: true
difficulty: 3
minutes: 10
grace: 150
params:
  team:
    - {open: billing, locked: payroll}
    - {open: claims, locked: audit}
task: |
  A database was moved into the cluster, and name resolution has been broken since. Fix every cause, so that all of the following is true.

  1. Pods can resolve the names of Services. You can test from Pod `client` in namespace `__team.open__`.
  2. `db.__team.open__.svc.cluster.local` resolves to the cluster IP of that Service.
  3. The Pods in namespace `__team.locked__` can query the cluster's DNS over UDP and TCP. They must remain unable to open any other connection.

  The name `files.corp.example` is configured in the cluster's DNS, and must keep its address. Do not change or delete the existing NetworkPolicy.
setup: |
  kubectl create namespace __team.open__
  kubectl create namespace __team.locked__
  kubectl -n __team.open__ create deployment db --image=redis:7 --port=6379
  kubectl -n __team.open__ expose deployment db
  kubectl -n __team.open__ run client --image=busybox:1.36 -- sleep infinity
  kubectl -n __team.locked__ run batch --image=busybox:1.36 -- sleep infinity
  kubectl -n __team.locked__ apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: deny-egress}
  spec: {podSelector: {}, policyTypes: [Egress]}
  EOF
  kubectl -n kube-system get configmap coredns -o yaml | sed 's/^\( *\)ready$/&\n\1hosts {\n\1   192.0.2.80 files.corp.example\n\1   192.0.2.81 db.__team.open__.svc.cluster.local\n\1   fallthrough\n\1}/' | kubectl replace -f -
  kubectl -n kube-system rollout restart deployment coredns
  kubectl -n kube-system get service kube-dns -o yaml | sed 's/targetPort: 53$/targetPort: 5353/' | kubectl replace -f -
checks:
  - title: Pods resolve the names of Services
    points: 3
    resolves: {from: unlabelled in __team.open__, name: kubernetes.default, to: service/kubernetes}
  - title: The database's name leads to its Service
    points: 2
    any:
      - resolves: {from: unlabelled in __team.open__, name: db.__team.open__.svc.cluster.local, to: service/db in __team.open__}
      # This part stands alone, also while no query reaches CoreDNS.
      - fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: fallthrough, $not: {$matches: 'db\.__team.open__'}}}}}
  - title: The Pods of __team.locked__ may query the cluster's DNS
    points: 3
    all:
      - allowed: {from: [pod/batch in __team.locked__, unlabelled in __team.locked__], to: deployment/coredns in kube-system, port: 53, protocol: UDP}
      - allowed: {from: [pod/batch in __team.locked__, unlabelled in __team.locked__], to: deployment/coredns in kube-system, port: 53}
  - title: They can open no other connection, and the policy is kept
    penalty: 4
    all:
      - unchanged: {of: networkpolicy/deny-egress, namespace: __team.locked__}
      - reachesOnly: {pods: pod/batch in __team.locked__, allow: {peer: any in kube-system, port: [53, 53/UDP]}}
  - title: files.corp.example keeps its address
    penalty: 4
    fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: '\n\s*192\.0\.2\.80\s+files\.corp\.example'}}}}
hints:
  - Follow a query from the Pod through Service `kube-dns` to CoreDNS. The Pods of CoreDNS are healthy.
  - Compare the Service's target ports with the port in the Corefile. Then read the rest of the Corefile.
  - Policies add up, so a second NetworkPolicy can allow port 53 to the Pods labelled `k8s-app=kube-dns` in `kube-system`.
solution: |
  kubectl -n kube-system get service kube-dns -o yaml | sed 's/targetPort: 5353/targetPort: 53/' | kubectl replace -f -
  kubectl -n kube-system get configmap coredns -o yaml | sed '/192.0.2.81/d' | kubectl replace -f -
  kubectl -n __team.locked__ apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: allow-dns}
  spec:
    podSelector: {}
    policyTypes: [Egress]
    egress:
    - to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}, podSelector: {matchLabels: {k8s-app: kube-dns}}}]
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
  EOF
explanation: |
  Service `kube-dns` forwarded to port 5353, where CoreDNS does not listen. A `hosts` entry still had the database's old address, and that plugin answers before `kubernetes` does. A policy that denies all egress also denies DNS; allowing port 53 to every destination would open more than the cluster's DNS.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
walkthrough:
  - look: k config set-context --current --namespace kube-system
    note: Several commands follow in this namespace, so set it once.
  - look: k describe svc kube-dns
    tells: "TargetPort: 5353/UDP"
    note: Every query goes through this Service. It has endpoints, but on port 5353.
  - look: k describe cm coredns | grep -A10 :53
    tells: 192.0.2.81 db.__team.open__
    note: CoreDNS listens on port 53. It also has a fixed address for the database's name.
  - fix: k edit svc kube-dns
    note: Correct the target port for both UDP and TCP.
    edit:
      - replace: "targetPort: 5353"
        with: "targetPort: 53"
      - replace: "targetPort: 5353"
        with: "targetPort: 53"
  - fix: k edit cm coredns
    note: Remove only the database's line. The other name must stay.
    edit: {at: 192.0.2.81, remove: true}
  - fix: k rollout restart deploy coredns && k rollout status deploy coredns
    note: CoreDNS would reload the file by itself, but that can take two minutes.
  - look: k -n __team.locked__ describe netpol
    tells: Selected pods are isolated for egress
    note: This policy denies all egress, including DNS.
  - fix: vim dns.yaml
    note: Start from the example on the page "Network Policies". Both selectors are in one list item, so both must match.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: allow-dns
          namespace: __team.locked__
        spec:
          podSelector: {}
          policyTypes:
          - Egress
          egress:
          - to:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: kube-system
              podSelector:
                matchLabels:
                  k8s-app: kube-dns
            ports:
            - protocol: UDP
              port: 53
            - protocol: TCP
              port: 53
  - fix: k apply -f dns.yaml
    note: Policies add up, so the existing one can stay as it is.
  - verify: k -n __team.locked__ exec batch -- nslookup db.__team.open__.svc.cluster.local
    tells: "Address: 10."
    note: "One query tests all three fixes: it leaves the namespace, reaches CoreDNS, and gets a cluster IP."
right:
  - |
    kubectl -n kube-system get service kube-dns -o yaml | sed 's/targetPort: 5353/targetPort: 53/' | kubectl replace -f -
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/192.0.2.81/# &/' | kubectl replace -f -
    kubectl -n kube-system rollout restart deployment coredns
    kubectl -n __team.locked__ create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"dns"},"spec":{"podSelector":{},"policyTypes":["Egress"],"egress":[{"to":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"kube-system"}}}],"ports":[{"port":53},{"port":53,"protocol":"UDP"}]}]}}'
wrong:
  - fails: ["They can open no other connection, and the policy is kept", The database's name leads to its Service]
    script: |
      kubectl -n kube-system get service kube-dns -o yaml | sed 's/targetPort: 5353/targetPort: 53/' | kubectl replace -f -
      kubectl -n __team.locked__ delete networkpolicy deny-egress
  - fails: files.corp.example keeps its address
    script: kubectl -n kube-system get configmap coredns -o yaml | sed '/192.0.2.8/d' | kubectl replace -f -
