title: Name a port, and publish it
topic: named-ports
difficulty: 2
minutes: 6
params:
  name: [web, site]
  nodePort: [30480, 31500]
task: |
  In Deployment `catalogue` in namespace `library`, declare TCP port 80 of the container `nginx` under the name `__name__`.

  Create Service `catalogue-svc` in that namespace. Its port 8080 must lead to that port of those Pods by its name, and must also be open at port __nodePort__ of every node.
setup: |
  kubectl create namespace library
  kubectl -n library create deployment catalogue --image=nginx:1.27 --replicas=2
  kubectl -n library create deployment loans --image=httpd:2.4 --port=80
  kubectl -n library expose deployment loans
checks:
  - title: The container declares the named port
    points: 2
    podSpec: {of: deployment/catalogue, namespace: library, has: {containers: [{name: nginx, ports: [{name: __name__, containerPort: 80, protocol: TCP}]}]}}
  - title: The Service leads to the port by its name
    points: 2
    all:
      - fields: {of: service/catalogue-svc, namespace: library, has: {spec: {ports: [{port: 8080, targetPort: {$matches: ^__name__$}}]}}}
      - connects: {from: unlabelled in library, to: catalogue-svc, port: 8080, reaches: deployment/catalogue in library}
  - title: Every node answers on the node port
    points: 2
    connects: {from: [controlplane, worker-1], to: [controlplane, worker-1, worker-2], port: __nodePort__, reaches: deployment/catalogue in library}
hints:
  - The name belongs to an entry of the container's `ports`. The Service refers to it in `targetPort`.
  - "`kubectl expose` takes `--target-port=NAME` and `--type=NodePort`, but has no flag for the node port."
  - After exposing, set `spec.ports[0].nodePort` with `kubectl edit` or `patch`.
solution: |
  kubectl -n library patch deployment catalogue -p '
  spec:
    template:
      spec:
        containers:
        - name: nginx
          ports: [{name: __name__, containerPort: 80}]'
  kubectl -n library expose deployment catalogue --name=catalogue-svc --type=NodePort --port=8080 --target-port=__name__
  kubectl -n library patch service catalogue-svc -p '{"spec":{"ports":[{"port":8080,"nodePort":__nodePort__}]}}'
explanation: |
  A named `targetPort` is looked up in each Pod, so the number can change without a change to the Service. If no container declares the name, the Service has no endpoints. The name of the Service's own port is another thing, and leads nowhere.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#field-spec-ports
walkthrough:
  - look: k config set-context --current --namespace library
    note: All the work is in one namespace, so set it once.
  - look: "k describe deploy catalogue | grep -A3 nginx:"
    tells: "Port: <none>"
    note: The container declares no port yet.
  - fix: k edit deploy catalogue
    note: A Service can refer to a port by name only once the container declares it.
    edit:
      at:
        - "template:"
        - "containers:"
        - "image:"
      after: |
        ports:
        - name: __name__
          containerPort: 80
  - fix: k expose deploy catalogue --name=catalogue-svc --type=NodePort --port=8080 --target-port=__name__ --dry-run=client -o yaml > svc.yaml
    note: "`expose` has no flag for the node port."
  - fix: vim svc.yaml
    note: Add it to the port.
    edit:
      at: "port: 8080"
      after: "nodePort: __nodePort__"
  - fix: k apply -f svc.yaml
    note: Create it from the file.
  - verify: curl -s worker-1:__nodePort__
    tells: Welcome to nginx
    note: The node port leads to the Pods.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: catalogue-svc, namespace: library}
    spec:
      type: NodePort
      selector: {app: catalogue}
      ports: [{port: 8080, targetPort: __name__, nodePort: __nodePort__}]
    EOF
    kubectl -n library patch deployment catalogue --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports","value":[{"name":"__name__","containerPort":80}]}]'
wrong:
  - fails: [The container declares the named port, The Service leads to the port by its name]
    script: kubectl -n library expose deployment catalogue --name=catalogue-svc --port=8080 --target-port=__name__
  - fails: Every node answers on the node port
    script: kubectl -n library create service nodeport catalogue-svc --tcp=8080:80 --node-port=__nodePort__
  - fails: Every node answers on the node port
    script: |
      kubectl -n library patch deployment catalogue -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","ports":[{"name":"__name__","containerPort":80}]}]}}}}'
      kubectl -n library expose deployment catalogue --name=catalogue-svc --type=NodePort --port=8080 --target-port=__name__
      kubectl -n library patch service catalogue-svc -p '{"spec":{"externalTrafficPolicy":"Local","ports":[{"port":8080,"nodePort":__nodePort__}]}}'
