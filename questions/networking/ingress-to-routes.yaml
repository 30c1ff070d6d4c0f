title: Turn an Ingress with two hosts into routes
topic: ingress-migration
difficulty: 2
minutes: 6
addons: [ingress-nginx, gateway-api]
params:
  team:
    - {namespace: school, path: /files}
    - {namespace: college, path: /uploads}
task: |
  Ingress `campus` in namespace `__team.namespace__` serves two hosts. The platform team now offers Gateway `common` in namespace `platform`.

  Create HTTPRoutes in `__team.namespace__`, with names of your choice, so that this Gateway sends every request for those two hosts to the same Service as the Ingress does. They must serve no other host.

  Keep the Ingress for now, and do not change the Gateway.
setup: |
  kubectl create namespace platform
  kubectl create namespace __team.namespace__
  for app in courses:80 files:8080 grades:8443; do
    kubectl -n __team.namespace__ create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n __team.namespace__ expose deployment ${app%:*} --port=${app#*:} --target-port=5678
  done
  kubectl -n __team.namespace__ create ingress campus --class=nginx --rule='learn.example/*=courses:80' --rule='learn.example__team.path__*=files:8080' --rule='grades.example/*=grades:8443'
  kubectl -n platform apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: common}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80, allowedRoutes: {namespaces: {from: All}}}]}
  EOF
checks:
  - title: learn.example is routed as before
    points: 3
    routed:
      of: gateway/common
      namespace: platform
      requests:
        - {url: "http://learn.example/maths", to: __team.namespace__/courses}
        - {url: "http://learn.example__team.path__/notes.pdf", to: __team.namespace__/files}
  - title: grades.example is routed as before
    points: 2
    routed:
      of: gateway/common
      namespace: platform
      requests:
        - {url: "http://grades.example/", to: __team.namespace__/grades}
        - {url: "http://grades.example__team.path__", to: __team.namespace__/grades}
  - title: No other host is served
    penalty: 3
    servesOnly: {of: gateway/common, namespace: platform, hosts: [learn.example, grades.example]}
  - title: The Ingress and the Gateway are unchanged
    penalty: 3
    all:
      - unchanged: {of: ingress/campus, namespace: __team.namespace__, fields: spec}
      - unchanged: {of: gateway/common, namespace: platform, fields: spec}
hints:
  - In an Ingress each host has its own paths. In a route, all rules apply to all its hostnames.
  - Write one route for each host. The Gateway is in another namespace, and `parentRefs` must say so.
  - "Both need `parentRefs: [{name: common, namespace: platform}]` and one entry in `hostnames`."
solution: |
  kubectl -n __team.namespace__ get ingress campus -o yaml
  kubectl -n __team.namespace__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: learn}
  spec:
    parentRefs: [{name: common, namespace: platform}]
    hostnames: [learn.example]
    rules:
    - matches: [{path: {type: PathPrefix, value: __team.path__}}]
      backendRefs: [{name: files, port: 8080}]
    - backendRefs: [{name: courses, port: 80}]
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: grades}
  spec:
    parentRefs: [{name: common, namespace: platform}]
    hostnames: [grades.example]
    rules:
    - backendRefs: [{name: grades, port: 8443}]
  EOF
explanation: |
  `hostnames` belongs to the whole route, so hosts with different rules need a route each. The usual trap is one route with both hosts, in which the first rule for `/` takes the requests of both.

  No ReferenceGrant is needed: the listener's `allowedRoutes` admits the routes, and their Services are beside them.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/#migrating-from-ingress
walkthrough:
  - look: k -n __team.namespace__ describe ingress campus
    tells: __team.path__ files:8080
    note: The rules of a route apply to all its hosts. These two hosts have different rules, so each needs a route.
  - look: k -n platform get gateway common
    tells: common nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: This is the address to try.
  - fix: vim routes.yaml
    note: Copy a route from "Cross-Namespace routing" in the Gateway API documentation. `parentRefs` must name the namespace of the Gateway.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: learn
        spec:
          parentRefs:
          - name: common
            namespace: platform
          hostnames:
          - learn.example
          rules:
          - matches:
            - path:
                type: PathPrefix
                value: __team.path__
            backendRefs:
            - name: files
              port: 8080
          - backendRefs:
            - name: courses
              port: 80
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: grades
        spec:
          parentRefs:
          - name: common
            namespace: platform
          hostnames:
          - grades.example
          rules:
          - backendRefs:
            - name: grades
              port: 8443
  - fix: k -n __team.namespace__ apply -f routes.yaml
    note: Create both.
  - verify: "curl -s -H 'Host: learn.example' <ip>__team.path__"
    tells: files
    note: The path has its own Service.
  - verify: "curl -s -H 'Host: grades.example' <ip>__team.path__"
    tells: grades
    note: On the other host it does not.
right:
  - |
    route() { kubectl -n __team.namespace__ create -f - <<< "---
    {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: $1}, spec: {parentRefs: [{name: common, namespace: platform}], hostnames: [$2], rules: [{matches: [{path: {value: $3}}], backendRefs: [{name: $1, port: $4}]}]}}"; }
    route courses learn.example / 80
    route files learn.example __team.path__ 8080
    route grades grades.example / 8443
wrong:
  - fails: learn.example is routed as before
    script: |
      kubectl -n __team.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"grades"},"spec":{"parentRefs":[{"name":"common","namespace":"platform"}],"hostnames":["grades.example"],"rules":[{"backendRefs":[{"name":"grades","port":8443}]}]}}'
  - fails: grades.example is routed as before
    script: kubectl -n __team.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"campus"},"spec":{"parentRefs":[{"name":"common","namespace":"platform"}],"hostnames":["learn.example","grades.example"],"rules":[{"backendRefs":[{"name":"courses","port":80}]},{"backendRefs":[{"name":"grades","port":8443}]}]}}'
  - fails: [learn.example is routed as before, No other host is served]
    script: kubectl -n __team.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"campus"},"spec":{"parentRefs":[{"name":"common","namespace":"platform"}],"rules":[{"backendRefs":[{"name":"courses","port":80}]}]}}'
