title: Limit a workload's outgoing traffic
topic: egress-policies
difficulty: 3
minutes: 8
params:
  namespace: [billing, orders]
task: |
  Create NetworkPolicy `worker-egress` in namespace `__namespace__`. The Pods of Deployment `worker` there may open connections only to:

  - the Pods of `ledger` in namespace `data`, on TCP port 6379;
  - the Pods of `mailer` in their own namespace, on TCP port 80;
  - the cluster's DNS, on port 53 over UDP and TCP.

  Incoming traffic, and all other Pods, must not be affected.
setup: |
  kubectl create namespace __namespace__
  kubectl create namespace data
  kubectl -n __namespace__ create deployment worker --image=busybox:1.36 -- sleep infinity
  kubectl -n __namespace__ create deployment mailer --image=nginx:1.27 --port=80
  kubectl -n __namespace__ expose deployment mailer
  kubectl -n data create deployment ledger --image=redis:7 --port=6379
  kubectl -n data expose deployment ledger
  kubectl -n data create deployment archive --image=redis:7
checks:
  - title: The worker reaches both Services by name, and not the outside
    points: 4
    all:
      - exists: {of: networkpolicy/worker-egress, namespace: __namespace__}
      - connects: {from: deployment/worker in __namespace__, to: ledger.data, port: 6379}
      - connects: {from: deployment/worker in __namespace__, to: [mailer], port: 80}
      - connects: {from: deployment/worker in __namespace__, to: kube-dns.kube-system, port: 53}
      - blocked: {from: deployment/worker in __namespace__, to: 198.51.100.10, port: [80, 443, 6379]}
  - title: No other Pod and no other port is allowed
    points: 3
    reachesOnly:
      pods: deployment/worker in __namespace__
      allow:
        - {peer: app=ledger in data, port: 6379}
        - {peer: app=mailer in __namespace__, port: 80}
        - {peer: anyone, port: [53, 53/UDP]}
  - title: Port 53 is open towards the cluster's DNS only
    points: 1
    all:
      - blocked: {from: deployment/worker in __namespace__, to: [198.51.100.10, unlabelled], port: 53, protocol: UDP}
      - blocked: {from: deployment/worker in __namespace__, to: [198.51.100.10, unlabelled], port: 53}
  - title: Incoming traffic and other Pods are not affected
    penalty: 4
    allowed: {from: deployment/mailer in __namespace__, to: [deployment/worker in __namespace__, deployment/archive in data], port: 80}
hints:
  - Each destination with its port is one rule. Set `policyTypes` yourself.
  - Every namespace has the label `kubernetes.io/metadata.name`. CoreDNS's Pods are in `kube-system`, labelled `k8s-app=kube-dns`.
  - For Pods in another namespace, put `namespaceSelector` and `podSelector` in one entry of `to`, under one dash.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: worker-egress
    namespace: __namespace__
  spec:
    podSelector:
      matchLabels:
        app: worker
    policyTypes:
    - Egress
    egress:
    - to:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: data
        podSelector:
          matchLabels:
            app: ledger
      ports:
      - port: 6379
    - to:
      - podSelector:
          matchLabels:
            app: mailer
      ports:
      - port: 80
    - to:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: kube-system
        podSelector:
          matchLabels:
            k8s-app: kube-dns
      ports:
      - port: 53
        protocol: UDP
      - port: 53
        protocol: TCP
  EOF
explanation: |
  Once egress is limited, name lookups are dropped too unless a rule allows them, and the symptom is "bad address" and not a timeout. Two destinations and two ports in one rule allow all four pairs, so each pair needs a rule of its own. Without `policyTypes`, a policy always counts for ingress as well, and would shut the worker's incoming traffic.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k get pods -A --show-labels | grep -E "worker-.*app=|ledger|mailer|coredns"
    tells: k8s-app=kube-dns
    note: These are the labels to select by, also for the Pods of the DNS.
  - fix: vim policy.yaml
    note: There is no generator for this. Copy the example from "Network Policies" in the documentation. Write one rule for each destination, so that each has only its own port. Both selectors go in one entry.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: worker-egress
          namespace: __namespace__
        spec:
          podSelector:
            matchLabels:
              app: worker
          policyTypes:
          - Egress
          egress:
          - to:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: data
              podSelector:
                matchLabels:
                  app: ledger
            ports:
            - port: 6379
          - to:
            - podSelector:
                matchLabels:
                  app: mailer
            ports:
            - port: 80
          - to:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: kube-system
              podSelector:
                matchLabels:
                  k8s-app: kube-dns
            ports:
            - port: 53
              protocol: UDP
            - port: 53
              protocol: TCP
  - fix: k apply -f policy.yaml
    note: Create it from the file.
  - verify: k -n __namespace__ exec deploy/worker -- nc -zv -w 2 ledger.data 6379
    tells: open
    note: The name resolves and the connection is made, so DNS works too.
  - verify: k -n __namespace__ exec deploy/worker -- nc -zv -w 2 kubernetes.default 443
    tells: timed out
    note: All else is dropped.
right:
  - |
    kubectl label namespace data tier=data
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: worker-egress, namespace: __namespace__}
    spec:
      podSelector: {matchLabels: {app: worker}}
      ingress: [{}]
      egress: [{to: [{namespaceSelector: {matchLabels: {tier: data}}, podSelector: {matchLabels: {app: ledger}}}], ports: [{port: 6379}]}, {to: [{podSelector: {matchLabels: {app: mailer}}}], ports: [{port: 80}]}, {to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}], ports: [{port: 53, protocol: UDP}, {port: 53}]}]
    EOF
wrong:
  - fails: The worker reaches both Services by name, and not the outside
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: worker-egress, namespace: __namespace__}
      spec:
        podSelector: {matchLabels: {app: worker}}
        policyTypes: [Egress]
        egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: data}}, podSelector: {matchLabels: {app: ledger}}}], ports: [{port: 6379}]}, {to: [{podSelector: {matchLabels: {app: mailer}}}], ports: [{port: 80}]}]
      EOF
  - fails: [No other Pod and no other port is allowed, Port 53 is open towards the cluster's DNS only, Incoming traffic and other Pods are not affected]
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: worker-egress, namespace: __namespace__}
      spec:
        podSelector: {matchLabels: {app: worker}}
        egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: data}}, podSelector: {matchLabels: {app: ledger}}}, {podSelector: {matchLabels: {app: mailer}}}], ports: [{port: 6379}, {port: 80}]}, {ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}]
      EOF
