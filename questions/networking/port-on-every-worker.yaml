title: Open a Pod's port on its node
topic: pod-networking
difficulty: 2
minutes: 4
params:
  port: [8125, 9411]
task: |
  The Pods of DaemonSet `collector` in namespace `telemetry` listen on port 80. Make each of them reachable at port __port__ of its own node's address.

  Create no Service, and keep the Pods on the Pod network, with addresses of their own.
setup: |
  kubectl create namespace telemetry
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: collector, namespace: telemetry}
  spec:
    selector: {matchLabels: {app: collector}}
    template: {metadata: {labels: {app: collector}}, spec: {containers: [{name: collector, image: traefik/whoami:v1.10}]}}
  EOF
checks:
  - title: Both workers answer on the port
    points: 3
    connects: {from: controlplane, to: [worker-1, worker-2], port: __port__, reaches: daemonset/collector in telemetry}
  - title: The Pods keep their own addresses, and there is no Service
    penalty: 3
    all:
      - podSpec: {of: daemonset/collector, namespace: telemetry, has: {hostNetwork: false}}
      - count: {kind: service, namespace: telemetry, is: 0}
hints:
  - A container's port can be mapped to a port of the node that it runs on.
  - See `kubectl explain daemonset.spec.template.spec.containers.ports`.
  - "Add `ports: [{containerPort: 80, hostPort: __port__}]` to the container."
solution: |
  kubectl -n telemetry patch daemonset collector -p '
  spec:
    template:
      spec:
        containers:
        - name: collector
          ports: [{containerPort: 80, hostPort: __port__}]'
explanation: |
  `hostPort` forwards one port of the node to the Pod on it, so only one such Pod fits on each node, which suits a DaemonSet. `hostNetwork` goes further, and gives the Pod the node's whole network. A NodePort Service could not use this port, and might pass the connection to another node.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#communicating-with-daemon-pods
walkthrough:
  - look: k explain pod.spec.containers.ports
    tells: hostPort <integer>
    note: "`hostPort` opens a port of the node for one Pod, which keeps its own address."
  - fix: k -n telemetry edit ds collector
    note: Add the port to the container.
    edit:
      at:
        - "template:"
        - "containers:"
        - "image:"
      after: |
        ports:
        - containerPort: 80
          hostPort: __port__
  - verify: k -n telemetry rollout status ds collector
    tells: successfully rolled out
    note: Each node has a new Pod.
  - verify: curl -s worker-2:__port__
    tells: "Hostname: collector"
    note: The port of the node leads to its Pod.
right:
  - |
    kubectl -n telemetry get daemonset collector -o json | jq '.spec.template.spec.containers[0].ports = [{name: "in", containerPort: 80, hostPort: __port__}]' | kubectl replace --force -f -
wrong:
  - fails: Both workers answer on the port
    script: kubectl -n telemetry patch daemonset collector -p '{"spec":{"template":{"spec":{"containers":[{"name":"collector","ports":[{"containerPort":__port__,"hostPort":__port__}]}]}}}}'
  - fails: The Pods keep their own addresses, and there is no Service
    script: kubectl -n telemetry patch daemonset collector -p '{"spec":{"template":{"spec":{"hostNetwork":true,"containers":[{"name":"collector","args":["--port","__port__"]}]}}}}'
