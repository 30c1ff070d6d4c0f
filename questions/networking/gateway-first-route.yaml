title: Create a Gateway and a route
topic: gateways
difficulty: 1
minutes: 5
addons: [gateway-api]
params:
  app:
    - {name: blog, namespace: press, port: 8080}
    - {name: maps, namespace: geo, port: 3000}
task: |
  In namespace `__app.namespace__`, create Gateway `web` of the GatewayClass that is installed, with a listener named `http` for HTTP on port 80.

  Then create HTTPRoute `__app.name__` there, which sends all requests for `__app.name__.example` through it to Service `__app.name__`. Other hosts must not be served.
setup: |
  kubectl create namespace __app.namespace__
  kubectl -n __app.namespace__ create deployment __app.name__ --image=hashicorp/http-echo:1.0 -- /http-echo -text=__app.name__
  kubectl -n __app.namespace__ expose deployment __app.name__ --port=__app.port__ --target-port=5678
checks:
  - title: The Gateway is programmed, with its listener
    points: 2
    fields:
      of: gateway/web
      namespace: __app.namespace__
      has:
        spec: {listeners: [{name: http, protocol: HTTP, port: 80}]}
        status: {conditions: [{type: Programmed, status: "True"}]}
  - title: The host, and no other, reaches the Service
    points: 3
    all:
      - routed:
          of: gateway/web
          namespace: __app.namespace__
          route: __app.name__
          requests:
            - {url: "http://__app.name__.example/", to: __app.name__}
            - {url: "http://__app.name__.example/latest", to: __app.name__}
      - servesOnly: {of: gateway/web, namespace: __app.namespace__, hosts: __app.name__.example}
hints:
  - kubectl has no generator for these kinds. Look up the class with `kubectl get gatewayclass`, and copy a manifest from the documentation.
  - The Gateway needs `gatewayClassName` and `listeners`. The route needs `parentRefs`, `hostnames` and `rules`.
  - "The only rule is `- backendRefs: [{name: __app.name__, port: __app.port__}]`. Without `matches` it takes every path."
solution: |
  kubectl -n __app.namespace__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: web}
  spec:
    gatewayClassName: nginx
    listeners:
    - {name: http, protocol: HTTP, port: 80}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: __app.name__}
  spec:
    parentRefs: [{name: web}]
    hostnames: [__app.name__.example]
    rules:
    - backendRefs: [{name: __app.name__, port: __app.port__}]
  EOF
explanation: |
  The Gateway says where traffic comes in, and the route where it goes. The route points at the Gateway with `parentRefs`, never the other way round.

  The usual trap is the backend's port: it is the Service's own, and neither the listener's nor the Pod's. `kubectl describe httproute` shows `Accepted` and `ResolvedRefs`, and both must be true.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/
walkthrough:
  - look: k get gatewayclass
    tells: nginx
    note: This is the name of the class.
  - look: k -n __app.namespace__ get svc
    tells: __app.port__/TCP
    note: A route needs the port of the Service.
  - fix: vim gateway.yaml
    note: There are no generators for these. Copy both from "HTTP routing" in the Gateway API documentation. `parentRefs` attaches the route, and `hostnames` limits it.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata:
          name: web
        spec:
          gatewayClassName: nginx
          listeners:
          - name: http
            protocol: HTTP
            port: 80
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: __app.name__
        spec:
          parentRefs:
          - name: web
          hostnames:
          - __app.name__.example
          rules:
          - backendRefs:
            - name: __app.name__
              port: __app.port__
  - fix: k -n __app.namespace__ apply -f gateway.yaml
    note: Create both.
  - verify: k -n __app.namespace__ get gateway web
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: PROGRAMMED is True, and it has an address.
  - verify: "curl -s -H 'Host: __app.name__.example' <ip>"
    tells: __app.name__
    note: The request reaches the Service.
right:
  - |
    kubectl -n __app.namespace__ apply -f - <<EOF
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: __app.name__}
    spec:
      parentRefs: [{name: web, sectionName: http}]
      rules:
      - matches: [{path: {type: PathPrefix, value: /}}]
        backendRefs: [{name: __app.name__, port: __app.port__}]
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: web}
    spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80, hostname: __app.name__.example}]}
    EOF
wrong:
  - fails: The host, and no other, reaches the Service
    script: |
      kubectl -n __app.namespace__ apply -f - <<EOF
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: web}
      spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: __app.name__}
      spec: {parentRefs: [{name: web}], rules: [{backendRefs: [{name: __app.name__, port: __app.port__}]}]}
      EOF
  - fails: The Gateway is programmed, with its listener
    script: |
      kubectl -n __app.namespace__ apply -f - <<EOF
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: web}
      spec: {gatewayClassName: example-class, listeners: [{name: http, protocol: HTTP, port: 80}]}
      EOF
