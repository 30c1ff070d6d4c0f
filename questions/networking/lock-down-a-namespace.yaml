title: Lock down a namespace that is in use
topic: policy-selectors
hard: true
difficulty: 3
minutes: 10
params:
  ops: [upkeep, backups]
  loose: [metrics-scrape, health-checks]
task: |
  Namespace `orders` has a default-deny policy, yet every Pod of the cluster can reach its database.

  1. Delete the NetworkPolicy that causes this. Keep the other policies as they are.
  2. Create NetworkPolicy `db-clients`. The Pods of Deployment `db` accept TCP port `6379` from the Pods of Deployment `api`, and from the Pods of Deployment `dump` in namespace `__ops__`.
  3. Create NetworkPolicy `api-clients`. The Pods of `api` accept the traffic of Service `api` from every Pod in any namespace, present or future, with the label `exposure=public`.

  No other incoming traffic may reach `db` or `api`. Do not change any labels.
setup: |
  kubectl create namespace orders
  kubectl create namespace __ops__
  kubectl create namespace storefront
  kubectl label namespace storefront exposure=public
  kubectl -n orders apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: db}
  spec:
    replicas: 1
    selector: {matchLabels: {app: orders, tier: data}}
    template:
      metadata: {labels: {app: orders, tier: data}}
      spec:
        containers:
        - name: main
          image: redis:7
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api}
  spec:
    replicas: 1
    selector: {matchLabels: {app: orders, tier: api}}
    template:
      metadata: {labels: {app: orders, tier: api}}
      spec:
        containers:
        - name: main
          image: hashicorp/http-echo:1.0
          args: [-text=api]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: docs}
  spec:
    replicas: 1
    selector: {matchLabels: {app: orders, tier: docs}}
    template:
      metadata: {labels: {app: orders, tier: docs}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: docs-open}
  spec:
    podSelector: {matchLabels: {tier: docs}}
    ingress: [{}]
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: __loose__}
  spec:
    podSelector: {matchLabels: {app: orders}}
    ingress:
    - from:
      - namespaceSelector: {}
      - podSelector: {matchLabels: {app: prober}}
  EOF
  kubectl -n orders expose deployment api --port=80 --target-port=5678
  kubectl -n orders expose deployment db --port=6379
  kubectl -n __ops__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: dump}
  spec:
    replicas: 1
    selector: {matchLabels: {job: dump}}
    template:
      metadata: {labels: {job: dump}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: report}
  spec:
    replicas: 1
    selector: {matchLabels: {job: report}}
    template:
      metadata: {labels: {job: report}}
      spec:
        containers:
        - name: main
          image: nginx:1.27
  EOF
  kubectl -n storefront create deployment site --image=nginx:1.27
checks:
  - title: The policy that allowed everything is gone
    points: 2
    absent: {of: networkpolicy/__loose__, namespace: orders}
  - title: The database accepts its two clients, and no others
    points: 3
    all:
      - exists: {of: networkpolicy/db-clients, namespace: orders}
      - connects: {from: [deployment/api in orders, deployment/dump in __ops__], to: db.orders, port: 6379}
      - acceptsOnly: {pods: deployment/db in orders, allow: {peer: [tier=api in orders, job=dump in __ops__], port: 6379}}
  - title: The API accepts the public namespaces, and no others
    points: 3
    all:
      - exists: {of: networkpolicy/api-clients, namespace: orders}
      - connects: {from: deployment/site in storefront, to: api.orders, port: 80}
      - allowed: {from: unlabelled in exposure=public, to: deployment/api in orders, port: 5678}
      - acceptsOnly: {pods: deployment/api in orders, allow: {peer: any in storefront, port: 5678}}
  - title: The other policies and the labels are kept
    penalty: 4
    all:
      - unchanged: {of: networkpolicy/default-deny, namespace: orders, fields: spec}
      - unchanged: {of: networkpolicy/docs-open, namespace: orders, fields: spec}
      - unchanged: {of: namespace/__ops__, fields: metadata.labels}
      - unchanged: {of: deployment/dump, namespace: __ops__, fields: spec.template.metadata.labels}
hints:
  - Policies add up, so one loose policy undoes a default deny.
  - Look at the real labels of the Pods. All of them in `orders` share `app=orders`.
  - A policy sees the port of the Pod, not that of the Service.
