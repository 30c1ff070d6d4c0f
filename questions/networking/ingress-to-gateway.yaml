title: Replace an Ingress with a Gateway
topic: ingress-migration
difficulty: 3
minutes: 9
addons: [ingress-nginx, gateway-api]
params:
  site:
    - {namespace: library, host: books.example, path: /loans, port: 8080}
    - {namespace: museum, host: tours.example, path: /guides, port: 9000}
task: |
  Ingress `site` in namespace `__site.namespace__` is to be replaced with the Gateway API. In that namespace, create:

  - Gateway `site`, of class `nginx`, that takes HTTPS on port 443 for the Ingress's host, with the same certificate
  - HTTPRoute `site`, that sends each request for that host to the same Service as the Ingress does

  No other host may be served, and plain HTTP need not be. When the Gateway works, delete that Ingress, and no other.
setup: |
  kubectl create namespace __site.namespace__
  for app in pages:80 backend:__site.port__ feed:80; do
    kubectl -n __site.namespace__ create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n __site.namespace__ expose deployment ${app%:*} --port=80 --overrides='{"spec":{"ports":[{"name":"web","port":'${app#*:}',"targetPort":5678}]}}'
  done
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=__site.host__ -addext subjectAltName=DNS:__site.host__
  kubectl -n __site.namespace__ create secret tls public-cert --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  kubectl -n __site.namespace__ create ingress site --class=nginx --rule='__site.host__/*=pages:80,tls=public-cert' --rule='__site.host____site.path__*=backend:web' --rule='__site.host__/feed=feed:80'
  kubectl -n __site.namespace__ create ingress staff --class=nginx --rule='staff.example/*=backend:web'
checks:
  - title: The Gateway serves just that host behind the same certificate
    points: 3
    all:
      - routed:
          of: gateway/site
          namespace: __site.namespace__
          route: site
          requests:
            - {url: "https://__site.host__/about", to: pages, certificate: public-cert}
      - servesOnly: {of: gateway/site, namespace: __site.namespace__, hosts: __site.host__}
  - title: Each path goes where it went before
    points: 3
    routed:
      of: gateway/site
      namespace: __site.namespace__
      route: site
      requests:
        - {url: "https://__site.host____site.path__/12", to: backend}
        - {url: "https://__site.host__/feed", to: feed}
        - {url: "https://__site.host__/feed/help", to: pages}
  - title: The Ingress is gone, and the Gateway in its place
    points: 1
    all:
      - absent: {of: ingress/site, namespace: __site.namespace__}
      - fields: {of: gateway/site, namespace: __site.namespace__, has: {spec: {gatewayClassName: nginx}}}
  - title: The other Ingress is kept
    penalty: 4
    unchanged: {of: ingress/staff, namespace: __site.namespace__, fields: spec}
hints:
  - Read the Ingress as YAML first, since `describe` does not show path types. Its `tls` becomes a listener, and its paths become rules.
  - "`Prefix` is called `PathPrefix` in a route, and `Exact` keeps its name. A route takes a port only by its number."
  - "The listener is `{name: https, protocol: HTTPS, port: 443, hostname: __site.host__, tls: {certificateRefs: [{name: public-cert}]}}`."
solution: |
  kubectl -n __site.namespace__ get ingress site -o yaml
  kubectl -n __site.namespace__ get service
  kubectl -n __site.namespace__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: site}
  spec:
    gatewayClassName: nginx
    listeners:
    - name: https
      protocol: HTTPS
      port: 443
      hostname: __site.host__
      tls:
        certificateRefs: [{name: public-cert}]
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: site}
  spec:
    parentRefs: [{name: site}]
    hostnames: [__site.host__]
    rules:
    - matches: [{path: {type: PathPrefix, value: __site.path__}}]
      backendRefs: [{name: backend, port: __site.port__}]
    - matches: [{path: {type: Exact, value: /feed}}]
      backendRefs: [{name: feed, port: 80}]
    - backendRefs: [{name: pages, port: 80}]
  EOF
  kubectl -n __site.namespace__ delete ingress site
