title: Open a Service on the nodes
topic: external-services
difficulty: 2
minutes: 4
params:
  nodePort: [30100, 32080]
task: |
  Make the existing Service `kiosk` in namespace `station` reachable from outside the cluster at port __nodePort__ of the workers, without a load balancer. Its Pods must see the real address of an outside client.

  Clients inside the cluster must keep their address and port for it.
setup: |
  kubectl create namespace station
  kubectl -n station create deployment kiosk --image=nginx:1.27 --replicas=2 --port=80
  kubectl -n station expose deployment kiosk --port=8080 --target-port=80
checks:
  - title: The workers answer on the node port
    points: 2
    all:
      - fields: {of: service/kiosk, namespace: station, has: {spec: {type: NodePort}}}
      - connects: {from: controlplane, to: [worker-1, worker-2], port: __nodePort__, reaches: deployment/kiosk in station}
  - title: The Pods see the client's address
    points: 2
    fields: {of: service/kiosk, namespace: station, has: {spec: {externalTrafficPolicy: Local}}}
  - title: Inside the cluster nothing has changed
    penalty: 2
    all:
      - unchanged: {of: service/kiosk, namespace: station, fields: spec.clusterIP}
      - connects: {from: unlabelled, to: kiosk.station, port: 8080}
hints:
  - A Service's type can be changed in place.
  - A node that passes a connection to another node hides the client's address. One field forbids that.
  - "Set `type: NodePort`, `nodePort: __nodePort__` on the port, and `externalTrafficPolicy: Local`."
solution: |
  kubectl -n station patch service kiosk -p '
  spec:
    type: NodePort
    externalTrafficPolicy: Local
    ports: [{port: 8080, nodePort: __nodePort__}]'
explanation: |
  A NodePort Service is a ClusterIP Service with one more way in. With `externalTrafficPolicy: Local`, a node serves outside clients only from its own Pods, so it need not rewrite their address. The price is that a node without such a Pod, here `controlplane`, drops those connections.

  Read: https://kubernetes.io/docs/tutorials/services/source-ip/
walkthrough:
  - look: k -n station get svc kiosk
    tells: kiosk ClusterIP
    note: Edit this Service, since a new one would get another cluster IP.
  - fix: k -n station edit svc kiosk
    note: With `Local`, a node passes a connection only to its own Pods, and so need not replace the address of the client.
    edit:
      - at: "type: ClusterIP"
        becomes: |
          type: NodePort
          externalTrafficPolicy: Local
      - at: "port: 8080"
        after: "nodePort: __nodePort__"
  - verify: k -n station describe svc kiosk
    tells: "External Traffic Policy: Local"
    note: The node port and the policy are set, and the cluster IP is the same.
right:
  - |
    kubectl -n station patch service kiosk -p '{"spec":{"type":"NodePort"}}'
    kubectl -n station get service kiosk -o yaml | sed 's/nodePort: .*/nodePort: __nodePort__/; s/externalTrafficPolicy: .*/externalTrafficPolicy: Local/' | kubectl replace -f -
wrong:
  - fails: The Pods see the client's address
    script: kubectl -n station patch service kiosk -p '{"spec":{"type":"NodePort","internalTrafficPolicy":"Local","ports":[{"port":8080,"nodePort":__nodePort__}]}}'
  - fails: The workers answer on the node port
    script: kubectl -n station patch service kiosk -p '{"spec":{"type":"NodePort","externalTrafficPolicy":"Local"}}'
