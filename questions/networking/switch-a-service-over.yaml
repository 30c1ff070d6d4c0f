title: Switch a Service to a new version
topic: services
difficulty: 2
minutes: 4
params:
  seconds: [600, 1800]
task: |
  Service `cart` in namespace `market` leads to the Pods of Deployment `cart-blue`. Make it lead to those of `cart-green` only, on the same Service port and at the same cluster IP.

  Connections from one client address must also keep going to the same Pod, until the client has been idle for __seconds__ seconds. Change neither Deployment.
setup: |
  kubectl create namespace market
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart-blue, namespace: market}
  spec:
    selector: {matchLabels: {app: cart, track: blue}}
    template: {metadata: {labels: {app: cart, track: blue}}, spec: {containers: [{name: cart, image: nginx:1.27, ports: [{containerPort: 80}]}]}}
  EOF
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart-green, namespace: market}
  spec:
    replicas: 2
    selector: {matchLabels: {app: cart, track: green}}
    template: {metadata: {labels: {app: cart, track: green}}, spec: {containers: [{name: cart, image: nginxinc/nginx-unprivileged:1.27, ports: [{containerPort: 8080}]}]}}
  EOF
  kubectl -n market expose deployment cart-blue --name=cart
checks:
  - title: The Service leads to the green Pods only
    points: 3
    all:
      - connects: {from: [unlabelled in market, unlabelled in market on worker-2], to: cart, port: 80, reaches: deployment/cart-green in market}
      - count: {kind: endpointslice, namespace: market, where: {endpoints: [{targetRef: {name: {$matches: ^cart-blue}}}]}, is: 0}
  - title: Clients stick to a Pod
    points: 1
    fields: {of: service/cart, namespace: market, has: {spec: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: __seconds__}}}}}
  - title: The address and the Deployments are unchanged
    penalty: 2
    all:
      - unchanged: {of: service/cart, namespace: market, fields: spec.clusterIP}
      - unchanged: {of: deployment/cart-blue, namespace: market, fields: spec}
      - unchanged: {of: deployment/cart-green, namespace: market, fields: spec}
hints:
  - Compare the two Pod templates, and not only their labels.
  - Edit the Service in place, since a new one gets a new address. See `kubectl explain service.spec.sessionAffinityConfig`.
  - "Set `track: green` in the selector, `targetPort: 8080`, `sessionAffinity: ClientIP` and its `timeoutSeconds`."
solution: |
  kubectl -n market patch service cart -p '
  spec:
    selector: {track: green}
    ports: [{port: 80, targetPort: 8080}]
    sessionAffinity: ClientIP
    sessionAffinityConfig: {clientIP: {timeoutSeconds: __seconds__}}'
explanation: |
  The selector and the ports of a Service can be changed while clients keep its address. The green Pods listen on another port, so with the selector alone the Service has endpoints and still refuses every connection.

  Read: https://kubernetes.io/docs/reference/networking/virtual-ips/#session-affinity
walkthrough:
  - look: k -n market describe deploy cart-green | grep -E 'Selector|Port'
    tells: "Port: 8080/TCP"
    note: The green Pods have another label, and also another port.
  - fix: k -n market edit svc cart
    note: Editing keeps the cluster IP. Change the selector and the target port, and add the affinity.
    edit:
      - at:
          - "spec:"
          - "selector:"
          - "track:"
        becomes: "track: green"
      - at: "targetPort:"
        becomes: "targetPort: 8080"
      - at: "sessionAffinity:"
        becomes: |
          sessionAffinity: ClientIP
          sessionAffinityConfig:
            clientIP:
              timeoutSeconds: __seconds__
  - verify: k -n market describe svc cart
    tells: "Endpoints: ... :8080"
    note: The two green Pods are behind it.
right:
  - |
    kubectl -n market get service cart -o json | jq '.spec.selector = {track: "green"} | .spec.ports[0].targetPort = 8080 | .spec.sessionAffinity = "ClientIP" | .spec.sessionAffinityConfig.clientIP.timeoutSeconds = __seconds__' | kubectl replace --force -f -
wrong:
  - fails: The Service leads to the green Pods only
    script: kubectl -n market set selector service cart app=cart,track=green
  - fails: The address and the Deployments are unchanged
    script: |
      kubectl -n market delete service cart
      kubectl -n market expose deployment cart-green --name=cart --port=80 --target-port=8080
