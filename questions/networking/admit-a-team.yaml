title: Admit a team, except its trial Pods
topic: policy-selectors
difficulty: 2
minutes: 6
params:
  team: [blue, green]
task: |
  Create NetworkPolicy `from-own-team` in namespace `tools`. All Pods there accept traffic, on any port, only from Pods in namespaces with the label `team=__team__`.

  Pods with the label `stage=trial` are excluded. Pods without a `stage` label are not.
setup: |
  kubectl create namespace tools
  kubectl create namespace build
  kubectl create namespace guests
  kubectl label namespace build team=__team__
  kubectl -n tools create deployment registry --image=nginx:1.27
  kubectl -n tools expose deployment registry --port=80
  kubectl -n build run compiler --image=nginx:1.27
  kubectl -n build run experiment --image=nginx:1.27 --labels=stage=trial
checks:
  - title: Only the namespaces of the team get in
    points: 3
    all:
      - exists: {of: networkpolicy/from-own-team, namespace: tools}
      - allowed: {from: [unlabelled in build, stage=live in team=__team__], to: deployment/registry in tools, port: 80}
      - acceptsOnly: {pods: deployment/registry in tools, allow: {peer: any in build, port: [1-65535, 1-65535/UDP, 1-65535/SCTP]}}
      - acceptsOnly: {pods: unlabelled in tools, allow: {peer: any in build, port: [1-65535, 1-65535/UDP, 1-65535/SCTP]}}
  - title: Trial Pods are kept out
    points: 2
    all:
      - allowed: {from: unlabelled in build, to: deployment/registry in tools, port: 80}
      - blocked: {from: stage=trial in build, to: deployment/registry in tools, port: 80}
hints:
  - A policy cannot deny, so select the Pods that are allowed.
  - "`matchExpressions` has the operator `NotIn`, which also matches a missing label."
  - Put `namespaceSelector` and `podSelector` under one dash.
solution: |
  kubectl -n tools apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: from-own-team}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
    ingress:
    - from:
      - namespaceSelector: {matchLabels: {team: __team__}}
        podSelector:
          matchExpressions: [{key: stage, operator: NotIn, values: [trial]}]
  EOF
explanation: |
  Two selectors in one entry must both match. As two entries, the first would admit the trial Pods, and the second the Pods of `tools` itself.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k -n build get pods --show-labels
    tells: stage=trial
    note: One Pod is a trial, and the other has no `stage` label.
  - fix: vim policy.yaml
    note: Copy the example from "Network Policies" in the documentation. `NotIn` also matches Pods without the label.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: from-own-team
        spec:
          podSelector: {}
          policyTypes:
          - Ingress
          ingress:
          - from:
            - namespaceSelector:
                matchLabels:
                  team: __team__
              podSelector:
                matchExpressions:
                - key: stage
                  operator: NotIn
                  values:
                  - trial
  - fix: k -n tools apply -f policy.yaml
    note: Create it from the file.
  - verify: k -n build exec compiler -- curl -s -m 2 registry.tools
    tells: Welcome to nginx
    note: This Pod gets through.
  - verify: k -n build exec experiment -- curl -sS -m 2 registry.tools
    tells: timed out
    note: The trial does not.
right:
  - |
    kubectl -n tools apply -f - <<'EOF'
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: from-own-team}
    spec:
      podSelector: {}
      policyTypes: [Ingress]
      ingress:
      - from:
        - namespaceSelector: {matchExpressions: [{key: team, operator: In, values: [__team__]}]}
          podSelector:
            matchExpressions: [{key: stage, operator: NotIn, values: [trial]}]
    EOF
wrong:
  - fails: Trial Pods are kept out
    script: |
      kubectl -n tools apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: from-own-team}
      spec:
        podSelector: {}
        policyTypes: [Ingress]
        ingress:
        - from:
          - namespaceSelector: {matchLabels: {team: __team__}}
          - podSelector:
              matchExpressions: [{key: stage, operator: NotIn, values: [trial]}]
      EOF
  - fails: Only the namespaces of the team get in
    script: |
      kubectl -n tools apply -f - <<'EOF'
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: from-own-team}
      spec:
        podSelector: {}
        policyTypes: [Ingress]
        ingress:
        - from:
          - namespaceSelector: {}
            podSelector:
              matchExpressions: [{key: stage, operator: NotIn, values: [trial]}]
      EOF
