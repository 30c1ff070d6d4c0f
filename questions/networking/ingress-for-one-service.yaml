title: Publish a Service under a host name
topic: ingress
difficulty: 1
minutes: 3
addons: [ingress-nginx]
params:
  app:
    - {name: wiki, namespace: docs, port: 8080}
    - {name: status, namespace: monitoring, port: 9090}
task: |
  In namespace `__app.namespace__`, create Ingress `__app.name__` for the Ingress controller that is installed. It must send requests for `http://__app.name__.example`, on every path, to Service `__app.name__`.

  Requests for any other host must not reach the Service.
setup: |
  kubectl create namespace __app.namespace__
  kubectl -n __app.namespace__ create deployment __app.name__ --image=hashicorp/http-echo:1.0 -- /http-echo -text=__app.name__
  kubectl -n __app.namespace__ expose deployment __app.name__ --port=__app.port__ --target-port=5678
checks:
  - title: The host's front page is served
    points: 1
    routed:
      of: ingress/__app.name__
      namespace: __app.namespace__
      requests: {url: "http://__app.name__.example/", to: __app.name__}
  - title: So is every other path, for that host alone
    points: 2
    all:
      - routed:
          of: ingress/__app.name__
          namespace: __app.namespace__
          requests:
            - {url: "http://__app.name__.example/pages/42", to: __app.name__}
      - servesOnly: {of: ingress/__app.name__, namespace: __app.namespace__, hosts: __app.name__.example}
hints:
  - You need the name of the IngressClass and the port of the Service. `kubectl get` shows both.
  - "`kubectl create ingress` takes `--class` and `--rule=HOST/PATH=SERVICE:PORT`."
  - In a rule, `/` alone is an exact path. Write `/*` for the prefix.
solution: |
  kubectl get ingressclass
  kubectl -n __app.namespace__ get service
  kubectl -n __app.namespace__ create ingress __app.name__ --class=nginx --rule='__app.name__.example/*=__app.name__:__app.port__'
explanation: |
  An Ingress is only a wish until a controller takes it up, and a controller takes up only those of its own class. No class is the default here, so one without `ingressClassName` is ignored and never gets an address.

  The usual trap is the generator's path: `host/=svc:port` gives `pathType: Exact`, and only a `*` at the end gives `Prefix`. Try your work with `curl -H 'Host: __app.name__.example' 192.0.2.200/pages`.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/
walkthrough:
  - look: k get ingressclass
    tells: nginx
    note: This is the name of the class.
  - look: k -n __app.namespace__ get svc
    tells: __app.port__/TCP
    note: An Ingress needs the port of the Service.
  - fix: k -n __app.namespace__ create ingress __app.name__ --class=nginx --rule='__app.name__.example/*=__app.name__:__app.port__'
    note: The star makes the path a prefix. Without it, only `/` itself would match.
  - verify: k -n __app.namespace__ get ingress __app.name__
    tells: __app.name__ nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: The controller has given it an address.
  - verify: "curl -s -H 'Host: __app.name__.example' <ip>/any/path"
    tells: __app.name__
    note: Every path reaches the Service.
right:
  - |
    kubectl annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
    kubectl -n __app.namespace__ apply -f - <<EOF
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: __app.name__}
    spec:
      rules:
      - host: __app.name__.example
        http:
          paths:
          - {path: /, pathType: ImplementationSpecific, backend: {service: {name: __app.name__, port: {number: __app.port__}}}}
    EOF
wrong:
  - fails: So is every other path, for that host alone
    script: kubectl -n __app.namespace__ create ingress __app.name__ --class=nginx --rule='__app.name__.example/=__app.name__:__app.port__'
  - fails: The host's front page is served
    script: kubectl -n __app.namespace__ create ingress __app.name__ --rule='__app.name__.example/*=__app.name__:__app.port__'
  - fails: So is every other path, for that host alone
    script: |
      kubectl -n __app.namespace__ create ingress __app.name__ --class=nginx --rule='__app.name__.example/*=__app.name__:__app.port__' --rule='www.__app.name__.example/*=__app.name__:__app.port__'
