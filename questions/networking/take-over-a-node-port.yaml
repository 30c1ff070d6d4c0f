title: Take over a node port
topic: external-services
hard: true
difficulty: 3
minutes: 8
params:
  port: [30080, 31200]
task: |
  Outside clients must reach Deployment `portal` in namespace `portal` on port `__port__` of every node.

  1. Another Service has that node port. Write it to `/home/student/holder.txt` as `NAMESPACE/NAME`, and make it reachable only inside the cluster. It must keep its cluster IP.
  2. Make the existing Service `portal` answer on that node port. It does not work at present, even inside the cluster. It must keep its cluster IP and its port `80`.
  3. Each client of `portal` must stay with the same Pod.

  Do not change any Deployment or any other Service.
setup: |
  kubectl create namespace portal
  kubectl create namespace archive
  kubectl -n portal create deployment portal --image=nginxinc/nginx-unprivileged:1.27 --replicas=2 --port=8080
  kubectl -n portal expose deployment portal --port=80
  kubectl -n archive create deployment viewer --image=nginx:1.27
  kubectl -n archive create service nodeport viewer --tcp=80 --node-port=__port__
  kubectl -n archive create service nodeport upload --tcp=__port__ --node-port=32000
checks:
  - title: The holder is written down
    points: 1
    file: {path: /home/student/holder.txt, lines: archive/viewer}
  - title: The old Service is internal, and works
    points: 2
    all:
      - fields: {of: service/viewer, namespace: archive, has: {spec: {type: ClusterIP}}}
      - connects: {from: unlabelled, to: viewer.archive, port: 80}
  - title: portal answers inside the cluster
    points: 2
    connects: {from: unlabelled, to: portal.portal, port: 80, reaches: deployment/portal in portal}
  - title: portal has the node port
    points: 2
    fields: {of: service/portal, namespace: portal, has: {spec: {type: NodePort, externalTrafficPolicy: Cluster, ports: [{port: 80, nodePort: __port__}]}}}
  - title: Clients stay with their Pod
    points: 1
    fields: {of: service/portal, namespace: portal, has: {spec: {sessionAffinity: ClientIP}}}
  - title: The cluster IPs, the Deployment and the other Service are kept
    penalty: 4
    all:
      - unchanged: {of: service/portal, namespace: portal, fields: spec.clusterIP}
      - unchanged: {of: service/viewer, namespace: archive, fields: spec.clusterIP}
      - unchanged: {of: service/upload, namespace: archive, fields: spec}
      - unchanged: {of: deployment/portal, namespace: portal, fields: spec}
hints:
  - Node ports are unique in the whole cluster. In `PORT(S)`, the node port is the number after the colon.
  - Edit the Services, since a new one would get a new cluster IP.
  - Compare `targetPort` with the port of the container.
solution: |
  kubectl -n archive patch service viewer -p '{"spec":{"type":"ClusterIP"}}'
  echo archive/viewer > /home/student/holder.txt
  kubectl -n portal patch service portal --type=merge -p '
  spec:
    type: NodePort
    sessionAffinity: ClientIP
    ports:
    - {name: http, port: 80, targetPort: 8080, nodePort: __port__}'
explanation: |
  A node port is released when its Service becomes `ClusterIP`. The Service `portal` sent connections to port 80 of Pods that listen on 8080.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
walkthrough:
  - look: k get svc -A | grep __port__
    tells: viewer NodePort ... 80:__port__/TCP
    note: The node port is after the colon. `upload` only has this number as its own port.
  - fix: echo archive/viewer > holder.txt
    note: Write it down.
  - fix: k -n archive edit svc viewer
    note: The server releases the node port with the type.
    edit:
      at: "type: NodePort"
      becomes: "type: ClusterIP"
  - look: k -n portal describe deploy,svc portal | grep Port
    tells: "TargetPort: 80/TCP"
    note: The container listens on 8080.
  - fix: k -n portal edit svc portal
    note: Make all the changes at once.
    edit:
      - at: "targetPort:"
        becomes: |
          targetPort: 8080
          nodePort: __port__
      - at: "sessionAffinity:"
        becomes: "sessionAffinity: ClientIP"
      - at: "type: ClusterIP"
        becomes: "type: NodePort"
  - verify: curl -s worker-1:__port__
    tells: Welcome to nginx
    note: The node port leads to the Pods.
right:
  - |
    echo archive/viewer > /home/student/holder.txt
    kubectl -n archive get service viewer -o yaml | sed '/nodePort/d; /externalTrafficPolicy/d; s/NodePort/ClusterIP/' | kubectl replace -f -
    kubectl -n portal patch service portal --type=merge -p '
    spec:
      type: NodePort
      sessionAffinity: ClientIP
      ports:
      - {name: http, port: 80, targetPort: 8080, nodePort: __port__}'
wrong:
  - fails: portal answers inside the cluster
    script: |
      kubectl -n archive patch service viewer -p '{"spec":{"type":"ClusterIP"}}'
      kubectl -n portal patch service portal --type=merge -p '
      spec:
        type: NodePort
        sessionAffinity: ClientIP
        ports:
        - {name: http, port: 80, targetPort: 80, nodePort: __port__}'
  - fails: The cluster IPs, the Deployment and the other Service are kept
    script: |
      kubectl -n archive delete service viewer
