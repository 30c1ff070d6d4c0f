title: Choose the tightest policy that works
topic: policy-selectors
difficulty: 2
minutes: 5
params:
  files:
    - {right: c, wide: a, either: d, closed: b}
    - {right: a, wide: d, either: b, closed: c}
    - {right: d, wide: b, either: c, closed: a}
task: |
  The Pods of Deployment `checkout` in namespace `shop` must reach those of `payments` in namespace `bank`, where all incoming traffic is denied.

  `/home/student/policies` holds four NetworkPolicies. Apply, unchanged, the one that allows this and as little else as possible. Apply no other, and leave the existing policy in place.
setup: |
  kubectl create namespace shop
  kubectl create namespace bank
  kubectl -n shop create deployment checkout --image=busybox:1.36 -- sleep infinity
  kubectl -n bank create deployment payments --image=nginx:1.27 --port=80
  kubectl -n bank expose deployment payments
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny, namespace: bank}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
  EOF
  mkdir policies
  cat > policies/__files.right__.yaml <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: policy-__files.right__
    namespace: bank
  spec:
    podSelector:
      matchLabels:
        app: payments
    ingress:
    - from:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: shop
        podSelector:
          matchLabels:
            app: checkout
      ports:
      - port: 80
  EOF
  cat > policies/__files.wide__.yaml <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: policy-__files.wide__
    namespace: bank
  spec:
    podSelector: {}
    ingress:
    - from:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: shop
        podSelector:
          matchLabels:
            app: checkout
      ports:
      - port: 80
  EOF
  cat > policies/__files.either__.yaml <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: policy-__files.either__
    namespace: bank
  spec:
    podSelector:
      matchLabels:
        app: payments
    ingress:
    - from:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: shop
      - podSelector:
          matchLabels:
            app: checkout
      ports:
      - port: 80
  EOF
  cat > policies/__files.closed__.yaml <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: policy-__files.closed__
    namespace: bank
  spec:
    podSelector:
      matchLabels:
        app: payments
    ingress:
    - from:
      - podSelector:
          matchLabels:
            app: checkout
      ports:
      - port: 80
  EOF
checks:
  - title: Checkout reaches payments
    points: 1
    connects: {from: deployment/checkout in shop, to: payments.bank, port: 80}
  - title: Only the tightest policy is applied
    points: 3
    all:
      - exists: {of: networkpolicy/policy-__files.right__, namespace: bank}
      - count: {kind: networkpolicy, namespace: bank, is: 2}
      - acceptsOnly: {pods: deployment/payments in bank, allow: {peer: app=checkout in shop, port: 80}}
      - acceptsOnly: {pods: unlabelled in bank}
  - title: The existing policy is kept
    penalty: 2
    unchanged: {of: networkpolicy/default-deny, namespace: bank, fields: spec}
hints:
  - For each file, ask which Pods it selects, and whom it admits.
  - A `podSelector` alone in `from` means the policy's own namespace. Count the dashes under `from`.
  - You want the one that selects only `app=payments`, and has both selectors in a single entry.
solution: |
  kubectl apply -f policies/__files.right__.yaml
explanation: |
  `__files.wide__.yaml` opens every Pod of `bank`. `__files.either__.yaml` has two entries, so it admits all of `shop`. `__files.closed__.yaml` looks tightest, but admits only Pods of `bank` itself. Policies add up, so the default deny takes nothing from the one that you apply.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/#behavior-of-to-and-from-selectors
walkthrough:
  - look: "grep 'podSelector: {}' policies/*"
    tells: __files.wide__.yaml
    note: This one opens every Pod of `bank`, which is too much.
  - look: grep -L namespaceSelector policies/*
    tells: __files.closed__.yaml
    note: Without a `namespaceSelector`, this one admits only Pods of `bank` itself.
  - look: grep -A4 -e '- namespaceSelector' policies/*
    tells: __files.either__.yaml- - podSelector
    note: The second dash makes two peers, "or" in place of "and", so all of `shop` gets in. One file is left.
  - fix: k apply -f policies/__files.right__.yaml
    note: It has both selectors in one entry, and applies only to `payments`.
  - verify: k -n shop exec deploy/checkout -- wget -qO- -T 2 payments.bank
    tells: Welcome to nginx
    note: "`checkout` gets through."
right:
  - |
    kubectl create -f policies
    kubectl -n bank delete networkpolicy policy-__files.wide__ policy-__files.either__ policy-__files.closed__
wrong:
  - fails: Only the tightest policy is applied
    script: kubectl apply -f policies/__files.either__.yaml
  - fails: Checkout reaches payments
    script: kubectl apply -f policies/__files.closed__.yaml
