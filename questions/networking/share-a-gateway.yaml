title: Share a Gateway with chosen namespaces
topic: reference-grants
difficulty: 3
minutes: 9
addons: [gateway-api]
params:
  team: [music, video]
task: |
  Gateway `shared` in namespace `infra` has the listener `https`, which does not work yet. Its certificate is in Secret `wildcard` in namespace `vault`, and must not be copied.

  1. Permit Gateways of `infra` to use that Secret, and no other Secret of `vault`.
  2. Make the listener admit routes from just those namespaces that have the label `expose=true`, and give that label to namespace `__team__`. The route in namespace `lab` must stay out.
  3. Create HTTPRoute `player` in namespace `__team__`, which serves `https://__team__.apps.example` through that Gateway from Service `player`, port 80.
setup: |
  for name in infra vault lab __team__; do kubectl create namespace $name; done
  for app in __team__:player lab:demo; do
    kubectl -n ${app%:*} create deployment ${app#*:} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app#*:}
    kubectl -n ${app%:*} expose deployment ${app#*:} --port=80 --target-port=5678
  done
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=apps.example -addext 'subjectAltName=DNS:*.apps.example'
  kubectl -n vault create secret tls wildcard --cert=/tmp/crt --key=/tmp/key
  kubectl -n vault create secret generic signing --from-literal=key=not-for-gateways
  rm /tmp/key /tmp/crt
  kubectl apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: shared, namespace: infra}
  spec:
    gatewayClassName: nginx
    listeners:
    - {name: https, protocol: HTTPS, port: 443, hostname: "*.apps.example", tls: {certificateRefs: [{name: wildcard, namespace: vault}]}}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: demo, namespace: lab}
  spec: {parentRefs: [{name: shared, namespace: infra}], hostnames: [demo.apps.example], rules: [{backendRefs: [{name: demo, port: 80}]}]}
  EOF
checks:
  - title: The listener may use its certificate
    points: 2
    all:
      - fields: {of: gateway/shared, namespace: infra, has: {status: {listeners: [{name: https, conditions: [{type: ResolvedRefs, status: "True"}]}]}}}
      - count: {kind: referencegrant, namespace: vault, is: {$atLeast: 1}}
  - title: The label decides which namespaces are admitted
    points: 2
    all:
      - label: {of: namespace/__team__, has: expose=true}
      - fields:
          of: gateway/shared
          namespace: infra
          has:
            spec:
              listeners:
                - name: https
                  allowedRoutes:
                    namespaces:
                      from: Selector
                      selector:
                        $anyOf:
                          - matchLabels: {expose: "true"}
                          - matchExpressions: [{key: expose, operator: In, values: {$exactly: ["true"]}}]
  - title: The team's host is served behind the shared certificate
    points: 3
    routed:
      of: gateway/shared
      namespace: infra
      route: __team__/player
      requests: {url: "https://__team__.apps.example/now", to: __team__/player, certificate: vault/wildcard}
  - title: The lab's route stays out
    penalty: 4
    routed:
      of: gateway/shared
      namespace: infra
      requests: {url: "https://demo.apps.example/", blocked: true}
  - title: No other Secret is permitted
    penalty: 4
    count: {kind: referencegrant, namespace: vault, where: {spec: {to: [{kind: Secret, name: {$not: wildcard}}]}}, is: 0}
hints:
  - Two different things cross a namespace here. A reference to a Secret needs a ReferenceGrant, and a route needs the listener's `allowedRoutes`.
  - The grant goes into `vault`, from the kind `Gateway`. The route's `parentRefs` must name the Gateway's namespace.
  - "The listener needs `allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {expose: \"true\"}}}}`."
