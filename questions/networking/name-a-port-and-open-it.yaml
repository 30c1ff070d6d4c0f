title: Name a port and open it on the nodes
topic: external-services
difficulty: 1
minutes: 4
params:
  port: [30440, 31080]
task: |
  Declare TCP port `80` on the container of Deployment `beacon` in namespace `field`, with the name `http`.

  Create a NodePort Service `beacon` there. Its port `80` leads to that container port, and its node port is `__port__`.
setup: |
  kubectl create namespace field
  kubectl -n field create deployment beacon --image=nginx:1.27 --replicas=2
checks:
  - title: The container declares the port
    points: 1
    podSpec: {of: deployment/beacon, namespace: field, has: {containers: [{ports: [{name: http, containerPort: 80, protocol: TCP}]}]}}
  - title: The Service leads to the Pods
    points: 2
    connects: {from: unlabelled, to: beacon.field, port: 80, reaches: deployment/beacon in field}
  - title: It has the node port
    points: 1
    fields: {of: service/beacon, namespace: field, has: {spec: {type: NodePort, ports: [{port: 80, nodePort: __port__}]}}}
hints:
  - The port goes under the container, in the template.
  - "`kubectl expose` cannot choose a node port, but `kubectl create service nodeport` can."
  - That generator selects `app=NAME`. Check that the Pods have this label.
solution: |
  kubectl -n field patch deployment beacon -p '
  spec:
    template:
      spec:
        containers:
        - name: nginx
          ports: [{name: http, containerPort: 80}]'
  kubectl -n field apply -f - <<'EOF'
  apiVersion: v1
  kind: Service
  metadata: {name: beacon}
  spec:
    type: NodePort
    selector: {app: beacon}
    ports: [{port: 80, targetPort: http, nodePort: __port__}]
  EOF
explanation: |
  A declared port opens nothing, but its name can be the `targetPort` of a Service. A node port is open on every node, also on those without one of the Pods.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
walkthrough:
  - look: k -n field get pods --show-labels
    tells: app=beacon
    note: This is the label that the generator of Services will select.
  - fix: k -n field edit deploy beacon
    note: Declare the port.
    edit:
      at:
        - "template:"
        - "containers:"
        - "image:"
      after: |
        ports:
        - name: http
          containerPort: 80
  - fix: k -n field create service nodeport beacon --tcp=80:http --node-port=__port__
    note: Unlike `expose`, this generator takes a node port.
  - verify: curl -s worker-1:__port__
    tells: Welcome to nginx
    note: The node port leads to a Pod.
right:
  - |
    kubectl -n field patch deployment beacon -p '
    spec:
      template:
        spec:
          containers:
          - name: nginx
            ports: [{name: http, containerPort: 80}]'
    kubectl -n field create service nodeport beacon --tcp=80 --node-port=__port__
wrong:
  - fails: The Service leads to the Pods
    script: |
      kubectl -n field apply -f - <<'EOF'
      apiVersion: v1
      kind: Service
      metadata: {name: beacon}
      spec:
        type: NodePort
        selector: {app: beacon}
        ports: [{port: 80, targetPort: http, nodePort: __port__}]
      EOF
  - fails: It has the node port
    script: |
      kubectl -n field patch deployment beacon -p '
      spec:
        template:
          spec:
            containers:
            - name: nginx
              ports: [{name: http, containerPort: 80}]'
      kubectl -n field expose deployment beacon --type=NodePort
