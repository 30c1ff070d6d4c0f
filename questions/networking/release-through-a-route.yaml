title: Stage a release through an HTTPRoute
topic: route-rules
hard: true
difficulty: 3
minutes: 9
addons: [gateway-api]
params:
  share:
    - {old: 80, new: 20}
    - {old: 95, new: 5}
task: |
  HTTPRoute `site` in namespace `app` serves `app.example`. Change it so that:

  1. Requests for `/media`, and the paths below it, go to Service `files` in namespace `assets`. Routes of `app` may be allowed to use only that Service there.
  2. Other requests with the header `X-Track: preview` all go to the Service whose Pods have the label `version=2`.
  3. Of the remaining requests, __share.new__% go to that Service, and the rest to the Service that gets them now.

  Do not change the Gateway or any Service.
setup: |
  kubectl create namespace app
  kubectl create namespace assets
  for app in blue:80 green:8080 amber:80; do
    kubectl -n app create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n app expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  for app in files:80 billing:80; do
    kubectl -n assets create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n assets expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  for app in blue:1 green:2 amber:3; do
    kubectl -n app patch deployment ${app%:*} -p "spec: {template: {metadata: {labels: {version: '${app#*:}'}}}}"
  done
  kubectl -n app apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec:
    gatewayClassName: nginx
    listeners: [{name: http, protocol: HTTP, port: 80}]
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: site}
  spec:
    parentRefs: [{name: edge}]
    hostnames: [app.example]
    rules: [{backendRefs: [{name: blue, port: 80}]}]
  EOF
checks:
  - title: Media requests reach the other namespace
    points: 3
    all:
      - routed: {of: gateway/edge, namespace: app, route: site, requests: {url: "http://app.example/media/logo.png", to: assets/files}}
      - routed: {of: gateway/edge, namespace: app, route: site, requests: {url: "http://app.example/media", headers: {X-Track: preview}, to: assets/files}}
  - title: Preview requests reach the new version
    points: 2
    routed: {of: gateway/edge, namespace: app, route: site, requests: {url: "http://app.example/cart", headers: {X-Track: preview}, to: green}}
  - title: Other requests are shared as asked
    points: 3
    routed: {of: gateway/edge, namespace: app, route: site, requests: {url: "http://app.example/cart", to: {blue: __share.old__, green: __share.new__}}}
  - title: Only that Service is granted, and the Gateway and Services are unchanged
    penalty: 4
    all:
      - count: {kind: referencegrants, namespace: assets, where: {spec: {to: [{name: {$not: files}}]}}, is: 0}
      - unchanged: {of: gateway/edge, namespace: app, fields: spec}
      - unchanged: {of: service/green, namespace: app, fields: spec}
hints:
  - Find the Service and its port first. You need three rules.
  - A backend in another namespace needs a ReferenceGrant in that namespace.
  - A longer path wins over a header, whatever the order of the rules.
solution: |
  kubectl -n app patch httproute site --type=merge -p '
  spec:
    rules:
    - backendRefs:
      - {name: blue, port: 80, weight: __share.old__}
      - {name: green, port: 8080, weight: __share.new__}
    - matches: [{headers: [{name: X-Track, value: preview}]}]
      backendRefs: [{name: green, port: 8080}]
    - matches: [{path: {type: PathPrefix, value: /media}}]
      backendRefs: [{name: files, namespace: assets, port: 80}]'
  kubectl -n assets apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: ReferenceGrant
  metadata: {name: from-app}
  spec:
    from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: app}]
    to: [{group: "", kind: Service, name: files}]
  EOF
explanation: |
  Among the rules that match, the longest path wins, then the one with most headers. Without a grant, the route reports `RefNotPermitted` and answers those requests with 500.

  Read: https://gateway-api.sigs.k8s.io/guides/user-guides/traffic-splitting/
walkthrough:
  - look: k config set-context --current --namespace app
    note: All the work is in one namespace, so set it once.
  - look: k get pods,svc -L version
    tells: green-
    note: The Pod of `green` has version 2, and its Service has port 8080.
  - fix: k edit httproute site
    note: Write the three rules, as in "HTTP routing" and "HTTP traffic splitting" in the guides of the Gateway API.
    edit:
      at:
        - "spec:"
        - "rules:"
      becomes: |
        rules:
        - backendRefs:
          - name: blue
            port: 80
            weight: __share.old__
          - name: green
            port: 8080
            weight: __share.new__
        - matches:
          - headers:
            - name: X-Track
              value: preview
          backendRefs:
          - name: green
            port: 8080
        - matches:
          - path:
              type: PathPrefix
              value: /media
          backendRefs:
          - name: files
            namespace: assets
            port: 80
  - fix: vim grant.yaml
    note: Copy it from "ReferenceGrant" in the same guides. `name` limits it to one Service.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1beta1
        kind: ReferenceGrant
        metadata:
          name: from-app
        spec:
          from:
          - group: gateway.networking.k8s.io
            kind: HTTPRoute
            namespace: app
          to:
          - group: ''
            kind: Service
            name: files
  - fix: k -n assets apply -f grant.yaml
    note: It belongs in the namespace of the Service.
  - verify: k get gateway edge
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: Take its address.
  - verify: "curl -s -H 'Host: app.example' <ip>/media/a"
    tells: files
    note: The grant works.
  - verify: "curl -s -H 'Host: app.example' -H 'X-Track: preview' <ip>"
    tells: green
    note: So does the header.
right:
  - |
    kubectl -n assets apply -f - <<'EOF'
    apiVersion: gateway.networking.k8s.io/v1beta1
    kind: ReferenceGrant
    metadata: {name: from-app}
    spec:
      from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: app}]
      to: [{group: "", kind: Service, name: files}]
    EOF
    kubectl -n app patch httproute site --type=merge -p '
    spec:
      rules:
      - backendRefs:
        - {name: blue, port: 80, weight: __share.old__0}
        - {name: green, port: 8080, weight: __share.new__0}
      - matches: [{headers: [{name: X-Track, value: preview}]}]
        backendRefs: [{name: green, port: 8080}]
      - matches: [{path: {type: PathPrefix, value: /media}}]
        backendRefs: [{name: files, namespace: assets, port: 80}]'
wrong:
  - fails: Media requests reach the other namespace
    script: |
      kubectl -n app patch httproute site --type=merge -p '
      spec:
        rules:
        - backendRefs:
          - {name: blue, port: 80, weight: __share.old__}
          - {name: green, port: 8080, weight: __share.new__}
        - matches: [{headers: [{name: X-Track, value: preview}]}]
          backendRefs: [{name: green, port: 8080}]
        - matches: [{path: {type: PathPrefix, value: /media}}]
          backendRefs: [{name: files, namespace: assets, port: 80}]'
  - fails: Only that Service is granted, and the Gateway and Services are unchanged
    script: |
      kubectl -n app patch httproute site --type=merge -p '
      spec:
        rules:
        - backendRefs:
          - {name: blue, port: 80, weight: __share.old__}
          - {name: green, port: 8080, weight: __share.new__}
        - matches: [{headers: [{name: X-Track, value: preview}]}]
          backendRefs: [{name: green, port: 8080}]
        - matches: [{path: {type: PathPrefix, value: /media}}]
          backendRefs: [{name: files, namespace: assets, port: 80}]'
      kubectl -n assets apply -f - <<'EOF'
      apiVersion: gateway.networking.k8s.io/v1beta1
      kind: ReferenceGrant
      metadata: {name: from-app}
      spec:
        from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: app}]
        to: [{group: "", kind: Service}]
      EOF
