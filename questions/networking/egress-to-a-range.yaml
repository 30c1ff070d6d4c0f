title: Allow a range of addresses, but one
topic: egress-policies
difficulty: 2
minutes: 5
params:
  barred: [198.51.100.20, 198.51.100.77]
task: |
  Create NetworkPolicy `partner-egress` in namespace `exports`. The Pods of Deployment `uploader` may send traffic only to the addresses in `198.51.100.0/24`, except `__barred__`, and only to the TCP ports from 8000 to 8100. They use no names, so they need no DNS.

  Their incoming traffic, and all other Pods, must not be affected.
setup: |
  kubectl create namespace exports
  kubectl -n exports create deployment uploader --image=busybox:1.36 -- sleep infinity
checks:
  - title: The range and its ports are allowed, and other ports are not
    points: 2
    all:
      - exists: {of: networkpolicy/partner-egress, namespace: exports}
      - allowed: {from: deployment/uploader in exports, to: [198.51.100.1, 198.51.100.21, 198.51.100.76, 198.51.100.254], port: [8000, 8050, 8100]}
      - blocked: {from: deployment/uploader in exports, to: 198.51.100.1, port: [80, 7999, 8101]}
  - title: Nothing else is allowed
    points: 2
    all:
      - blocked: {from: deployment/uploader in exports, to: __barred__, port: [8000, 8100]}
      - reachesOnly: {pods: deployment/uploader in exports, allow: {peer: 198.51.100.0/24, port: 8000-8100}}
  - title: Incoming traffic and other Pods are not affected
    penalty: 2
    all:
      - allowed: {from: unlabelled, to: deployment/uploader in exports, port: 80}
      - allowed: {from: unlabelled in exports, to: unlabelled, port: 80}
hints:
  - Addresses outside the cluster are matched by an `ipBlock`.
  - "`except` takes ranges: one address is a `/32`. A range of ports is `port` with `endPort`."
  - "One rule: `to: [{ipBlock: {cidr: ..., except: [__barred__/32]}}]` and `ports: [{port: 8000, endPort: 8100}]`."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: partner-egress
    namespace: exports
  spec:
    podSelector:
      matchLabels:
        app: uploader
    policyTypes:
    - Egress
    egress:
    - to:
      - ipBlock:
          cidr: 198.51.100.0/24
          except:
          - __barred__/32
      ports:
      - port: 8000
        endPort: 8100
  EOF
explanation: |
  Policies can only allow, so `except` is the one way to cut a hole in a rule. It must lie inside the `cidr`. Listing 8000 and 8100 as two ports allows just those two.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/#targeting-a-range-of-ports
walkthrough:
  - look: k explain netpol.spec.egress.ports
    tells: endPort <integer>
    note: "`port` and `endPort` together give a range."
  - fix: vim policy.yaml
    note: There is no generator for this. Copy the example from "Network Policies" in the documentation. It has `ipBlock` with `except`. One address is written with `/32`.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: partner-egress
          namespace: exports
        spec:
          podSelector:
            matchLabels:
              app: uploader
          policyTypes:
          - Egress
          egress:
          - to:
            - ipBlock:
                cidr: 198.51.100.0/24
                except:
                - __barred__/32
            ports:
            - port: 8000
              endPort: 8100
  - fix: k apply -f policy.yaml
    note: Create it from the file.
  - verify: k -n exports describe netpol partner-egress
    tells: "Except: __barred__/32"
    note: "Read it back: the range, the exception and the ports. It does not affect ingress."
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: partner-egress, namespace: exports}
    spec:
      podSelector: {matchLabels: {app: uploader}}
      ingress: [{}]
      egress: [{to: [{ipBlock: {cidr: 198.51.100.0/25, except: [__barred__/32]}}, {ipBlock: {cidr: 198.51.100.128/25}}], ports: [{port: 8000, endPort: 8100}]}]
    EOF
wrong:
  - fails: Nothing else is allowed
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: partner-egress, namespace: exports}
      spec:
        podSelector: {matchLabels: {app: uploader}}
        policyTypes: [Egress]
        egress: [{to: [{ipBlock: {cidr: 198.51.100.0/24}}], ports: [{port: 8000, endPort: 8100}]}]
      EOF
  - fails: The range and its ports are allowed, and other ports are not
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: partner-egress, namespace: exports}
      spec:
        podSelector: {matchLabels: {app: uploader}}
        policyTypes: [Egress]
        egress: [{to: [{ipBlock: {cidr: 198.51.100.0/24, except: [__barred__/32]}}], ports: [{port: 8000}, {port: 8100}]}]
      EOF
