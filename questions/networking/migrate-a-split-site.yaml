title: Move a site from several Ingresses to a Gateway
topic: ingress-migration
hard: true
difficulty: 3
minutes: 10
addons: [ingress-nginx, gateway-api]
params:
  host: [store.example, outlet.example]
task: |
  Several Ingresses in namespace `store` together serve the host `__host__`. Replace them with the Gateway API, in that namespace.

  1. Create Gateway `edge`, of class `nginx`. It serves only that host over HTTPS on port 443, with the certificate that is used now.
  2. Every HTTPS request must reach the same Service as it does now.
  3. Plain HTTP requests for that host must get a 301 redirect to the same URL over HTTPS.
  4. Delete the Ingresses of that host, and no others.
setup: |
  kubectl create namespace store
  for app in pages:80 api:8080 probe:9000; do
    kubectl -n store create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n store expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=staff.example -addext subjectAltName=DNS:staff.example
  kubectl -n store create secret tls cert-1 --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=__host__ -addext subjectAltName=DNS:__host__
  kubectl -n store create secret tls cert-2 --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  kubectl -n store create ingress front --class=nginx --rule='__host__/*=pages:80,tls=cert-2'
  kubectl -n store create ingress backend --class=nginx --rule='__host__/api*=api:8080' --rule='__host__/status=probe:9000'
  kubectl -n store create ingress internal --class=nginx --rule='staff.example/*=api:8080,tls=cert-1'
checks:
  - title: The Gateway serves just that host, with its certificate
    points: 2
    all:
      - routed:
          of: gateway/edge
          namespace: store
          requests:
            - {url: "https://__host__/", to: pages, certificate: cert-2}
      - servesOnly: {of: gateway/edge, namespace: store, hosts: __host__}
  - title: Each path goes where it went before
    points: 3
    routed:
      of: gateway/edge
      namespace: store
      requests:
        - {url: "https://__host__/api/items", to: api}
        - {url: "https://__host__/status", to: probe}
        - {url: "https://__host__/status/page", to: pages}
  - title: Plain HTTP is redirected
    points: 2
    routed:
      of: gateway/edge
      namespace: store
      requests:
        - {url: "http://__host__/api/items?id=1", redirect: "https://__host__/api/items?id=1", status: 301}
  - title: The two Ingresses have given way to the Gateway
    points: 1
    all:
      - absent: {of: ingress/front, namespace: store}
      - absent: {of: ingress/backend, namespace: store}
      - exists: {of: gateway/edge, namespace: store}
  - title: The other Ingress is kept
    penalty: 4
    unchanged: {of: ingress/internal, namespace: store, fields: spec}
hints:
  - A controller merges all Ingresses of a host. Read each of them, with its path types.
  - Use two listeners, and attach each route to one of them with `sectionName`.
  - "`Prefix` becomes `PathPrefix`, and `Exact` stays. The redirect is a `RequestRedirect` filter."
solution: |
  kubectl -n store apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec:
    gatewayClassName: nginx
    listeners:
    - name: https
      protocol: HTTPS
      port: 443
      hostname: __host__
      tls: {certificateRefs: [{name: cert-2}]}
    - {name: http, protocol: HTTP, port: 80, hostname: __host__}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store}
  spec:
    parentRefs: [{name: edge, sectionName: https}]
    rules:
    - backendRefs: [{name: pages, port: 80}]
    - matches: [{path: {type: PathPrefix, value: /api}}]
      backendRefs: [{name: api, port: 8080}]
    - matches: [{path: {type: Exact, value: /status}}]
      backendRefs: [{name: probe, port: 9000}]
  EOF
  kubectl -n store apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: to-https}
  spec:
    parentRefs: [{name: edge, sectionName: http}]
    rules:
    - filters:
      - type: RequestRedirect
        requestRedirect: {scheme: https, statusCode: 301}
  EOF
  kubectl -n store delete ingress front backend
explanation: |
  ingress-nginx redirects to HTTPS by itself once a host has a certificate. A Gateway does nothing unasked, so that takes a listener and a route of its own.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/
