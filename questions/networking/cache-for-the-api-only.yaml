title: Let only the API reach the cache
topic: ingress-policies
difficulty: 2
minutes: 6
params:
  namespace: [tickets, bookings]
task: |
  Namespace `__namespace__` has the Deployments `web`, `api` and `cache`. Clients use the cache through port 7000 of Service `cache`.

  Create NetworkPolicy `cache-access` there, so that the Pods of `cache` accept connections only from the Pods of `api` in the same namespace, and only on the TCP port that they serve. All other traffic in the namespace must stay as it is, and so must the labels of the Pods.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment web --image=nginx:1.27
  kubectl -n __namespace__ create deployment api --image=traefik/whoami:v1.10
  kubectl -n __namespace__ create deployment cache --image=redis:7
  kubectl -n __namespace__ expose deployment cache --port=7000 --target-port=6379
checks:
  - title: The API reaches the cache, and the web tier does not
    points: 3
    all:
      - exists: {of: networkpolicy/cache-access, namespace: __namespace__}
      - connects: {from: [deployment/api in __namespace__, app=api in __namespace__], to: cache, port: 7000}
      - blocked: {from: deployment/web in __namespace__, to: deployment/cache in __namespace__, port: 6379}
  - title: No other Pod and no other port is allowed
    points: 3
    all:
      - acceptsOnly: {pods: deployment/cache in __namespace__, allow: {peer: app=api in __namespace__, port: 6379}}
      - blocked: {from: app=cache in __namespace__, to: deployment/cache in __namespace__, port: 6379}
  - title: Other traffic is as it was
    penalty: 3
    all:
      - allowed: {from: [unlabelled, deployment/cache in __namespace__], to: [deployment/web in __namespace__, deployment/api in __namespace__], port: 80}
      - allowed: {from: deployment/web in __namespace__, to: deployment/api in __namespace__, port: 80}
  - title: The Pods' labels are kept
    penalty: 3
    all:
      - unchanged: {of: deployment/web, namespace: __namespace__, fields: spec.template.metadata.labels}
      - unchanged: {of: deployment/api, namespace: __namespace__, fields: spec.template.metadata.labels}
      - unchanged: {of: deployment/cache, namespace: __namespace__, fields: spec.template.metadata.labels}
hints:
  - Find the Pods' labels with `--show-labels`, and see where the Service sends its traffic.
  - A policy sees the connection after the Service has translated it, so it names the Pod's port.
  - "Select `app: cache`, with one rule that has both `from` (a `podSelector` for `app: api`) and `ports` (6379)."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: cache-access
    namespace: __namespace__
  spec:
    podSelector:
      matchLabels:
        app: cache
    policyTypes:
    - Ingress
    ingress:
    - from:
      - podSelector:
          matchLabels:
            app: api
      ports:
      - port: 6379
  EOF
explanation: |
  Policies know nothing of Services: the port is the `targetPort`, 6379. `from` and `ports` must be in the same rule. A dash before `ports` makes a second rule, which opens that port to everyone and every port to the API.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - look: k get pods --show-labels
    tells: app=cache
    note: Policies select Pods by their labels.
  - look: k describe svc cache
    tells: "TargetPort: 6379"
    note: A policy sees the port of the Pod, not port 7000 of the Service.
  - fix: vim policy.yaml
    note: There is no generator for this. Copy the example from "Network Policies" in the documentation. A `podSelector` alone under `from` means the policy's own namespace.
    edit:
      write: |
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata:
          name: cache-access
          namespace: __namespace__
        spec:
          podSelector:
            matchLabels:
              app: cache
          policyTypes:
          - Ingress
          ingress:
          - from:
            - podSelector:
                matchLabels:
                  app: api
            ports:
            - port: 6379
  - fix: k apply -f policy.yaml
    note: Create it from the file.
  - verify: k describe netpol cache-access
    tells: "PodSelector: app=api"
    note: "Read it back: only these Pods, and only to port 6379."
  - verify: k exec deploy/web -- curl -sS -m 2 cache:7000
    tells: timed out
    note: "`web` no longer gets through."
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: cache-access, namespace: __namespace__}
    spec:
      podSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}
      ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: __namespace__}}, podSelector: {matchLabels: {app: api}}}], ports: [{port: 6379, protocol: TCP}]}]
    EOF
wrong:
  - fails: The API reaches the cache, and the web tier does not
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: cache-access, namespace: __namespace__}
      spec:
        podSelector: {matchLabels: {app: cache}}
        ingress: [{from: [{podSelector: {matchLabels: {app: api}}}], ports: [{port: 7000}]}]
      EOF
  - fails: No other Pod and no other port is allowed
    script: |
      kubectl apply -f - <<EOF
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: cache-access, namespace: __namespace__}
      spec:
        podSelector: {matchLabels: {app: cache}}
        ingress: [{from: [{podSelector: {matchLabels: {app: api}}}]}]
      EOF
