title: A policy blocks what it should allow
topic: policy-faults
difficulty: 3
minutes: 8
task: |
  The Pods of Deployment `app` in namespace `clinic` should reach `records.vault` on port 7000, but cannot.

  Fix the NetworkPolicies so that they can. Those Pods must remain unable to reach anything except `records` and DNS. The Pods of Deployment `records` in namespace `vault` must accept no other client and no other port. Do not change either Deployment.
setup: |
  kubectl create namespace clinic
  kubectl create namespace vault
  kubectl -n clinic create deployment app --image=busybox:1.36 -- sleep infinity
  kubectl -n vault create deployment records --image=redis:7
  kubectl -n vault expose deployment records --port=7000 --target-port=6379
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny, namespace: vault}
  spec:
    podSelector: {}
  EOF
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: records-in, namespace: vault}
  spec:
    podSelector: {matchLabels: {app: records}}
    ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: clinic}}, podSelector: {matchLabels: {app: app}}}], ports: [{port: 6379}]}]
  EOF
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: app-out, namespace: clinic}
  spec:
    podSelector: {matchLabels: {app: app}}
    policyTypes: [Egress]
    egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: vault}}, podSelector: {matchLabels: {app: records}}}], ports: [{port: 6379}]}, {ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}]
  EOF
causes:
  - name: no-udp
    setup: kubectl -n clinic patch networkpolicy app-out --type=json -p '[{"op":"remove","path":"/spec/egress/1/ports/0"}]'
    solution: kubectl -n clinic patch networkpolicy app-out --type=json -p '[{"op":"add","path":"/spec/egress/1/ports/-","value":{"port":53,"protocol":"UDP"}}]'
    explanation: The egress policy allowed port 53 for TCP only, and lookups use UDP.
    walkthrough:
      - look: k -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000
        tells: bad address
        note: The name does not resolve, so start with the client's egress rule for DNS.
      - look: k -n clinic describe netpol
        tells: "To Port: 53/TCP"
        note: Port 53 is open for TCP only, and lookups use UDP.
      - fix: k -n clinic edit netpol app-out
        note: Add the same port for UDP.
        edit:
          at: "- port: 53"
          before: |
            - port: 53
              protocol: UDP
  - name: service-port
    setup: kubectl -n vault get networkpolicy records-in -o yaml | sed 's/6379/7000/' | kubectl replace -f -
    solution: kubectl -n vault get networkpolicy records-in -o yaml | sed 's/7000/6379/' | kubectl replace -f -
    explanation: The ingress policy named the Service's port. Policies see the Pod's port, 6379.
    walkthrough:
      - look: k -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000
        tells: timed out
        note: The name resolves and the connection times out. Both the client's egress and the server's ingress must allow it.
      - look: k -n vault describe netpol records-in
        tells: "To Port: 7000/TCP"
        note: The policy allows port 7000, but a policy sees the port of the Pod, not that of the Service.
      - look: k -n vault describe svc records
        tells: "TargetPort: 6379/TCP"
        note: The Service forwards to port 6379.
      - fix: k -n vault edit netpol records-in
        note: Allow the Pod's port.
        edit: {at: "spec:", replace: "port: 7000", with: "port: 6379"}
  - name: namespace-label
    setup: kubectl -n vault get networkpolicy records-in -o yaml | sed 's,kubernetes.io/metadata.name,team,' | kubectl replace -f -
    solution: kubectl -n vault get networkpolicy records-in -o yaml | sed 's,team,kubernetes.io/metadata.name,' | kubectl replace -f -
    explanation: The ingress policy selected namespaces by a label that `clinic` does not have.
    walkthrough:
      - look: k -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000
        tells: timed out
        note: The name resolves and the connection times out. Both the client's egress and the server's ingress must allow it.
      - look: k -n vault describe netpol records-in
        tells: "NamespaceSelector: team=clinic"
        note: The client's namespace must have this label.
      - look: k get ns clinic --show-labels
        tells: kubernetes.io/metadata.name=clinic
        note: It has only the label that every namespace gets.
      - fix: k -n vault edit netpol records-in
        note: Select the namespace by the label that it has.
        edit: {at: "spec:", replace: "team:", with: "kubernetes.io/metadata.name:"}
  - name: own-namespace
    setup: kubectl -n clinic patch networkpolicy app-out --type=json -p '[{"op":"remove","path":"/spec/egress/0/to/0/namespaceSelector"}]'
    solution: kubectl -n clinic patch networkpolicy app-out --type=json -p '[{"op":"add","path":"/spec/egress/0/to/0/namespaceSelector","value":{"matchLabels":{"kubernetes.io/metadata.name":"vault"}}}]'
    explanation: The egress rule had only a `podSelector`, which means Pods of the policy's own namespace.
    walkthrough:
      - look: k -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000
        tells: timed out
        note: The name resolves and the connection times out. Both the client's egress and the server's ingress must allow it.
      - look: k -n clinic describe netpol
        tells: "PodSelector: app=records"
        note: A `podSelector` on its own means Pods of the policy's namespace, and `records` is in `vault`.
      - fix: k -n clinic edit netpol app-out
        note: Add a `namespaceSelector` to the same list item, without a dash of its own, so that both must match.
        edit:
          at: ["to:", "podSelector:"]
          after: |
            namespaceSelector:
              matchLabels:
                kubernetes.io/metadata.name: vault
checks:
  - title: The application reaches the records
    points: 6
    connects: {from: deployment/app in clinic, to: records.vault, port: 7000}
  - title: The application reaches nothing else
    penalty: 4
    all:
      - reachesOnly:
          pods: deployment/app in clinic
          allow: [{peer: any in vault, port: [6379, 7000]}, {peer: anyone, port: [53, 53/UDP]}]
      - blocked: {from: deployment/app in clinic, to: [app=records in default, unlabelled in vault], port: 6379}
  - title: The records accept nothing else
    penalty: 4
    acceptsOnly: {pods: deployment/records in vault, allow: {peer: app=app in clinic, port: [6379, 7000]}}
  - title: The Deployments are unchanged
    penalty: 3
    all:
      - unchanged: {of: deployment/app, namespace: clinic, fields: spec}
      - unchanged: {of: deployment/records, namespace: vault, fields: spec}
hints:
  - "Try it: `kubectl -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000`. Is it the name, or the connection?"
  - A connection must be allowed twice, by the client's egress and the server's ingress. Describe the policies of both namespaces.
  - Check each selector against `--show-labels` of Pods and namespaces, each port against the `targetPort`, and the protocol for DNS.
explanation: |
  "Bad address" points to the DNS rule, and a timeout to the rules for the connection itself. Deleting a policy makes the symptom go, and the protection with it.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - steps: cause
  - verify: k -n clinic exec deploy/app -- nc -zv -w 2 records.vault 7000
    tells: open
    note: The connection is made, and no rule was widened beyond this one path.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: also-in, namespace: vault}
    spec:
      podSelector: {matchLabels: {app: records}}
      ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: clinic}}, podSelector: {matchLabels: {app: app}}}], ports: [{port: 6379}]}]
    EOF
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: also-out, namespace: clinic}
    spec:
      podSelector: {matchLabels: {app: app}}
      policyTypes: [Egress]
      egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: vault}}}], ports: [{port: 6379}]}, {ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}]
    EOF
wrong:
  - fails: The application reaches nothing else
    script: kubectl -n clinic delete networkpolicy app-out
  - fails: The records accept nothing else
    script: kubectl -n vault delete networkpolicy --all
