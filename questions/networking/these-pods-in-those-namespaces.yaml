title: Admit some Pods of some namespaces
topic: policy-selectors
difficulty: 3
minutes: 7
params:
  app: [scraper, prober]
task: |
  Namespace `stock` denies all incoming traffic. Create NetworkPolicy `inventory-clients` there, so that TCP port 80 of the Pods of Deployment `inventory` can be reached by:

  - every Pod in namespace `storefront`;
  - the Pods labelled `app=__app__` in any namespace, present or future, that is labelled `purpose=monitoring`.

  Allow nothing else. Leave the existing policy and the namespaces' labels as they are.
setup: |
  for name in stock storefront metrics uptime; do kubectl create namespace $name; done
  kubectl label namespace metrics uptime purpose=monitoring
  kubectl -n stock create deployment inventory --image=nginx:1.27 --port=80
  kubectl -n stock expose deployment inventory
  kubectl -n metrics run __app__ --image=busybox:1.36 -l app=__app__ -- sleep infinity
  kubectl -n metrics run dashboard --image=busybox:1.36 -l app=dashboard -- sleep infinity
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny, namespace: stock}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
  EOF
checks:
  - title: Both kinds of client get through
    points: 3
    all:
      - exists: {of: networkpolicy/inventory-clients, namespace: stock}
      - connects: {from: [unlabelled in storefront, app=__app__ in metrics, app=__app__ in uptime], to: inventory.stock, port: 80}
      - allowed: {from: app=__app__ in purpose=monitoring, to: deployment/inventory in stock, port: 80}
  - title: Nothing else is allowed
    points: 4
    all:
      - allowed: {from: app=__app__ in metrics, to: deployment/inventory in stock, port: 80}
      - acceptsOnly:
          pods: deployment/inventory in stock
          allow: {peer: [any in storefront, app=__app__ in metrics, app=__app__ in uptime], port: 80}
      - acceptsOnly: {pods: unlabelled in stock}
      - blocked: {from: app=__app__ in purpose=testing, to: deployment/inventory in stock, port: 80}
  - title: The existing policy and the labels are kept
    penalty: 4
    all:
      - unchanged: {of: networkpolicy/default-deny, namespace: stock, fields: spec}
      - unchanged: {of: namespace/storefront, fields: metadata.labels}
      - unchanged: {of: namespace/metrics, fields: metadata.labels}
      - unchanged: {of: namespace/uptime, fields: metadata.labels}
hints:
  - Entries of `from` are alternatives. Within one entry, all selectors must hold.
  - A namespace is selected by name through its label `kubernetes.io/metadata.name`.
  - "Two entries: one with a `namespaceSelector` alone, and one with a `namespaceSelector` and a `podSelector` under the same dash."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: inventory-clients
    namespace: stock
  spec:
    podSelector:
      matchLabels:
        app: inventory
    policyTypes:
    - Ingress
    ingress:
    - from:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: storefront
      - namespaceSelector:
          matchLabels:
            purpose: monitoring
        podSelector:
          matchLabels:
            app: __app__
      ports:
      - port: 80
  EOF
explanation: |
  One dash decides between "and" and "or". With a dash before `podSelector`, the policy would admit every Pod of the monitoring namespaces, and also Pods labelled `app=__app__` in `stock` itself. `kubectl describe` shows the difference: each `From:` is one alternative.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/#behavior-of-to-and-from-selectors
walkthrough:
  - look: k get ns storefront metrics --show-labels
    tells: kubernetes.io/metadata.name=storefront
    note: Every namespace has its name as this label, so none needs to be added.
  - fix: vim policy.yaml
    note: There is no generator for this. Copy the example from "Network Policies" in the documentation. Write two entries under `from`. In the second, both selectors share one dash, so both must hold.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: inventory-clients
          namespace: stock
        spec:
          podSelector:
            matchLabels:
              app: inventory
          policyTypes:
          - Ingress
          ingress:
          - from:
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: storefront
            - namespaceSelector:
                matchLabels:
                  purpose: monitoring
              podSelector:
                matchLabels:
                  app: __app__
            ports:
            - port: 80
  - fix: k apply -f policy.yaml
    note: Create it from the file.
  - verify: k -n metrics exec __app__ -- wget -qO- -T 2 inventory.stock
    tells: Welcome to nginx
    note: The Pod with the label gets through.
  - verify: k -n metrics exec dashboard -- wget -qO- -T 2 inventory.stock
    tells: timed out
    note: Its neighbour does not.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: inventory-clients, namespace: stock}
    spec:
      podSelector: {matchLabels: {app: inventory}}
      ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: storefront}}, podSelector: {}}], ports: [{port: 80}]}, {from: [{namespaceSelector: {matchExpressions: [{key: purpose, operator: In, values: [monitoring]}]}, podSelector: {matchLabels: {app: __app__}}}], ports: [{port: 80}]}]
    EOF
wrong:
  - fails: Nothing else is allowed
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: inventory-clients, namespace: stock}
      spec:
        podSelector: {matchLabels: {app: inventory}}
        ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: storefront}}}, {namespaceSelector: {matchLabels: {purpose: monitoring}}}, {podSelector: {matchLabels: {app: __app__}}}], ports: [{port: 80}]}]
      EOF
  - fails: Both kinds of client get through
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: inventory-clients, namespace: stock}
      spec:
        podSelector: {matchLabels: {app: inventory}}
        ingress: [{from: [{namespaceSelector: {matchLabels: {name: storefront}}}, {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: metrics}}, podSelector: {matchLabels: {app: __app__}}}], ports: [{port: 80}]}]
      EOF
  - fails: Both kinds of client get through
    script: |
      kubectl -n stock apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: inventory-clients}
      spec:
        podSelector: {matchLabels: {app: inventory}}
        ingress:
        - ports: [{port: 80}]
          from:
          - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: storefront}}
          - namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [metrics, uptime]}]}
            podSelector: {matchLabels: {app: __app__}}
      EOF
