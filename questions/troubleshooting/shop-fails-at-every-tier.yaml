title: A shop fails at every tier
topic: service-faults
hard: true
difficulty: 3
minutes: 9
params:
  app:
    - {namespace: bazaar, port: 8081, nodePort: 30310}
    - {namespace: kiosk, port: 9095, nodePort: 31420}
task: |
  The Services of the shop in namespace `__app.namespace__` were rewritten by hand. Fix them so that all of the following is true.

  1. Service `front` answers over HTTP at node port __app.nodePort__ of both workers.
  2. `http://orders` is always answered by the Pods of Deployment `orders`, and by no other Pod.
  3. The Pods of `orders` can connect to Deployment `cache` at the host and port that their configuration names.

  Change or create only Services. Do not change or delete any Deployment, Pod or ConfigMap. You can test from Pod `toolbox`.
setup: |
  kubectl create namespace __app.namespace__
  deployment() {
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $1}
  spec:
    selector: {matchLabels: {$2}}
    template:
      metadata: {labels: {$2}}
      spec:
        nodeSelector: {kubernetes.io/hostname: worker-1}
        containers: [{name: main, $3}]
  EOF
  }
  kubectl -n __app.namespace__ create configmap orders-env --from-literal=CACHE_HOST=session-store --from-literal=CACHE_PORT=6400
  {
    deployment front 'app: front' 'image: "hashicorp/http-echo:1.0", args: ["-text=front", "-listen=:__app.port__"]'
    deployment orders 'app: orders, track: stable' 'image: "hashicorp/http-echo:1.0", args: ["-text=orders"], ports: [{containerPort: 5678}], envFrom: [{configMapRef: {name: orders-env}}]'
    deployment orders-mock 'app: orders, track: test' 'image: "hashicorp/http-echo:1.0", args: ["-text=mock"]'
    deployment cache 'app: cache, track: stable' 'image: "redis:7", ports: [{containerPort: 6379}]'
  } | kubectl -n __app.namespace__ apply -f -
  kubectl -n __app.namespace__ apply -f - <<EOF
  apiVersion: v1
  kind: Service
  metadata: {name: front}
  spec: {type: NodePort, externalTrafficPolicy: Local, selector: {app: front}, ports: [{port: 80, nodePort: __app.nodePort__}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: orders}
  spec: {selector: {app: orders}, ports: [{port: 80, targetPort: 5678}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: cache}
  spec: {selector: {app: cache}, ports: [{port: 6379}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: toolbox}
  spec: {containers: [{name: toolbox, image: "busybox:1.36", command: [sleep, infinity]}]}
  EOF
checks:
  - title: front answers at the node port of worker-1
    points: 2
    connects: {from: controlplane, to: "http://worker-1:__app.nodePort__", reaches: deployment/front in __app.namespace__}
  - title: It answers at that of worker-2 too
    points: 1
    connects: {from: controlplane, to: "http://worker-2:__app.nodePort__", reaches: deployment/front in __app.namespace__}
  - title: Only the Pods of orders answer for their Service
    points: 2
    all:
      - connects: {from: unlabelled in __app.namespace__, to: "http://orders", reaches: deployment/orders in __app.namespace__}
      - selects: {of: service/orders, namespace: __app.namespace__, pods: deployment/orders}
  - title: orders reaches the cache at its configured address
    points: 3
    connects: {from: deployment/orders in __app.namespace__, to: session-store, port: 6400, reaches: deployment/cache in __app.namespace__}
  - title: Only Services are changed
    penalty: 4
    all:
      - unchanged: {of: deployment/front, namespace: __app.namespace__, fields: spec}
      - unchanged: {of: deployment/orders, namespace: __app.namespace__, fields: spec}
      - unchanged: {of: deployment/orders-mock, namespace: __app.namespace__, fields: spec}
      - unchanged: {of: deployment/cache, namespace: __app.namespace__, fields: spec}
      - unchanged: {of: configmap/orders-env, namespace: __app.namespace__}
hints:
  - For each Service, compare the selector with `get pods --show-labels`, and the target port with the port that the program really listens on.
  - "`describe service front` shows a traffic policy. The configuration of `orders` is in a ConfigMap."
  - The cache needs a Service with the name and port from that ConfigMap, whose target port is 6379.
solution: |
  kubectl -n __app.namespace__ patch service front -p '{"spec":{"externalTrafficPolicy":"Cluster","ports":[{"port":80,"targetPort":__app.port__}]}}'
  kubectl -n __app.namespace__ set selector service orders app=orders,track=stable
  kubectl -n __app.namespace__ expose deployment cache --name=session-store --port=6400 --target-port=6379
explanation: |
  `front` forwarded to a port on which nothing listens, and with `externalTrafficPolicy: Local` only the node with its Pod served the node port. The selector of `orders` also matched a mock, so only some requests went wrong. Service `cache` worked, but the application asks for another name and port.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
walkthrough:
  - look: k config set-context --current --namespace __app.namespace__
    note: Several commands follow in this namespace, so set it once.
  - look: k describe svc front
    tells: "External Traffic Policy: Local"
    note: With `Local`, only a node that runs the Pod serves the port. Note also that the target port is 80.
  - look: k describe deploy front | grep -A2 Args
    tells: -listen=:__app.port__
    note: The program listens on another port.
  - fix: k edit svc front
    note: Correct both fields.
    edit:
      - at: "externalTrafficPolicy:"
        becomes: "externalTrafficPolicy: Cluster"
      - at: "targetPort:"
        becomes: "targetPort: __app.port__"
  - look: k get svc orders -o wide; k get pods --show-labels
    tells: orders-mock ... app=orders
    note: The selector `app=orders` also matches the mock. The label `track` tells them apart.
  - fix: k set selector svc orders app=orders,track=stable
    note: Keep both labels, since the cache has `track=stable` too.
  - look: k describe deploy orders | grep -A1 'Variables from'
    tells: orders-env
    note: The configuration of `orders` is in this ConfigMap.
  - look: k get cm orders-env -o yaml
    tells: "CACHE_HOST: session-store"
    note: No Service has this name, and the port is not that of Redis.
  - fix: k expose deploy cache --name session-store --port 6400 --target-port 6379
    note: The Service gets the configured name and port, and forwards to the port of Redis.
  - verify: curl -sm 2 worker-2:__app.nodePort__
    tells: front
    note: The worker without the Pod answers too.
  - verify: k exec toolbox -- sh -c 'wget -qO- orders; nc -zv -w 2 session-store 6400'
    tells: open
    note: Both inner Services answer.
right:
  - |
    kubectl config set-context --current --namespace=__app.namespace__
    kubectl delete service front orders
    kubectl create service nodeport front --tcp=80:__app.port__ --node-port=__app.nodePort__
    kubectl expose deployment orders --port=80 --target-port=5678
    kubectl create service clusterip session-store --tcp=6400:6379
    kubectl set selector service session-store app=cache
wrong:
  - fails: Only Services are changed
    script: kubectl -n __app.namespace__ scale deployment orders-mock --replicas=0
  - fails: [It answers at that of worker-2 too, Only the Pods of orders answer for their Service]
    script: |
      kubectl -n __app.namespace__ patch service front -p '{"spec":{"ports":[{"port":80,"targetPort":__app.port__}]}}'
      kubectl -n __app.namespace__ set selector service orders track=stable
