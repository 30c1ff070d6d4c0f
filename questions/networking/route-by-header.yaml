title: Route by path, header and method
topic: route-rules
difficulty: 2
minutes: 7
addons: [gateway-api]
params:
  header:
    - {name: X-Client, value: mobile}
    - {name: X-Channel, value: kiosk}
task: |
  Namespace `orders` has Gateway `edge` and four Services, each with port 80. Create HTTPRoute `orders` there, attached to that Gateway, for the host `orders.example` only:

  - Requests for `/app` and all below it go to Service `__header.value__` if they have the header `__header.name__: __header.value__`.
  - `POST` requests for exactly `/checkout` go to Service `writer`.
  - Requests for `/archive` and all below it, and also those for `/history` and all below it, go to Service `archive`.
  - All others go to Service `web`.
setup: |
  kubectl create namespace orders
  for app in web __header.value__ writer archive; do
    kubectl -n orders create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    kubectl -n orders expose deployment $app --port=80 --target-port=5678
  done
  kubectl -n orders apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}
  EOF
checks:
  - title: Path and header together reach their Service
    points: 3
    routed:
      of: gateway/edge
      namespace: orders
      route: orders
      requests:
        - {url: "http://orders.example/app/cart", headers: {__header.name__: __header.value__}, to: __header.value__}
        - {url: "http://orders.example/app/cart", headers: {__header.name__: desktop}, to: web}
        - {url: "http://orders.example/about", headers: {__header.name__: __header.value__}, to: web}
  - title: Only a POST to /checkout reaches writer
    points: 2
    routed:
      of: gateway/edge
      namespace: orders
      route: orders
      requests:
        - {url: "http://orders.example/checkout", method: POST, to: writer}
        - {url: "http://orders.example/checkout", to: web}
        - {url: "http://orders.example/checkout/help", method: POST, to: web}
  - title: Both old paths reach archive
    points: 1
    routed:
      of: gateway/edge
      namespace: orders
      route: orders
      requests:
        - {url: "http://orders.example/archive/2024", to: archive}
        - {url: "http://orders.example/history/7", to: archive}
  - title: The rest of that host, and no other, reaches web
    points: 1
    all:
      - routed:
          of: gateway/edge
          namespace: orders
          route: orders
          requests:
            - {url: "http://orders.example/", to: web}
      - servesOnly: {of: gateway/edge, namespace: orders, hosts: orders.example}
hints:
  - Write a rule for each Service. `kubectl explain httproute.spec.rules.matches` lists what a match can ask for.
  - The parts of one entry of `matches` must all fit. Of several entries, one is enough. Watch where the dashes are.
  - "The first rule has `matches: [{path: {value: /app}, headers: [{name: __header.name__, value: __header.value__}]}]`."
solution: |
  kubectl -n orders apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: orders}
  spec:
    parentRefs: [{name: edge}]
    hostnames: [orders.example]
    rules:
    - matches:
      - path: {type: PathPrefix, value: /app}
        headers: [{name: __header.name__, value: __header.value__}]
      backendRefs: [{name: __header.value__, port: 80}]
    - matches:
      - path: {type: Exact, value: /checkout}
        method: POST
      backendRefs: [{name: writer, port: 80}]
    - matches:
      - path: {type: PathPrefix, value: /archive}
      - path: {type: PathPrefix, value: /history}
      backendRefs: [{name: archive, port: 80}]
    - backendRefs: [{name: web, port: 80}]
  EOF
explanation: |
  Within one entry of `matches` everything must fit; between entries, any one may. One dash too many before `headers` turns "and" into "or", and that is the usual trap.

  The order of the rules hardly matters. An exact path wins, then the longest prefix, a method, the most headers and the most query parameters, so the rule for all others can stand anywhere.

  Read: https://gateway-api.sigs.k8s.io/guides/user-guides/http-routing/
walkthrough:
  - look: k -n orders get gateway edge
    tells: edge nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: This is the address to try.
  - fix: vim route.yaml
    note: Copy it from "HTTP routing" in the Gateway API documentation. Conditions in one entry of `matches` must all hold; of several entries, one is enough.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: orders
        spec:
          parentRefs:
          - name: edge
          hostnames:
          - orders.example
          rules:
          - matches:
            - path:
                type: PathPrefix
                value: /app
              headers:
              - name: __header.name__
                value: __header.value__
            backendRefs:
            - name: __header.value__
              port: 80
          - matches:
            - path:
                type: Exact
                value: /checkout
              method: POST
            backendRefs:
            - name: writer
              port: 80
          - matches:
            - path:
                type: PathPrefix
                value: /archive
            - path:
                type: PathPrefix
                value: /history
            backendRefs:
            - name: archive
              port: 80
          - backendRefs:
            - name: web
              port: 80
  - fix: k -n orders apply -f route.yaml
    note: Create it from the file.
  - verify: "curl -s -H 'Host: orders.example' -H '__header.name__: __header.value__' <ip>/app"
    tells: __header.value__
    note: With the header, the request reaches its Service.
  - verify: "curl -s -H 'Host: orders.example' <ip>/app"
    tells: web
    note: Without it, it does not.
right:
  - |
    kubectl -n orders apply -f - <<EOF
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: orders}
    spec:
      parentRefs: [{name: edge, namespace: orders, sectionName: http}]
      hostnames: [orders.example]
      rules:
      - {matches: [{path: {value: /}}], backendRefs: [{name: web, port: 80}]}
      - {matches: [{path: {value: /history/}}], backendRefs: [{name: archive, port: 80}]}
      - {matches: [{path: {value: /archive}}], backendRefs: [{name: archive, port: 80}]}
      - {matches: [{method: POST, path: {type: Exact, value: /checkout}}], backendRefs: [{name: writer, port: 80}]}
      - {matches: [{path: {value: /app}, headers: [{type: Exact, name: __header.name__, value: __header.value__}]}], backendRefs: [{name: __header.value__, port: 80}]}
    EOF
wrong:
  - fails: Path and header together reach their Service
    script: |
      kubectl -n orders apply -f - <<EOF
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: orders}
      spec:
        parentRefs: [{name: edge}]
        hostnames: [orders.example]
        rules:
        - {matches: [{path: {value: /app}}, {headers: [{name: __header.name__, value: __header.value__}]}], backendRefs: [{name: __header.value__, port: 80}]}
        - {backendRefs: [{name: web, port: 80}]}
      EOF
  - fails: Only a POST to /checkout reaches writer
    script: |
      kubectl -n orders apply -f - <<EOF
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: orders}
      spec:
        parentRefs: [{name: edge}]
        hostnames: [orders.example]
        rules:
        - {matches: [{method: POST, path: {value: /checkout}}], backendRefs: [{name: writer, port: 80}]}
        - {backendRefs: [{name: web, port: 80}]}
      EOF
