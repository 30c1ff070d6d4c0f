title: A NodePort Service does not answer
topic: service-faults
difficulty: 2
minutes: 4
task: |
  Service `board` in namespace `airport` should answer over HTTP at port 30070 of both workers, but `curl -m 2 worker-2:30070` on `controlplane` fails.

  Fix the Service. Leave Deployment `board` as it is.
setup: |
  kubectl create namespace airport
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: board, namespace: airport}
  spec:
    selector: {matchLabels: {app: board}}
    template: {metadata: {labels: {app: board}}, spec: {nodeSelector: {kubernetes.io/hostname: worker-1}, containers: [{name: nginx, image: nginx:1.27}]}}
  EOF
  kubectl -n airport create service nodeport board --tcp=80:80 --node-port=30070
causes:
  - name: local-policy
    setup: kubectl -n airport patch service board -p '{"spec":{"externalTrafficPolicy":"Local"}}'
    solution: kubectl -n airport patch service board -p '{"spec":{"externalTrafficPolicy":"Cluster"}}'
    explanation: "With `externalTrafficPolicy: Local`, only `worker-1`, which runs the Pod, served the port."
    walkthrough:
      - look: curl -sm 2 worker-1:30070 | grep title
        tells: Welcome to nginx
        note: The other worker answers, so the port and the endpoints are right.
      - look: k -n airport describe svc board
        tells: "External Traffic Policy: Local"
        note: With `Local`, a node serves the port only if it runs one of the Pods.
      - fix: k -n airport edit svc board
        note: With `Cluster`, every node forwards to a Pod, wherever it runs.
        edit: {at: "externalTrafficPolicy:", becomes: "externalTrafficPolicy: Cluster"}
  - name: protocol
    setup: kubectl -n airport patch service board -p '{"spec":{"ports":[{"port":80,"protocol":"UDP"}]}}'
    solution: kubectl -n airport patch service board -p '{"spec":{"ports":[{"port":80,"protocol":"TCP"}]}}'
    explanation: The port was opened for UDP, and HTTP uses TCP.
    walkthrough:
      - look: k -n airport get svc board
        tells: 80:30070/UDP
        note: The number is right, but HTTP uses TCP.
      - fix: k -n airport edit svc board
        note: Correct the protocol.
        edit: {at: "protocol:", becomes: "protocol: TCP"}
  - name: number
    setup: kubectl -n airport patch service board -p '{"spec":{"ports":[{"port":80,"nodePort":30700}]}}'
    solution: kubectl -n airport patch service board -p '{"spec":{"ports":[{"port":80,"nodePort":30070}]}}'
    explanation: The node port was 30700, and not 30070.
    walkthrough:
      - look: k -n airport get svc board
        tells: 80:30700/TCP
        note: The node port is the number after the colon, and two of its digits are swapped.
      - fix: k -n airport edit svc board
        note: Correct `nodePort`.
        edit: {at: "nodePort:", becomes: "nodePort: 30070"}
checks:
  - title: Both workers answer
    points: 3
    connects: {from: controlplane, to: ["http://worker-1:30070", "http://worker-2:30070"], reaches: deployment/board in airport}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/board, namespace: airport, fields: spec}
hints:
  - Does the other worker answer? Does the cluster IP?
  - Read the PORT(S) column of `kubectl get service` to its last letter.
  - "`describe service` also shows the external traffic policy."
explanation: |
  Try the Pod's address, then the cluster IP, then each node. The first that fails shows which part of the Service to read.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
walkthrough:
  - steps: cause
  - verify: curl -sm 2 worker-2:30070 | grep title
    tells: Welcome to nginx
    note: The worker that failed now answers.
right:
  - |
    kubectl -n airport delete service board
    kubectl -n airport create service nodeport board --tcp=80 --node-port=30070
wrong:
  - fails: Both workers answer
    script: kubectl -n airport patch service board -p '{"spec":{"type":"LoadBalancer"}}'
  - fails: The Deployment is unchanged
    script: kubectl -n airport patch deployment board -p '{"spec":{"replicas":2,"template":{"spec":{"nodeSelector":null}}}}'