walkthrough:
  - look: k config set-context --current --namespace store
    note: All the work is in one namespace, so set it once.
  - look: k get ingress
    tells: backend nginx __host__
    note: "`front` and `backend` have this host, and `internal` does not."
  - look: k get ingress front backend -o yaml | grep -E 'path|name:|number|secretName'
    tells: "pathType: Exact"
    note: Note each path with its type, Service and port, and the Secret `cert-2`.
  - fix: vim edge.yaml
    note: Copy the examples from "Gateway API" in the documentation, and from "HTTP redirects and rewrites" in its guides. Each route names its listener.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata:
          name: edge
        spec:
          gatewayClassName: nginx
          listeners:
          - name: https
            protocol: HTTPS
            port: 443
            hostname: __host__
            tls:
              certificateRefs:
              - name: cert-2
          - name: http
            protocol: HTTP
            port: 80
            hostname: __host__
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: store
        spec:
          parentRefs:
          - name: edge
            sectionName: https
          rules:
          - backendRefs:
            - name: pages
              port: 80
          - matches:
            - path:
                type: PathPrefix
                value: /api
            backendRefs:
            - name: api
              port: 8080
          - matches:
            - path:
                type: Exact
                value: /status
            backendRefs:
            - name: probe
              port: 9000
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: to-https
        spec:
          parentRefs:
          - name: edge
            sectionName: http
          rules:
          - filters:
            - type: RequestRedirect
              requestRedirect:
                scheme: https
                statusCode: 301
  - fix: k apply -f edge.yaml
    note: Create all three.
  - verify: k get gateway edge
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: It is programmed.
  - verify: curl -sk --resolve __host__:443:<ip> https://__host__/api
    tells: api
    note: The Gateway works, so the Ingresses can go.
  - fix: k delete ingress front backend
    note: Remove the two.
  - verify: "curl -sI -H 'Host: __host__' <ip>"
    tells: "301"
    note: Plain HTTP is redirected.
right:
  - |
    kubectl -n store delete ingress front backend
    kubectl -n store apply -f - <<'EOF'
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: edge}
    spec:
      gatewayClassName: nginx
      listeners:
      - name: https
        protocol: HTTPS
        port: 443
        hostname: __host__
        tls: {certificateRefs: [{name: cert-2}]}
      - {name: http, protocol: HTTP, port: 80, hostname: __host__}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: store}
    spec:
      parentRefs: [{name: edge, port: 443}]
      rules:
      - backendRefs: [{name: pages, port: 80}]
      - matches: [{path: {type: PathPrefix, value: /api}}]
        backendRefs: [{name: api, port: 8080}]
      - matches: [{path: {type: Exact, value: /status}}]
        backendRefs: [{name: probe, port: 9000}]
    EOF
    kubectl -n store apply -f - <<'EOF'
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: to-https}
    spec:
      parentRefs: [{name: edge, port: 80}]
      rules:
      - filters:
        - type: RequestRedirect
          requestRedirect: {scheme: https, statusCode: 301}
    EOF
wrong:
  - fails: Each path goes where it went before
    script: |
      kubectl -n store apply -f - <<'EOF'
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: edge}
      spec:
        gatewayClassName: nginx
        listeners:
        - name: https
          protocol: HTTPS
          port: 443
          hostname: __host__
          tls: {certificateRefs: [{name: cert-2}]}
        - {name: http, protocol: HTTP, port: 80, hostname: __host__}
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: store}
      spec:
        parentRefs: [{name: edge, sectionName: https}]
        rules:
        - backendRefs: [{name: pages, port: 80}]
        - matches: [{path: {type: PathPrefix, value: /api}}]
          backendRefs: [{name: api, port: 8080}]
        - matches: [{path: {type: PathPrefix, value: /status}}]
          backendRefs: [{name: probe, port: 9000}]
      EOF
  - fails: The other Ingress is kept
    script: |
      kubectl -n store delete ingress --all
