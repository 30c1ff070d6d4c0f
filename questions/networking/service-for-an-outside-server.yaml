title: Put a Service before an outside server
topic: endpoints
difficulty: 3
minutes: 6
params:
  port: [8080, 9000]
task: |
  A web server outside the cluster listens at `198.51.100.10`, on port 80. It has no DNS name that you may rely on.

  Create Service `archive` in namespace `records`, with a cluster IP, so that Pods reach that server at `http://archive.records:__port__`. Run no Pod for it.
setup: |
  kubectl create namespace records
checks:
  - title: The Service has a cluster IP and that port
    points: 1
    fields: {of: service/archive, namespace: records, has: {spec: {clusterIP: {$matches: '^\d'}, ports: [{port: __port__}]}}}
  - title: It leads to the outside server
    points: 4
    connects: {from: unlabelled, to: "http://archive.records:__port__", contains: outside the cluster}
  - title: No Pod is run for it
    penalty: 3
    count: {kind: pod, namespace: records, is: 0}
equivalent:
  - answer: with another http
    because: It is only the name of the port, and is the same in the Service and in its slice.
hints:
  - A Service without a selector gets no endpoints by itself. You can supply them.
  - An EndpointSlice belongs to the Service that its label `kubernetes.io/service-name` names.
  - The slice's port has the server's number, 80, and the same name as the Service's port.
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Service
  metadata:
    name: archive
    namespace: records
  spec:
    ports:
    - name: http
      port: __port__
  EOF
  kubectl apply -f - <<EOF
  apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: archive-1
    namespace: records
    labels:
      kubernetes.io/service-name: archive
  addressType: IPv4
  ports:
  - name: http
    port: 80
  endpoints:
  - addresses:
    - 198.51.100.10
  EOF
explanation: |
  kube-proxy reads EndpointSlices, whoever wrote them. The label ties a slice to its Service, and ports are paired by name: `targetPort` plays no part. An Endpoints object with the Service's name works too, since it is mirrored into a slice, but that API is deprecated. An ExternalName Service cannot do this: it holds a DNS name, and maps no port.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#services-without-selectors
walkthrough:
  - look: k explain endpointslice
    tells: addressType <string> -required-
    note: A Service without a selector gets its backends from an EndpointSlice that you write.
  - fix: k -n records create service clusterip archive --tcp=__port__ --dry-run=client -o yaml > svc.yaml
    note: Let kubectl write the Service.
  - fix: vim svc.yaml
    note: Remove the selector, and give the port a name that the slice can repeat.
    edit:
      - at: "selector:"
        remove: true
      - at:
          - "ports:"
          - "name:"
        becomes: "name: http"
  - fix: vim slice.yaml
    note: There is no generator for this. Copy the example from "Service" in the documentation. It is under "Services without selectors". The label ties it to the Service.
    edit:
      write: |
        apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata:
          name: archive-1
          namespace: records
          labels:
            kubernetes.io/service-name: archive
        addressType: IPv4
        ports:
        - name: http
          port: 80
        endpoints:
        - addresses:
          - 198.51.100.10
  - fix: k apply -f svc.yaml -f slice.yaml
    note: Create both.
  - verify: k -n records describe svc archive
    tells: "Endpoints: 198.51.100.10:80"
    note: The Service leads to the outside server.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: archive, namespace: records}
    spec:
      ports: [{port: __port__}]
    EOF
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Endpoints
    metadata: {name: archive, namespace: records}
    subsets: [{addresses: [{ip: 198.51.100.10}], ports: [{port: 80}]}]
    EOF
wrong:
  - fails: It leads to the outside server
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Service
      metadata: {name: archive, namespace: records}
      spec:
        ports: [{port: __port__, targetPort: 80}]
      EOF
      kubectl apply -f - <<EOF
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata: {name: archive, namespace: records, labels: {kubernetes.io/service-name: archive}}
      addressType: IPv4
      ports: [{name: http, port: 80}]
      endpoints: [{addresses: [198.51.100.10]}]
      EOF
  - fails: The Service has a cluster IP and that port
    script: kubectl -n records create service externalname archive --external-name=198.51.100.10
