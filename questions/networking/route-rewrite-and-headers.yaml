title: Rewrite a path and set a header
topic: route-rules
difficulty: 2
minutes: 5
addons: [gateway-api]
params:
  path:
    - {public: /stock, inner: /api/v2}
    - {public: /levels, inner: /internal}
task: |
  HTTPRoute `depot` in namespace `warehouse` sends all requests for `depot.example` to Service `site`. Add to it:

  Requests for `__path.public__` and all below it must go to Service `inventory`, port 80, with that prefix replaced by `__path.inner__`, and must carry the header `X-Source: gateway` in place of any that the client sent.

  All other requests must reach `site` unchanged.
setup: |
  kubectl create namespace warehouse
  for app in site inventory; do
    kubectl -n warehouse create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    kubectl -n warehouse expose deployment $app --port=80 --target-port=5678
  done
  kubectl -n warehouse apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: depot}
  spec: {parentRefs: [{name: edge}], hostnames: [depot.example], rules: [{backendRefs: [{name: site, port: 80}]}]}
  EOF
checks:
  - title: The prefix is replaced
    points: 2
    routed:
      of: gateway/edge
      namespace: warehouse
      route: depot
      requests: {url: "http://depot.example__path.public__/bolts", to: inventory, path: __path.inner__/bolts}
  - title: The header is set, whatever the client sent
    points: 2
    routed:
      of: gateway/edge
      namespace: warehouse
      route: depot
      requests: {url: "http://depot.example__path.public__", headers: {X-Source: forged}, to: inventory, sends: {X-Source: gateway}}
  - title: Other requests reach site unchanged
    penalty: 2
    routed:
      of: gateway/edge
      namespace: warehouse
      requests: {url: "http://depot.example/contact", headers: {X-Source: own}, to: site, path: /contact, sends: {X-Source: own}}
hints:
  - Add a second rule with two filters. `kubectl explain httproute.spec.rules.filters --recursive` shows their fields.
  - The filters are of the types `URLRewrite` and `RequestHeaderModifier`. `set` overwrites a header, and `add` appends to it.
  - "The rewrite is `urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: __path.inner__}}`."
solution: |
  kubectl -n warehouse patch httproute depot --type=json -p '
  - op: add
    path: /spec/rules/-
    value:
      matches: [{path: {type: PathPrefix, value: __path.public__}}]
      filters:
      - type: URLRewrite
        urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: __path.inner__}}
      - type: RequestHeaderModifier
        requestHeaderModifier: {set: [{name: X-Source, value: gateway}]}
      backendRefs: [{name: inventory, port: 80}]'
explanation: |
  Filters belong to a rule, so the other rule is untouched. A rewrite changes what the backend sees, while a redirect would tell the client to ask again.

  The usual traps are `ReplaceFullPath`, which drops the rest of the path, and `add`, which keeps the client's value in front of yours.

  Read: https://gateway-api.sigs.k8s.io/guides/user-guides/http-redirect-rewrite/
walkthrough:
  - look: k -n warehouse get gateway edge
    tells: edge nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: This is the address to try.
  - fix: k -n warehouse edit httproute depot
    note: Add a rule with two filters, from "HTTP redirects and rewrites" and "HTTP header modifier" in the Gateway API documentation. `set` replaces a header, where `add` would keep that of the client.
    edit:
      at:
        - "spec:"
        - "rules:"
      under: |
        - matches:
          - path:
              type: PathPrefix
              value: __path.public__
          filters:
          - type: URLRewrite
            urlRewrite:
              path:
                type: ReplacePrefixMatch
                replacePrefixMatch: __path.inner__
          - type: RequestHeaderModifier
            requestHeaderModifier:
              set:
              - name: X-Source
                value: gateway
          backendRefs:
          - name: inventory
            port: 80
  - verify: "curl -s -H 'Host: depot.example' <ip>__path.public__/1"
    tells: inventory
    note: The prefix leads to the new backend.
  - verify: "curl -s -H 'Host: depot.example' <ip>/other"
    tells: site
    note: Other paths are as they were.
right:
  - kubectl -n warehouse patch httproute depot --type=json -p '[{"op":"add","path":"/spec/rules/0","value":{"matches":[{"path":{"value":"__path.public__/"}}],"filters":[{"type":"URLRewrite","urlRewrite":{"path":{"type":"ReplacePrefixMatch","replacePrefixMatch":"__path.inner__/"}}}],"backendRefs":[{"name":"inventory","port":80,"filters":[{"type":"RequestHeaderModifier","requestHeaderModifier":{"set":[{"name":"x-source","value":"gateway"}]}}]}]}}]'
wrong:
  - fails: [The prefix is replaced, "The header is set, whatever the client sent"]
    script: kubectl -n warehouse patch httproute depot --type=json -p '[{"op":"add","path":"/spec/rules/-","value":{"matches":[{"path":{"value":"__path.public__"}}],"filters":[{"type":"URLRewrite","urlRewrite":{"path":{"type":"ReplaceFullPath","replaceFullPath":"__path.inner__"}}},{"type":"RequestHeaderModifier","requestHeaderModifier":{"add":[{"name":"X-Source","value":"gateway"}]}}],"backendRefs":[{"name":"inventory","port":80}]}}]'
  - fails: Other requests reach site unchanged
    script: kubectl -n warehouse patch httproute depot --type=merge -p '{"spec":{"rules":[{"matches":[{"path":{"value":"__path.public__"}}],"backendRefs":[{"name":"inventory","port":80}]}]}}'