explanation: |
  An Ingress falls into two parts. Its class and TLS go to the Gateway, and its paths to the route. The Gateway has an address of its own, so both can run side by side until you have tested the new one.

  The usual traps are to lose a path's type, and to guess 80 for a port that the Ingress gave by name.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/#migrating-from-ingress
walkthrough:
  - look: k config set-context --current --namespace __site.namespace__
    note: All the work is in one namespace, so set it once.
  - look: k get ingress site -o yaml | grep -A45 ^spec
    tells: "pathType: Exact"
    note: Note the Secret, and the type and backend of each path. `Prefix` becomes `PathPrefix`, and `Exact` stays.
  - look: k get svc
    tells: backend ... __site.port__/TCP
    note: The Ingress names this port `web`, but a route takes only numbers.
  - fix: vim gateway.yaml
    note: Copy both from "Migrating from Ingress" in the Gateway API documentation. TLS moves to the listener, and the paths to the route.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: Gateway
        metadata:
          name: site
        spec:
          gatewayClassName: nginx
          listeners:
          - name: https
            protocol: HTTPS
            port: 443
            hostname: __site.host__
            tls:
              certificateRefs:
              - name: public-cert
        ---
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: site
        spec:
          parentRefs:
          - name: site
          hostnames:
          - __site.host__
          rules:
          - matches:
            - path:
                type: PathPrefix
                value: __site.path__
            backendRefs:
            - name: backend
              port: __site.port__
          - matches:
            - path:
                type: Exact
                value: /feed
            backendRefs:
            - name: feed
              port: 80
          - backendRefs:
            - name: pages
              port: 80
  - fix: k apply -f gateway.yaml
    note: Create both.
  - verify: k get gateway site
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: PROGRAMMED is True, and it has an address.
  - verify: curl -sk --resolve __site.host__:443:<ip> https://__site.host____site.path__
    tells: backend
    note: Try the Gateway before you delete anything.
  - fix: k delete ingress site
    note: Now the Ingress can go.
  - verify: k get ingress
    tells: staff
    note: The other one is still there.
right:
  - |
    kubectl -n __site.namespace__ delete ingress site
    kubectl -n __site.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"name":"site"},"spec":{"gatewayClassName":"nginx","listeners":[{"name":"plain","protocol":"HTTP","port":80},{"name":"tls","protocol":"HTTPS","port":443,"hostname":"__site.host__","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"public-cert"}]}}]}}'
    kubectl -n __site.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"site"},"spec":{"parentRefs":[{"name":"site","sectionName":"tls"}],"rules":[{"backendRefs":[{"name":"pages","port":80}]},{"matches":[{"path":{"type":"Exact","value":"/feed"}}],"backendRefs":[{"name":"feed","port":80}]},{"matches":[{"path":{"value":"__site.path__"}}],"backendRefs":[{"name":"backend","port":__site.port__}]}]}}'
wrong:
  - fails: Each path goes where it went before
    script: |
      kubectl -n __site.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"name":"site"},"spec":{"gatewayClassName":"nginx","listeners":[{"name":"tls","protocol":"HTTPS","port":443,"tls":{"certificateRefs":[{"name":"public-cert"}]}}]}}'
      kubectl -n __site.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"site"},"spec":{"parentRefs":[{"name":"site"}],"rules":[{"backendRefs":[{"name":"pages","port":80}]},{"matches":[{"path":{"value":"/feed"}}],"backendRefs":[{"name":"feed","port":80}]},{"matches":[{"path":{"value":"__site.path__"}}],"backendRefs":[{"name":"backend","port":__site.port__}]}]}}'
  - fails: [The Gateway serves just that host behind the same certificate, The other Ingress is kept]
    script: |
      kubectl -n __site.namespace__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"name":"site"},"spec":{"gatewayClassName":"nginx","listeners":[{"name":"tls","protocol":"HTTPS","port":443}]}}'
      kubectl -n __site.namespace__ delete ingress --all