solution: |
  kubectl label namespace __team__ expose=true
  kubectl -n infra patch gateway shared --type=json -p '
  - op: replace
    path: /spec/listeners/0/allowedRoutes/namespaces
    value: {from: Selector, selector: {matchLabels: {expose: "true"}}}'
  kubectl apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: ReferenceGrant
  metadata: {name: gateways-to-wildcard, namespace: vault}
  spec:
    from: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: infra}]
    to: [{group: "", kind: Secret, name: wildcard}]
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: player, namespace: __team__}
  spec:
    parentRefs: [{name: shared, namespace: infra}]
    hostnames: [__team__.apps.example]
    rules:
    - backendRefs: [{name: player, port: 80}]
  EOF
explanation: |
  Whatever crosses a namespace needs the consent of both sides. For Secrets and Services the consent is a ReferenceGrant beside them. For a route that attaches to a Gateway it is the listener's `allowedRoutes`, and a grant does nothing there.

  The usual traps are a selector without `from: Selector`, which is ignored, and a `parentRefs` entry without `namespace`. The latter names a Gateway that does not exist, so the route gets no status at all.

  Read: https://gateway-api.sigs.k8s.io/guides/user-guides/multiple-ns/
walkthrough:
  - look: k -n infra describe gateway shared
    tells: RefNotPermitted
    note: A Gateway may use a Secret of another namespace only where that namespace grants it.
  - fix: k label ns __team__ expose=true
    note: The listener will select namespaces by this label.
  - fix: k -n infra edit gateway shared
    note: As in "Cross-Namespace routing" in the Gateway API documentation. The value of a label is text, so it needs quotes.
    edit:
      at:
        - "spec:"
        - "from: Same"
      becomes: |
        from: Selector
        selector:
          matchLabels:
            expose: "true"
  - fix: vim player.yaml
    note: Copy the grant from "ReferenceGrant" in the Gateway API documentation; it belongs in the namespace of the Secret. The route names the namespace of the Gateway.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1beta1
        kind: ReferenceGrant
        metadata:
          name: gateways-to-wildcard
          namespace: vault
        spec:
          from:
          - group: gateway.networking.k8s.io
            kind: Gateway
            namespace: infra
          to:
          - group: ''
            kind: Secret
            name: wildcard
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: player
          namespace: __team__
        spec:
          parentRefs:
          - name: shared
            namespace: infra
          hostnames:
          - __team__.apps.example
          rules:
          - backendRefs:
            - name: player
              port: 80
  - fix: k apply -f player.yaml
    note: Create both.
  - verify: k -n infra get gateway shared
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: PROGRAMMED is True, and it has an address.
  - verify: curl -sk --resolve __team__.apps.example:443:<ip> https://__team__.apps.example
    tells: player
    note: The route is served over HTTPS.
right:
  - |
    kubectl create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"player","namespace":"__team__"},"spec":{"parentRefs":[{"name":"shared","namespace":"infra","sectionName":"https"}],"hostnames":["__team__.apps.example"],"rules":[{"backendRefs":[{"name":"player","port":80}]}]}}'
    kubectl -n vault create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"name":"allow"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"Gateway","namespace":"infra"}],"to":[{"group":"","kind":"Secret","name":"wildcard"}]}}'
    kubectl -n infra patch gateway shared --type=json -p '[{"op":"replace","path":"/spec/listeners/0/allowedRoutes","value":{"namespaces":{"from":"Selector","selector":{"matchExpressions":[{"key":"expose","operator":"In","values":["true"]}]}}}}]'
    kubectl label namespace __team__ expose=true
wrong:
  - fails: [The lab's route stays out, No other Secret is permitted]
    script: |
      kubectl -n vault create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"name":"allow"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"Gateway","namespace":"infra"}],"to":[{"group":"","kind":"Secret"}]}}'
      kubectl -n infra patch gateway shared --type=json -p '[{"op":"replace","path":"/spec/listeners/0/allowedRoutes/namespaces/from","value":"All"}]'
  - fails: The listener may use its certificate
    script: kubectl -n vault create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"name":"allow"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","namespace":"infra"}],"to":[{"group":"","kind":"Secret","name":"wildcard"}]}}'
