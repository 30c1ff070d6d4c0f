title: A site behind a Gateway is down
topic: routing-faults
difficulty: 3
minutes: 6
addons: [gateway-api]
task: |
  `https://crm.apps.example` should be served by Service `crm` in namespace `sales`, through HTTPRoute `crm` there and Gateway `main` in namespace `edge`, with the certificate in Secret `apps-tls`. It is not.

  Find the cause and fix it. That Gateway must still not accept the HTTPRoute in namespace `guests`.
setup: |
  for name in edge sales guests; do kubectl create namespace $name; done
  kubectl label namespace sales gateway=main
  for app in sales:crm guests:demo; do
    kubectl -n ${app%:*} create deployment ${app#*:} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app#*:}
    kubectl -n ${app%:*} expose deployment ${app#*:} --port=80 --target-port=5678
  done
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=apps.example -addext 'subjectAltName=DNS:*.apps.example'
  kubectl -n edge create secret tls apps-tls --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  kubectl create -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: main, namespace: edge}
  spec:
    gatewayClassName: __class__
    listeners:
    - name: https
      protocol: HTTPS
      port: 443
      hostname: "*.apps.example"
      tls: {certificateRefs: [{name: apps-tls}]}
      allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {gateway: main}}}}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: crm, namespace: sales}
  spec: {parentRefs: [{name: main, namespace: edge}], hostnames: [crm.apps.example], rules: [{backendRefs: [{name: crm, port: 80}]}]}
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: demo, namespace: guests}
  spec: {parentRefs: [{name: main, namespace: edge}], hostnames: [demo.apps.example], rules: [{backendRefs: [{name: demo, port: 80}]}]}
  EOF
checks:
  - title: The site is served with its certificate
    points: 4
    routed:
      of: gateway/main
      namespace: edge
      route: sales/crm
      requests: {url: "https://crm.apps.example/leads", to: sales/crm, certificate: apps-tls}
  - title: The guests' route is still not accepted
    penalty: 2
    all:
      - routed:
          of: gateway/main
          namespace: edge
          requests: {url: "https://demo.apps.example/", blocked: true}
      - exists: {of: httproute/demo, namespace: guests}
hints:
  - These objects report on themselves. Describe the Gateway, then the route, and look for a condition that is not as it should be.
  - The Gateway needs `Programmed`, and the route `Accepted` and `ResolvedRefs`. No status at all means that no controller has taken the object up.
  - Compare the Gateway's class and `certificateRefs`, and the route's `parentRefs`, namespace labels and backend port, with what exists.
