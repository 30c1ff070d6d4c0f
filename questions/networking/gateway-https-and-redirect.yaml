title: Move a Gateway's site to HTTPS
topic: gateways
difficulty: 3
minutes: 8
addons: [gateway-api]
params:
  app: [bank, clinic]
task: |
  In namespace `__app__`, Gateway `edge` serves `__app__.example` and `help.example` over plain HTTP.

  1. Add a listener named `https` for HTTPS on port 443, for the host `__app__.example` only, with the certificate in Secret `site-tls`.
  2. HTTPRoute `site` must serve `__app__.example` over HTTPS, and no longer over HTTP.
  3. Create HTTPRoute `to-https`, which answers plain HTTP requests for `__app__.example` with a 301 redirect to the same URL over HTTPS.

  `help.example` must stay on plain HTTP.
setup: |
  kubectl create namespace __app__
  for app in site help; do
    kubectl -n __app__ create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    kubectl -n __app__ expose deployment $app --port=80 --target-port=5678
  done
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=__app__.example -addext subjectAltName=DNS:__app__.example
  kubectl -n __app__ create secret tls site-tls --cert=/tmp/crt --key=/tmp/key
  kubectl -n __app__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: site}
  spec: {parentRefs: [{name: edge}], hostnames: [__app__.example], rules: [{backendRefs: [{name: site, port: 80}]}]}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: help}
  spec: {parentRefs: [{name: edge}], hostnames: [help.example], rules: [{backendRefs: [{name: help, port: 80}]}]}
  EOF
checks:
  - title: The listener is for that host alone
    points: 1
    fields:
      of: gateway/edge
      namespace: __app__
      has: {spec: {listeners: [{name: https, protocol: HTTPS, port: 443, hostname: __app__.example}]}}
  - title: HTTPS reaches the site behind its certificate
    points: 3
    routed:
      of: gateway/edge
      namespace: __app__
      route: site
      requests: {url: "https://__app__.example/login", to: site, certificate: site-tls}
  - title: Plain HTTP is redirected
    points: 3
    routed:
      of: gateway/edge
      namespace: __app__
      route: to-https
      requests: {url: "http://__app__.example/login?next=home", redirect: "https://__app__.example/login?next=home", status: 301}
  - title: help.example stays on plain HTTP
    penalty: 4
    routed:
      of: gateway/edge
      namespace: __app__
      requests: {url: "http://help.example/", to: help}
hints:
  - A route without a `sectionName` attaches to every listener that will have it. Each of your two routes needs just one.
  - "The listener needs `tls: {certificateRefs: [{name: site-tls}]}`. The redirect is a filter, in a rule without backends."
  - "The filter is `{type: RequestRedirect, requestRedirect: {scheme: https, statusCode: 301}}`."
solution: |
  kubectl -n __app__ patch gateway edge --type=json -p '
  - op: add
    path: /spec/listeners/-
    value: {name: https, protocol: HTTPS, port: 443, hostname: __app__.example, tls: {certificateRefs: [{name: site-tls}]}}'
  kubectl -n __app__ patch httproute site --type=merge -p '{"spec":{"parentRefs":[{"name":"edge","sectionName":"https"}]}}'
  kubectl -n __app__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: to-https}
  spec:
    parentRefs: [{name: edge, sectionName: http}]
    hostnames: [__app__.example]
    rules:
    - filters:
      - type: RequestRedirect
        requestRedirect: {scheme: https, statusCode: 301}
  EOF
explanation: |
  TLS belongs to the Gateway's listener, and a route knows nothing of it. Unlike ingress-nginx, a Gateway redirects nothing unasked.

  The usual trap is to leave `site` attached to both listeners. It then ties with the redirect on port 80, and a tie goes to the older route, so plain HTTP is still served. A merge patch of `listeners` is another: it replaces the whole list.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/ and https://gateway-api.sigs.k8s.io/guides/user-guides/http-redirect-rewrite/
walkthrough:
  - look: k config set-context --current --namespace __app__
    note: All the work is in one namespace, so set it once.
  - look: k get httproute site -o yaml | grep -m1 -A4 "parentRefs:"
    tells: "name: edge"
    note: The route names no `sectionName`, so it attaches to every listener.
  - fix: k edit gateway edge
    note: Add the listener, as in "TLS" in the Gateway API documentation.
    edit:
      at:
        - "spec:"
        - "listeners:"
      under: |
        - name: https
          protocol: HTTPS
          port: 443
          hostname: __app__.example
          tls:
            certificateRefs:
            - name: site-tls
  - fix: k edit httproute site
    note: "`sectionName` ties the route to one listener."
    edit:
      at:
        - "spec:"
        - "parentRefs:"
        - "name: edge"
      after: "sectionName: https"
  - fix: vim redirect.yaml
    note: Copy it from "HTTP redirects and rewrites" in the Gateway API documentation. It attaches only to the HTTP listener, and has no backend.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1
        kind: HTTPRoute
        metadata:
          name: to-https
        spec:
          parentRefs:
          - name: edge
            sectionName: http
          hostnames:
          - __app__.example
          rules:
          - filters:
            - type: RequestRedirect
              requestRedirect:
                scheme: https
                statusCode: 301
  - fix: k apply -f redirect.yaml
    note: Create it from the file.
  - verify: k get gateway edge
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: PROGRAMMED is True, and it has an address.
  - verify: "curl -sI -H 'Host: __app__.example' <ip>"
    tells: https://__app__.example
    note: Plain HTTP is redirected.
  - verify: curl -sk --resolve __app__.example:443:<ip> https://__app__.example
    tells: site
    note: HTTPS reaches the site.
right:
  - |
    kubectl -n __app__ patch gateway edge --type=merge -p '{"spec":{"listeners":[{"name":"https","protocol":"HTTPS","port":443,"hostname":"__app__.example","tls":{"mode":"Terminate","certificateRefs":[{"kind":"Secret","name":"site-tls"}]}},{"name":"http","protocol":"HTTP","port":80}]}}'
    kubectl -n __app__ patch httproute site --type=merge -p '{"spec":{"parentRefs":[{"name":"edge","port":443}]}}'
    kubectl -n __app__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"to-https"},"spec":{"parentRefs":[{"name":"edge","port":80}],"hostnames":["__app__.example"],"rules":[{"filters":[{"type":"RequestRedirect","requestRedirect":{"scheme":"https","port":443,"statusCode":301}}]}]}}'
wrong:
  - fails: Plain HTTP is redirected
    script: |
      kubectl -n __app__ patch gateway edge --type=json -p '[{"op":"add","path":"/spec/listeners/-","value":{"name":"https","protocol":"HTTPS","port":443,"hostname":"__app__.example","tls":{"certificateRefs":[{"name":"site-tls"}]}}}]'
      kubectl -n __app__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"name":"to-https"},"spec":{"parentRefs":[{"name":"edge","sectionName":"http"}],"hostnames":["__app__.example"],"rules":[{"filters":[{"type":"RequestRedirect","requestRedirect":{"scheme":"https","statusCode":301}}]}]}}'
  - fails: help.example stays on plain HTTP
    script: kubectl -n __app__ patch gateway edge --type=merge -p '{"spec":{"listeners":[{"name":"https","protocol":"HTTPS","port":443,"hostname":"__app__.example","tls":{"certificateRefs":[{"name":"site-tls"}]}}]}}'
