title: Move an Ingress to an existing Gateway
topic: ingress-migration
difficulty: 2
minutes: 5
addons: [ingress-nginx, gateway-api]
params:
  host: [blog.example, news.example]
task: |
  Namespace `press` has an Ingress `blog` and a Gateway.

  Create HTTPRoute `blog` there, so that the Gateway serves the same host and path as the Ingress, and nothing more. Then delete the Ingress. Do not change the Gateway.
setup: |
  kubectl create namespace press
  for app in blog:8080; do
    kubectl -n press create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n press expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  kubectl -n press create ingress blog --class=nginx --rule='__host__/posts*=blog:8080'
  kubectl -n press apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: public}
  spec:
    gatewayClassName: nginx
    listeners: [{name: http, protocol: HTTP, port: 80}]
  EOF
checks:
  - title: The route serves the host and the path
    points: 2
    routed: {of: gateway/public, namespace: press, route: blog, requests: {url: "http://__host__/posts/1", to: blog}}
  - title: It serves nothing more
    points: 1
    all:
      - exists: {of: httproute/blog, namespace: press}
      - servesOnly: {of: gateway/public, namespace: press, hosts: __host__}
      - routed: {of: gateway/public, namespace: press, requests: {url: "http://__host__/admin", blocked: true}}
  - title: The route has replaced the Ingress
    points: 1
    all:
      - absent: {of: ingress/blog, namespace: press}
      - exists: {of: httproute/blog, namespace: press}
  - title: The Gateway is unchanged
    penalty: 2
    unchanged: {of: gateway/public, namespace: press, fields: spec}
hints:
  - "`kubectl describe ingress` shows the host, the path and the backend."
  - The host goes in `hostnames`, and the Gateway in `parentRefs`.
  - The path type `Prefix` becomes `PathPrefix`.
solution: |
  kubectl -n press apply -f - <<'EOF'
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: blog}
  spec:
    parentRefs: [{name: public}]
    hostnames: [__host__]
    rules:
    - matches: [{path: {type: PathPrefix, value: /posts}}]
      backendRefs: [{name: blog, port: 8080}]
  EOF
  kubectl -n press delete ingress blog
explanation: |
  A route without `hostnames` takes every host of its listener, and a rule without `matches` takes every path.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/
walkthrough:
  - look: k config set-context --current --namespace press
    note: All the work is in one namespace, so set it once.
  - look: k describe ingress blog
    tells: /posts blog:8080
    note: Here are the host, the path and the backend.
  - look: k get gateway
    tells: public nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: This is the parent, and its address.
  - fix: vim route.yaml
    note: Copy the example from "Gateway API" in the documentation. Carry the three values over.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: blog
        spec:
          parentRefs:
          - name: public
          hostnames:
          - __host__
          rules:
          - matches:
            - path:
                type: PathPrefix
                value: /posts
            backendRefs:
            - name: blog
              port: 8080
  - fix: k apply -f route.yaml
    note: Create it from the file.
  - fix: k delete ingress blog
    note: Remove the Ingress.
  - verify: "curl -s -H 'Host: __host__' <ip>/posts"
    tells: blog
    note: The Gateway serves the path.
right:
  - |
    kubectl -n press delete ingress blog
    kubectl -n press apply -f - <<'EOF'
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: blog}
    spec:
      parentRefs: [{name: public, sectionName: http}]
      hostnames: [__host__]
      rules:
      - matches: [{path: {type: PathPrefix, value: /posts}}]
        backendRefs: [{name: blog, port: 8080}]
    EOF
wrong:
  - fails: It serves nothing more
    script: |
      kubectl -n press apply -f - <<'EOF'
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: blog}
      spec:
        parentRefs: [{name: public}]
        rules:
        - matches: [{path: {type: PathPrefix, value: /posts}}]
          backendRefs: [{name: blog, port: 8080}]
      EOF
  - fails: The route serves the host and the path
    script: |
      kubectl -n press apply -f - <<'EOF'
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: blog}
      spec:
        parentRefs: [{name: public}]
        hostnames: [__host__]
        rules:
        - matches: [{path: {type: PathPrefix, value: /posts}}]
          backendRefs: [{name: blog, port: 80}]
      EOF
