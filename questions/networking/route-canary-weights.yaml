title: Send a share of traffic to a canary
topic: route-rules
difficulty: 1
minutes: 3
addons: [gateway-api]
params:
  share:
    - {canary: 10, stable: 90}
    - {canary: 25, stable: 75}
    - {canary: 20, stable: 80}
task: |
  HTTPRoute `search` in namespace `catalog` sends all requests for `search.example` to Service `search-v1`.

  Change it so that __share.canary__% of them go to Service `search-v2`, and the rest to `search-v1`.
setup: |
  kubectl create namespace catalog
  for app in search-v1:80 search-v2:8080; do
    kubectl -n catalog create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n catalog expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  kubectl -n catalog apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: search}
  spec: {parentRefs: [{name: edge}], hostnames: [search.example], rules: [{backendRefs: [{name: search-v1, port: 80}]}]}
  EOF
checks:
  - title: Requests are shared as asked
    points: 2
    any:
      - routed:
          of: gateway/edge
          namespace: catalog
          route: search
          requests: {url: "http://search.example/find?q=lamp", to: {search-v1: __share.stable__, search-v2: __share.canary__}}
      # The weights stand alone, also while a wrong port keeps the requests from arriving.
      - fields:
          of: httproute/search
          namespace: catalog
          has:
            spec:
              hostnames: [search.example]
              parentRefs: [{name: edge}]
              rules: {$exactly: [{backendRefs: {$exactly: [{name: search-v1, weight: __share.stable__}, {name: search-v2, weight: __share.canary__}]}}]}
  - title: Each Service is named with its own port
    points: 1
    fields: {of: httproute/search, namespace: catalog, has: {spec: {rules: [{backendRefs: [{name: search-v1, port: 80}, {name: search-v2, port: 8080}]}]}}}
hints:
  - Backends share traffic only when they are in the same rule.
  - Each entry of `backendRefs` has a `weight`, which is 1 unless set. Look up the new Service's port.
  - "Use `backendRefs: [{name: search-v1, port: 80, weight: __share.stable__}, {name: search-v2, port: 8080, weight: __share.canary__}]`."
solution: |
  kubectl -n catalog get service
  kubectl -n catalog patch httproute search --type=merge -p '
  spec:
    rules:
    - backendRefs:
      - {name: search-v1, port: 80, weight: __share.stable__}
      - {name: search-v2, port: 8080, weight: __share.canary__}'
explanation: |
  A backend's share is its weight divided by the sum of the rule's weights. They need not add up to 100, and the number of Pods plays no part.

  The usual traps are to weigh only the new backend, which leaves the old one at 1, and to add a second rule, which never gets a request since the first fits as well.

  Read: https://gateway-api.sigs.k8s.io/guides/user-guides/traffic-splitting/
walkthrough:
  - look: k -n catalog get svc
    tells: search-v2 ... 8080/TCP
    note: The new Service has another port than the old one.
  - fix: k -n catalog edit httproute search
    note: Both backends go in one rule. Weights are shares of their sum.
    edit:
      at:
        - "spec:"
        - "backendRefs:"
      becomes: |
        backendRefs:
        - name: search-v1
          port: 80
          weight: __share.stable__
        - name: search-v2
          port: 8080
          weight: __share.canary__
  - verify: k -n catalog get gateway edge
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: Take the address of the Gateway.
  - verify: "for i in $(seq 60); do curl -s -H 'Host: search.example' <ip>; done | sort | uniq -c"
    tells: search-v2
    note: A small part of the requests reaches the new version.
right:
  - kubectl -n catalog patch httproute search --type=json -p '[{"op":"replace","path":"/spec/rules/0/backendRefs/0/weight","value":__share.stable__0},{"op":"add","path":"/spec/rules/0/backendRefs/0","value":{"name":"search-v2","port":8080,"weight":__share.canary__0}}]'
wrong:
  - fails: Requests are shared as asked
    script: kubectl -n catalog patch httproute search --type=json -p '[{"op":"add","path":"/spec/rules/0/backendRefs/-","value":{"name":"search-v2","port":8080,"weight":__share.canary__}}]'
  - fails: Each Service is named with its own port
    script: kubectl -n catalog patch httproute search --type=merge -p '{"spec":{"rules":[{"backendRefs":[{"name":"search-v1","port":80,"weight":__share.stable__},{"name":"search-v2","port":80,"weight":__share.canary__}]}]}}'
