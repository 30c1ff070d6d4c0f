title: Allow an application only what it needs
topic: egress-policies
hard: true
difficulty: 3
minutes: 10
params:
  ns: [market, pricing]
  bank: [198.51.100.40, 198.51.100.77]
task: |
  The Pods of Deployment `billing` in namespace `finance` have the addresses of their two dependencies in their environment.

  1. Create NetworkPolicy `billing-egress` in `finance`. These Pods may connect only to those two dependencies, each on its own port, and to the DNS of the cluster over UDP and TCP. Other Pods must not be affected.
  2. The dependency inside the cluster does not accept connections from `billing` yet. Allow exactly that, without changing or deleting an existing policy.
setup: |
  kubectl create namespace finance
  kubectl create namespace __ns__
  for app in rates:80 history:80; do
    kubectl -n __ns__ create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n __ns__ expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
  EOF
  kubectl -n finance create configmap billing --from-literal=RATES_URL=http://history.__ns__ --from-literal=BANK_URL=https://198.51.100.10
  kubectl -n finance create configmap billing-v2 --from-literal=RATES_URL=http://rates.__ns__ --from-literal=BANK_URL=https://__bank__
  kubectl -n finance create deployment mailer --image=nginx:1.27
  kubectl -n finance apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: billing}
  spec:
    replicas: 1
    selector: {matchLabels: {app: billing}}
    template:
      metadata: {labels: {app: billing}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          envFrom: [{configMapRef: {name: billing-v2}}]
  EOF
checks:
  - title: billing may reach the bank and DNS, and not the rest of the world
    points: 3
    all:
      - exists: {of: networkpolicy/billing-egress, namespace: finance}
      - blocked: {from: deployment/billing in finance, to: 203.0.113.9, port: 443}
      - allowed: {from: deployment/billing in finance, to: __bank__, port: 443}
      - allowed: {from: deployment/billing in finance, to: deployment/coredns in kube-system, port: 53, protocol: UDP}
      - allowed: {from: deployment/billing in finance, to: deployment/coredns in kube-system, port: 53}
  - title: billing may reach nothing else
    points: 2
    all:
      - exists: {of: networkpolicy/billing-egress, namespace: finance}
      - reachesOnly:
          pods: deployment/billing in finance
          allow:
            - {peer: app=rates in __ns__, port: 5678}
            - {peer: __bank__/32, port: 443}
            - {peer: any in kube-system, port: [53, 53/UDP]}
  - title: rates accepts billing, and nobody else
    points: 3
    all:
      - allowed: {from: deployment/billing in finance, to: deployment/rates in __ns__, port: 5678}
      - acceptsOnly: {pods: deployment/rates in __ns__, allow: {peer: app=billing in finance, port: 5678}}
      - acceptsOnly: {pods: deployment/history in __ns__}
  - title: Other Pods and the existing policy are not affected
    penalty: 4
    all:
      - allowed: {from: deployment/mailer in finance, to: [203.0.113.9, deployment/billing in finance], port: 80}
      - unchanged: {of: networkpolicy/default-deny, namespace: __ns__, fields: spec}
hints:
  - Ask the running container for its environment. There are two ConfigMaps.
  - A connection needs egress at one end and ingress at the other. Both see the port of the Pod.
  - Give each destination a rule of its own, since the ports of a rule apply to all its peers.
solution: |
  kubectl -n finance apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: billing-egress}
  spec:
    podSelector: {matchLabels: {app: billing}}
    policyTypes: [Egress]
    egress:
    - to:
      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ns__}}
        podSelector: {matchLabels: {app: rates}}
      ports: [{port: 5678}]
    - to:
      - ipBlock: {cidr: __bank__/32}
      ports: [{port: 443}]
    - to:
      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
        podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
  EOF
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: from-billing}
  spec:
    podSelector: {matchLabels: {app: rates}}
    ingress:
    - from:
      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: finance}}
        podSelector: {matchLabels: {app: billing}}
      ports: [{port: 5678}]
  EOF
explanation: |
  Once a Pod is selected for egress, everything that is not listed is dropped, name lookups included. A Service changes the port before a policy sees the packet.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k -n finance exec deploy/billing -- env | grep URL
    tells: BANK_URL=https://__bank__
    note: One dependency is an address on port 443, and the other is the Service `rates`.
  - look: k -n __ns__ describe svc rates | grep -E "Selector|Port"
    tells: "TargetPort: 5678"
    note: The policies need this label and this port.
  - fix: vim egress.yaml
    note: Copy the example from "Network Policies" in the documentation. Write one rule for each destination.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: billing-egress
        spec:
          podSelector:
            matchLabels:
              app: billing
          policyTypes:
          - Egress
          egress:
          - to:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: __ns__
              podSelector:
                matchLabels:
                  app: rates
            ports:
            - port: 5678
          - to:
            - ipBlock:
                cidr: __bank__/32
            ports:
            - port: 443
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
  - fix: k -n finance apply -f egress.yaml
    note: Create it from the file.
  - fix: vim ingress.yaml
    note: The other end needs a policy too. Both selectors share one dash.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: from-billing
        spec:
          podSelector:
            matchLabels:
              app: rates
          ingress:
          - from:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: finance
              podSelector:
                matchLabels:
                  app: billing
            ports:
            - port: 5678
  - fix: k -n __ns__ apply -f ingress.yaml
    note: Create it from the file.
  - verify: k -n finance exec deploy/billing -- curl -s -m 2 rates.__ns__
    tells: rates
    note: The name resolves, and both ends let the request through.
right:
  - |
    kubectl -n __ns__ apply -f - <<'EOF'
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: from-billing}
    spec:
      podSelector: {matchLabels: {app: rates}}
      ingress:
      - from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: finance}}
          podSelector: {matchLabels: {app: billing}}
        ports: [{port: 5678}]
    EOF
    kubectl -n finance apply -f - <<'EOF'
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: billing-egress}
    spec:
      podSelector: {matchLabels: {app: billing}}
      policyTypes: [Egress]
      egress:
      - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ns__}}
          podSelector: {matchLabels: {app: rates}}
        ports: [{port: 5678}]
      - to:
        - ipBlock: {cidr: __bank__/32}
        ports: [{port: 443}]
      - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
        ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    EOF
wrong:
  - fails: rates accepts billing, and nobody else
    script: |
      kubectl -n finance apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: billing-egress}
      spec:
        podSelector: {matchLabels: {app: billing}}
        policyTypes: [Egress]
        egress:
        - to:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ns__}}
            podSelector: {matchLabels: {app: rates}}
          ports: [{port: 5678}]
        - to:
          - ipBlock: {cidr: __bank__/32}
          ports: [{port: 443}]
        - to:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
            podSelector: {matchLabels: {k8s-app: kube-dns}}
          ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      EOF
  - fails: billing may reach the bank and DNS, and not the rest of the world
    script: |
      kubectl -n finance apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: billing-egress}
      spec:
        podSelector: {matchLabels: {app: billing}}
        policyTypes: [Egress]
        egress:
        - to:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ns__}}
            podSelector: {matchLabels: {app: rates}}
          ports: [{port: 5678}]
        - to:
          - ipBlock: {cidr: 198.51.100.10/32}
          ports: [{port: 443}]
        - to:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
            podSelector: {matchLabels: {k8s-app: kube-dns}}
          ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      EOF
      kubectl -n __ns__ apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: from-billing}
      spec:
        podSelector: {matchLabels: {app: rates}}
        ingress:
        - from:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: finance}}
            podSelector: {matchLabels: {app: billing}}
          ports: [{port: 5678}]
      EOF
