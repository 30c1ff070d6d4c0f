title: Share one Ingress among hosts and paths
topic: ingress
difficulty: 2
minutes: 7
addons: [ingress-nginx]
params:
  site:
    - {namespace: market, domain: market.example, api: /api}
    - {namespace: tickets, domain: tickets.example, api: /rest}
task: |
  Namespace `__site.namespace__` has several Services. Create Ingress `public` there, of class `nginx`, that routes plain HTTP like this:

  - `__site.domain__`, path `__site.api__` and all below it, to Service `api`
  - `__site.domain__`, exactly the path `/health`, to Service `probe`
  - `__site.domain__`, every other path, to Service `front`
  - any host one level below `tenants.__site.domain__`, such as `acme.tenants.__site.domain__`, every path, to Service `portal`

  Use the port named `http` of each Service, and do not change the Services. Requests for other hosts must reach none of them.
setup: |
  kubectl create namespace __site.namespace__
  for app in front:80 probe:8081 portal:8000; do
    kubectl -n __site.namespace__ create deployment ${app%:*} --image=hashicorp/http-echo:1.0 -- /http-echo -text=${app%:*}
    kubectl -n __site.namespace__ expose deployment ${app%:*} --port=${app#*:} --overrides='{"spec":{"ports":[{"name":"http","port":'${app#*:}',"targetPort":5678}]}}'
  done
  kubectl -n __site.namespace__ create deployment api --image=hashicorp/http-echo:1.0 -- /http-echo -text=api
  kubectl -n __site.namespace__ expose deployment api --port=80 --overrides='{"spec":{"ports":[{"name":"metrics","port":80,"targetPort":9100},{"name":"http","port":8080,"targetPort":5678}]}}'
checks:
  - title: The API's paths reach api, and the rest front
    points: 2
    routed:
      of: ingress/public
      namespace: __site.namespace__
      requests:
        - {url: "http://__site.domain____site.api__", to: api}
        - {url: "http://__site.domain____site.api__/orders/7", to: api}
        - {url: "http://__site.domain____site.api__-guide", to: front}
        - {url: "http://__site.domain__/", to: front}
  - title: Exactly /health reaches probe
    points: 2
    routed:
      of: ingress/public
      namespace: __site.namespace__
      requests:
        - {url: "http://__site.domain__/health", to: probe}
        - {url: "http://__site.domain__/health/tips", to: front}
  - title: Every tenant's host reaches portal, and no other host is served
    points: 2
    all:
      - routed:
          of: ingress/public
          namespace: __site.namespace__
          requests:
            - {url: "http://acme.tenants.__site.domain__/", to: portal}
            - {url: "http://zenith.tenants.__site.domain__/bills", to: portal}
      - servesOnly: {of: ingress/public, namespace: __site.namespace__, hosts: [__site.domain__, "*.tenants.__site.domain__"]}
  - title: The Services are unchanged
    penalty: 3
    all:
      - unchanged: {of: service/api, namespace: __site.namespace__, fields: spec}
      - unchanged: {of: service/front, namespace: __site.namespace__, fields: spec}
      - unchanged: {of: service/probe, namespace: __site.namespace__, fields: spec}
      - unchanged: {of: service/portal, namespace: __site.namespace__, fields: spec}
hints:
  - One Ingress can hold many rules, and a backend can give its port by name.
  - Repeat `--rule` for each line of the task. A path that ends in `*` is a prefix, and any other is exact.
  - "The last rule is `--rule='*.tenants.__site.domain__/*=portal:http'`."
solution: |
  kubectl -n __site.namespace__ create ingress public --class=nginx \
    --rule='__site.domain____site.api__*=api:http' \
    --rule='__site.domain__/health=probe:http' \
    --rule='__site.domain__/*=front:http' \
    --rule='*.tenants.__site.domain__/*=portal:http'
explanation: |
  The order of paths does not matter: an exact path wins, then the longest prefix. A prefix compares whole segments, so `__site.api__` takes `__site.api__/orders` and not `__site.api__-guide`. A wildcard host stands for exactly one label.

  The usual traps are assuming port 80, which on `api` is for metrics, and using `defaultBackend` for "every other path": that also takes requests for hosts that no rule names.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/#path-types
walkthrough:
  - look: k -n __site.namespace__ describe svc api
    tells: "Port: http 8080"
    note: The ports differ between the Services, so refer to them by name.
  - fix: |-
      k -n __site.namespace__ create ingress public --class=nginx \
        --rule='__site.domain____site.api__*=api:http' \
        --rule='__site.domain__/health=probe:http' \
        --rule='__site.domain__/*=front:http' \
        --rule='*.tenants.__site.domain__/*=portal:http'
    note: A path with a star is a prefix, and one without is exact. The longest match wins, in any order.
  - verify: k -n __site.namespace__ get ingress public
    tells: public nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: The controller has given it an address.
  - verify: "curl -s -H 'Host: __site.domain__' <ip>/health/more"
    tells: front
    note: Below the exact path, the request goes to `front`.
  - verify: "curl -s -H 'Host: acme.tenants.__site.domain__' <ip>"
    tells: portal
    note: The wildcard host works.
right:
  - |
    kubectl -n __site.namespace__ apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: public}
    spec:
      ingressClassName: nginx
      rules:
      - host: "*.tenants.__site.domain__"
        http:
          paths:
          - {path: /, pathType: Prefix, backend: {service: {name: portal, port: {number: 8000}}}}
      - host: __site.domain__
        http:
          paths:
          - {path: /, pathType: Prefix, backend: {service: {name: front, port: {number: 80}}}}
          - {path: __site.api__/, pathType: Prefix, backend: {service: {name: api, port: {number: 8080}}}}
          - {path: /health, pathType: Exact, backend: {service: {name: probe, port: {number: 8081}}}}
    EOF
wrong:
  - fails: ["The API's paths reach api, and the rest front", Exactly /health reaches probe]
    script: kubectl -n __site.namespace__ create ingress public --class=nginx --rule='__site.domain____site.api__*=api:80' --rule='__site.domain__/health*=probe:http' --rule='__site.domain__/*=front:http' --rule='*.tenants.__site.domain__/*=portal:http'
  - fails: Every tenant's host reaches portal, and no other host is served
    script: kubectl -n __site.namespace__ create ingress public --class=nginx --rule='__site.domain____site.api__*=api:http' --rule='__site.domain__/health=probe:http' --default-backend=front:http --rule='*.tenants.__site.domain__/*=portal:http'
