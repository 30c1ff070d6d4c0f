title: Close a namespace to incoming traffic
topic: ingress-policies
difficulty: 1
minutes: 3
params:
  namespace: [vault, payroll]
task: |
  Create NetworkPolicy `deny-incoming` in namespace `__namespace__`, so that no Pod there, present or future, accepts a connection from another Pod or from outside the cluster. Their outgoing traffic must stay free.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment keeper --image=nginx:1.27
checks:
  - title: No Pod there accepts a connection
    points: 3
    all:
      - exists: {of: networkpolicy/deny-incoming, namespace: __namespace__}
      - acceptsOnly: {pods: deployment/keeper in __namespace__}
      - acceptsOnly: {pods: unlabelled in __namespace__}
  - title: Outgoing traffic is free
    penalty: 2
    all:
      - allowed: {from: deployment/keeper in __namespace__, to: [unlabelled, 198.51.100.10], port: [80, 443, 5432]}
      - allowed: {from: unlabelled in __namespace__, to: [unlabelled, 198.51.100.10], port: 53, protocol: UDP}
hints:
  - A Pod is isolated as soon as some policy selects it. What the policy does not allow is dropped.
  - An empty `podSelector` selects every Pod of the namespace.
  - "`spec: {podSelector: {}, policyTypes: [Ingress]}`, with no rules."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: deny-incoming
    namespace: __namespace__
  spec:
    podSelector: {}
    policyTypes:
    - Ingress
  EOF
explanation: |
  The policy selects every Pod for ingress, and allows nothing. Mind the difference between no rules and one empty rule: `ingress: [{}]` allows everything. Listing `Egress` as well would cut the Pods off, DNS included.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/#default-deny-all-ingress-traffic
walkthrough:
  - look: k -n __namespace__ get pods -o wide
    tells: keeper
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: Note the address of a Pod, to try it afterwards.
  - fix: vim policy.yaml
    note: There is no generator for this. Copy the example from "Network Policies" in the documentation. It is under "Default deny all ingress traffic". An empty selector takes every Pod, and no rule allows anything.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: deny-incoming
          namespace: __namespace__
        spec:
          podSelector: {}
          policyTypes:
          - Ingress
  - fix: k apply -f policy.yaml
    note: Create it from the file.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- wget -qO- -T 2 <ip>
    tells: timed out
    note: Another Pod no longer gets through.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: deny-incoming, namespace: __namespace__}
    spec:
      podSelector: {}
      ingress: []
      egress: [{}]
    EOF
wrong:
  - fails: No Pod there accepts a connection
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: deny-incoming, namespace: __namespace__}
      spec:
        podSelector: {}
        ingress: [{from: [{podSelector: {}}]}]
      EOF
  - fails: Outgoing traffic is free
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: deny-incoming, namespace: __namespace__}
      spec:
        podSelector: {}
        policyTypes: [Ingress, Egress]
      EOF