causes:
  - name: label
    params: {class: nginx}
    setup: kubectl label namespace sales gateway-
    solution: kubectl label namespace sales gateway=main
    explanation: The namespace lacked the label that the listener selects, so the route had the reason `NotAllowedByListeners`.
    walkthrough:
      - look: k -n sales describe httproute crm | grep -E 'Reason|Message'
        tells: NotAllowedByListeners
        note: The controller writes its verdict into the route's status. The listener does not accept routes from this namespace.
      - look: k -n edge get gateway main -o yaml | grep -A5 allowedRoutes
        tells: "gateway: main"
        note: It accepts namespaces with this label.
      - fix: k label ns sales gateway=main
        note: "Label only this namespace. `from: All` would let the guests in too."
    right:
      - kubectl -n edge patch gateway main --type=json -p '[{"op":"replace","path":"/spec/listeners/0/allowedRoutes/namespaces/selector/matchLabels","value":{"kubernetes.io/metadata.name":"sales"}}]'
  - name: parent
    params: {class: nginx}
    setup: kubectl -n sales patch httproute crm --type=merge -p '{"spec":{"parentRefs":[{"name":"main"}]}}'
    solution: kubectl -n sales patch httproute crm --type=merge -p '{"spec":{"parentRefs":[{"name":"main","namespace":"edge"}]}}'
    explanation: The route's `parentRefs` had no namespace, so it named a Gateway in `sales`, where there is none.
    walkthrough:
      - look: k -n sales get httproute crm -o yaml | grep -A4 -E 'parentRefs|^status'
        tells: "name: main"
        note: No Gateway has reported on the route. Its parent has no `namespace`, so it means a Gateway in `sales`.
      - fix: k -n sales edit httproute crm
        note: Name the Gateway's namespace.
        edit: {at: ["parentRefs:", "name: main"], after: "namespace: edge"}
    right:
      - kubectl -n sales patch httproute crm --type=json -p '[{"op":"add","path":"/spec/parentRefs/-","value":{"name":"main","namespace":"edge","sectionName":"https"}}]'
  - name: port
    params: {class: nginx}
    setup: kubectl -n sales patch httproute crm --type=json -p '[{"op":"replace","path":"/spec/rules/0/backendRefs/0/port","value":5678}]'
    solution: kubectl -n sales patch httproute crm --type=json -p '[{"op":"replace","path":"/spec/rules/0/backendRefs/0/port","value":80}]'
    explanation: The route named the Pod's port in place of the Service's, so `ResolvedRefs` was false and requests got a 500.
    walkthrough:
      - look: k -n sales describe httproute crm | grep -E 'Reason|Message'
        tells: "5678"
        note: The controller writes its verdict into the route's status. It cannot resolve the backend's port.
      - look: k -n sales get svc crm
        tells: 80/TCP
        note: A route names the port of the Service, and not that of the Pod.
      - fix: k -n sales edit httproute crm
        note: Correct the backend's port.
        edit: {at: "backendRefs:", replace: "port: 5678", with: "port: 80"}
    right:
      - kubectl -n sales patch service crm --type=json -p '[{"op":"replace","path":"/spec/ports/0/port","value":5678}]'
  - name: certificate
    params: {class: nginx}
    setup: kubectl -n edge patch gateway main --type=json -p '[{"op":"replace","path":"/spec/listeners/0/tls/certificateRefs/0/name","value":"app-tls"}]'
    solution: kubectl -n edge patch gateway main --type=json -p '[{"op":"replace","path":"/spec/listeners/0/tls/certificateRefs/0/name","value":"apps-tls"}]'
    explanation: The listener named a Secret that does not exist, so it had the reason `InvalidCertificateRef` and its port stayed closed.
    walkthrough:
      - look: k -n edge describe gateway main | grep -E 'Reason|Message'
        tells: InvalidCertificateRef
        note: The controller writes its verdict into the Gateway's status. The listener cannot load its certificate.
      - fix: k -n edge edit gateway main
        note: The listener names `app-tls`, and the task says `apps-tls`.
        edit: {at: "certificateRefs:", replace: app-tls, with: apps-tls}
    right:
      - kubectl -n edge get gateway main -o yaml | sed 's/app-tls/apps-tls/' | kubectl replace -f -
  - name: class
    params: {class: public}
    solution: kubectl -n edge patch gateway main --type=merge -p '{"spec":{"gatewayClassName":"nginx"}}'
    explanation: The Gateway named a class that does not exist, so it was still `Waiting for controller`.
    walkthrough:
      - look: k -n edge get gateway main
        tells: main public ... Unknown
        note: The Gateway has no address, and no controller has programmed it.
      - look: k get gatewayclass
        tells: nginx
        note: There is no class `public`.
      - fix: k -n edge edit gateway main
        note: Name the class that exists.
        edit: {at: "gatewayClassName:", becomes: "gatewayClassName: nginx"}
    right:
      - kubectl create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"GatewayClass","metadata":{"name":"public"},"spec":{"controllerName":"gateway.nginx.org/nginx-gateway-controller"}}'
explanation: |
  The API server accepts a Gateway or a route whatever it points at, and the controller then writes what is wrong into its status. Read them in order: GatewayClass, Gateway, its listener, the route.

  Read: https://kubernetes.io/docs/concepts/services-networking/gateway/
walkthrough:
  - steps: cause
  - verify: k -n edge get gateway main
    tells: main nginx ... True
    keeps: {address: '\d+\.\d+\.\d+\.\d+'}
    note: The Gateway is programmed. Take its address for a test.
  - verify: curl -sk --resolve crm.apps.example:443:<address> https://crm.apps.example
    tells: crm
    note: The request reaches the application.
wrong:
  - fails: The guests' route is still not accepted
    script: kubectl -n edge patch gateway main --type=merge -p '{"spec":{"gatewayClassName":"nginx","listeners":[{"name":"https","protocol":"HTTPS","port":443,"tls":{"certificateRefs":[{"name":"apps-tls"}]},"allowedRoutes":{"namespaces":{"from":"All"}}}]}}'
  - fails: The site is served with its certificate
    script: kubectl -n sales rollout restart deployment crm