solution: |
  kubectl -n orders apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: db-clients}
  spec:
    podSelector: {matchLabels: {tier: data}}
    policyTypes: [Ingress]
    ingress:
    - from:
      - podSelector: {matchLabels: {tier: api}}
      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ops__}}
        podSelector: {matchLabels: {job: dump}}
      ports: [{port: 6379}]
  EOF
  kubectl -n orders apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: api-clients}
  spec:
    podSelector: {matchLabels: {tier: api}}
    policyTypes: [Ingress]
    ingress:
    - from:
      - namespaceSelector: {matchLabels: {exposure: public}}
      ports: [{port: 5678}]
  EOF
  kubectl -n orders delete networkpolicy __loose__
explanation: |
  The loose policy had two entries under `from`, and the first admitted every namespace. A policy is applied after a Service has changed the port, so it must name the target port.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k config set-context --current --namespace orders
    note: All the work is in one namespace, so set it once.
  - look: k describe netpol __loose__ docs-open | grep -E "^Name|Selector"
    tells: "NamespaceSelector: <none>"
    note: This entry stands alone and selects every namespace. `docs-open` covers only the docs.
  - fix: k delete netpol __loose__
    note: Remove it.
  - look: k get pods -A --show-labels | grep -E '^(orders|__ops__)'
    tells: job=dump
    note: Use `tier` in `orders`, and `job` for the dump.
  - look: k describe svc api | grep Port
    tells: "TargetPort: 5678"
    note: The policy must name this port, not 80.
  - fix: vim policies.yaml
    note: Copy the example from "Network Policies" in the documentation. For `dump`, both selectors share one dash.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: db-clients
        spec:
          podSelector:
            matchLabels:
              tier: data
          policyTypes:
          - Ingress
          ingress:
          - from:
            - podSelector:
                matchLabels:
                  tier: api
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: __ops__
              podSelector:
                matchLabels:
                  job: dump
            ports:
            - port: 6379
        ---
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: api-clients
        spec:
          podSelector:
            matchLabels:
              tier: api
          policyTypes:
          - Ingress
          ingress:
          - from:
            - namespaceSelector:
                matchLabels:
                  exposure: public
            ports:
            - port: 5678
  - fix: k apply -f policies.yaml
    note: Create both.
  - verify: k -n storefront exec deploy/site -- curl -s -m 2 api.orders
    tells: api
    note: The public namespace gets through.
  - verify: k -n __ops__ exec deploy/report -- curl -sS -m 2 api.orders
    tells: timed out
    note: Another does not.
right:
  - |
    kubectl -n orders delete networkpolicy __loose__
    kubectl -n orders apply -f - <<'EOF'
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: db-clients}
    spec:
      podSelector: {matchLabels: {tier: data}}
      policyTypes: [Ingress]
      ingress:
      - from:
        - podSelector: {matchLabels: {app: orders, tier: api}}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ops__}}
          podSelector: {matchLabels: {job: dump}}
        ports: [{port: 6379}]
    EOF
    kubectl -n orders apply -f - <<'EOF'
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: api-clients}
    spec:
      podSelector: {matchLabels: {tier: api}}
      policyTypes: [Ingress]
      ingress:
      - from:
        - namespaceSelector: {matchLabels: {exposure: public}}
        ports: [{port: 5678}]
    EOF
wrong:
  - fails: The API accepts the public namespaces, and no others
    script: |
      kubectl -n orders apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: db-clients}
      spec:
        podSelector: {matchLabels: {tier: data}}
        policyTypes: [Ingress]
        ingress:
        - from:
          - podSelector: {matchLabels: {tier: api}}
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ops__}}
            podSelector: {matchLabels: {job: dump}}
          ports: [{port: 6379}]
      EOF
      kubectl -n orders apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: api-clients}
      spec:
        podSelector: {matchLabels: {tier: api}}
        policyTypes: [Ingress]
        ingress:
        - from:
          - namespaceSelector: {matchLabels: {exposure: public}}
          ports: [{port: 80}]
      EOF
      kubectl -n orders delete networkpolicy __loose__
  - fails: The database accepts its two clients, and no others
    script: |
      kubectl -n orders apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: db-clients}
      spec:
        podSelector: {matchLabels: {tier: data}}
        policyTypes: [Ingress]
        ingress:
        - from:
          - podSelector: {matchLabels: {tier: api}}
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __ops__}}
          - podSelector: {matchLabels: {job: dump}}
          ports: [{port: 6379}]
      EOF
      kubectl -n orders delete networkpolicy __loose__
