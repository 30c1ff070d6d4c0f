title: Two containers on one network
topic: pod-networking
difficulty: 3
minutes: 7
params:
  port: [8081, 9100]
  namespace: [portal, intranet]
task: |
  The Pods of Deployment `front` in namespace `__namespace__` run nginx on port 80. Add a second container to them, named `echo`, with the image `traefik/whoami:v1.10`. It must listen on port __port__, which it does when given the arguments `--port __port__`.

  Service `front` must then offer both: nginx on its port 80, named `http`, and the new container on its port 9000, named `echo`. Both Pods must be ready.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment front --image=nginx:1.27 --replicas=2
  kubectl -n __namespace__ expose deployment front --port=80
  kubectl -n __namespace__ create deployment sessions --image=redis:7
checks:
  - title: Both Pods run the new container, on its port
    points: 3
    all:
      - podSpec: {of: deployment/front, namespace: __namespace__, has: {containers: [{name: echo, image: "traefik/whoami:v1.10"}]}}
      - running: {of: deployment/front, namespace: __namespace__, replicas: 2}
      - connects: {from: unlabelled, to: deployment/front in __namespace__, port: [80, __port__]}
  - title: The Service offers both ports
    points: 3
    all:
      - fields: {of: service/front, namespace: __namespace__, has: {spec: {ports: [{name: http, port: 80}, {name: echo, port: 9000}]}}}
      - connects: {from: unlabelled, to: "http://front.__namespace__:9000", contains: "Hostname: front-"}
      - connects: {from: unlabelled, to: "http://front.__namespace__", contains: nginx}
hints:
  - The containers of a Pod share one address, so no two can listen on the same port.
  - Add the container with `args` to the Deployment. Then give the Service a second port; with two, each needs a name.
  - "The Service's ports: `{name: http, port: 80}` and `{name: echo, port: 9000, targetPort: __port__}`."
solution: |
  kubectl -n __namespace__ patch deployment front -p '
  spec:
    template:
      spec:
        containers:
        - {name: echo, image: "traefik/whoami:v1.10", args: [--port, "__port__"]}'
  kubectl -n __namespace__ patch service front -p '
  spec:
    ports:
    - {name: http, port: 80}
    - {name: echo, port: 9000, targetPort: __port__}'
explanation: |
  A Pod is one network namespace: its containers reach each other at `localhost`, and compete for ports. Left on port 80, one of the two would crash with "address already in use". Declaring a `containerPort` does not move a program to that port; only its own settings do.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/#pod-networking
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - look: k describe svc front
    tells: "Port: <unset> 80/TCP"
    note: The port has no name. Once a Service has two, each needs one.
  - fix: k edit deploy front
    note: Containers of a Pod share its address, so the second must listen on another port. Arguments are text, so the number needs quotes.
    edit:
      at:
        - "template:"
        - "containers:"
        - "- image:"
      after: |
        - name: echo
          image: traefik/whoami:v1.10
          args: [--port, "__port__"]
  - fix: k edit svc front
    note: Name the first port, and add the second.
    edit:
      at:
        - "spec:"
        - "ports:"
      becomes: |
        ports:
        - name: http
          port: 80
        - name: echo
          port: 9000
          targetPort: __port__
  - verify: k rollout status deploy front
    tells: successfully rolled out
    note: Both Pods are ready.
  - verify: k get svc front
    tells: 80/TCP,9000/TCP
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: It has both ports.
  - verify: curl -s <ip>:9000
    tells: "Hostname: front"
    note: The new container answers.
right:
  - |
    kubectl -n __namespace__ patch deployment front --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/-","value":{"name":"echo","image":"traefik/whoami:v1.10","args":["--port=__port__"],"ports":[{"name":"echo","containerPort":__port__}]}}]'
    kubectl -n __namespace__ delete service front
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: front, namespace: __namespace__}
    spec:
      selector: {app: front}
      ports: [{name: http, port: 80}, {name: echo, port: 9000, targetPort: echo}]
    EOF
wrong:
  - fails: Both Pods run the new container, on its port
    script: kubectl -n __namespace__ patch deployment front -p '{"spec":{"template":{"spec":{"containers":[{"name":"echo","image":"traefik/whoami:v1.10","ports":[{"containerPort":__port__}]}]}}}}'
  - fails: The Service offers both ports
    script: kubectl -n __namespace__ patch service front -p '{"spec":{"ports":[{"name":"http","port":80},{"name":"echo","port":9000,"targetPort":80}]}}'
