title: Let a route use a Service in another namespace
topic: reference-grants
difficulty: 2
minutes: 4
addons: [gateway-api]
params:
  place:
    - {route: storefront, service: payments}
    - {route: portal, service: finance}
task: |
  HTTPRoute `checkout` in namespace `__place.route__` sends `checkout.example` to Service `charge` in namespace `__place.service__`, but every request gets status 500.

  Make it work without changing the route. Permit no more than is needed: only HTTPRoutes of `__place.route__`, and only that one Service. The other routes in the cluster must stay without access.
setup: |
  for name in __place.route__ __place.service__ trials; do kubectl create namespace $name; done
  for app in charge ledger; do
    kubectl -n __place.service__ create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    kubectl -n __place.service__ expose deployment $app --port=80 --target-port=5678
  done
  route() {
    kubectl -n $1 apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: $2}
  spec:
    parentRefs: [{name: edge, namespace: __place.route__}]
    hostnames: [$2.example]
    rules: [{backendRefs: [{name: $3, namespace: __place.service__, port: 80}]}]
  EOF
  }
  kubectl -n __place.route__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge}
  spec: {gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80, allowedRoutes: {namespaces: {from: All}}}]}
  EOF
  route __place.route__ checkout charge
  route __place.route__ books ledger
  route trials trial charge
checks:
  - title: The route reaches the Service
    points: 3
    routed:
      of: gateway/edge
      namespace: __place.route__
      route: checkout
      requests: {url: "http://checkout.example/", to: __place.service__/charge}
  - title: No other Service or namespace is permitted
    penalty: 2
    all:
      - routed:
          of: gateway/edge
          namespace: __place.route__
          requests:
            - {url: "http://books.example/", blocked: true}
            - {url: "http://trial.example/", blocked: true}
      - count: {kind: referencegrant, namespace: __place.service__, where: {spec: {to: [{$not: {kind: Service, name: charge}}]}}, is: 0}
      - count: {kind: referencegrant, namespace: __place.service__, where: {spec: {from: [{$not: {kind: HTTPRoute, namespace: __place.route__}}]}}, is: 0}
  - title: The route is unchanged
    penalty: 2
    unchanged: {of: httproute/checkout, namespace: __place.route__, fields: spec}
hints:
  - Read the conditions in `kubectl describe httproute`.
  - The owner of the Service must agree, so the ReferenceGrant goes into the Service's namespace.
  - "It needs `from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: __place.route__}]` and `to: [{group: \"\", kind: Service, name: charge}]`."
solution: |
  kubectl -n __place.service__ apply -f - <<EOF
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: ReferenceGrant
  metadata: {name: checkout-to-charge}
  spec:
    from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: __place.route__}]
    to: [{group: "", kind: Service, name: charge}]
  EOF
explanation: |
  If any route could name any Service, whoever may write routes could publish another team's database. So the target's namespace must permit the reference, and until it does the route has `ResolvedRefs: False` with the reason `RefNotPermitted`.

  The usual traps are to put the grant beside the route, and to leave out `name` under `to`, which opens every Service of the namespace.

  Read: https://gateway-api.sigs.k8s.io/reference/api-types/referencegrant/
walkthrough:
  - look: k -n __place.route__ describe httproute checkout
    tells: RefNotPermitted
    note: A route may use a Service of another namespace only where that namespace grants it.
  - fix: vim grant.yaml
    note: Copy it from "ReferenceGrant" in the Gateway API documentation. Without `name` under `to`, it would open every Service.
    edit:
      write: |
        apiVersion: gateway.networking.k8s.io/v1beta1
        kind: ReferenceGrant
        metadata:
          name: checkout-to-charge
        spec:
          from:
          - group: gateway.networking.k8s.io
            kind: HTTPRoute
            namespace: __place.route__
          to:
          - group: ''
            kind: Service
            name: charge
  - fix: k -n __place.service__ apply -f grant.yaml
    note: The grant belongs in the namespace of the Service.
  - verify: k -n __place.route__ get gateway edge
    tells: "True"
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: Take the address of the Gateway.
  - verify: "curl -s -H 'Host: checkout.example' <ip>"
    tells: charge
    note: The request reaches the Service.
right:
  - kubectl create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"generateName":"allow-","namespace":"__place.service__"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","namespace":"__place.route__"}],"to":[{"group":"","kind":"Service","name":"charge"}]}}'
wrong:
  - fails: The route reaches the Service
    script: kubectl -n __place.route__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"name":"allow"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","namespace":"__place.route__"}],"to":[{"group":"","kind":"Service","name":"charge"}]}}'
  - fails: No other Service or namespace is permitted
    script: kubectl -n __place.service__ create -f - <<< '{"apiVersion":"gateway.networking.k8s.io/v1beta1","kind":"ReferenceGrant","metadata":{"name":"allow"},"spec":{"from":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","namespace":"__place.route__"}],"to":[{"group":"","kind":"Service"}]}}'
