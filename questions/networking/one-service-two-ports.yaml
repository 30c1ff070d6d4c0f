title: One Service for Pods on different ports
topic: named-ports
difficulty: 2
minutes: 4
params:
  port: [8080, 3000]
task: |
  In namespace `quotes`, the Pods of Deployment `quotes-v1` listen on port 80, and those of `quotes-v2` on port __port__. Port 80 of Service `quotes` selects both, and about half of its connections are refused.

  Make the Service lead to the Pods of both Deployments, and every connection succeed. Change neither Deployment.
setup: |
  kubectl create namespace quotes
  for version in v1:80 v2:__port__; do
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: "quotes-${version%:*}", namespace: quotes}
  spec:
    selector: {matchLabels: {app: quotes, version: "${version%:*}"}}
    template: {metadata: {labels: {app: quotes, version: "${version%:*}"}}, spec: {containers: [{name: app, image: traefik/whoami:v1.10, args: [--port, "${version#*:}"], ports: [{name: api, containerPort: ${version#*:}}]}]}}
  EOF
  done
  kubectl -n quotes create service clusterip quotes --tcp=80:80
checks:
  - title: Both versions serve, and no connection is refused
    points: 3
    all:
      - connects: {from: unlabelled in quotes, to: "http://quotes"}
      - count: {kind: endpointslice, namespace: quotes, where: {metadata: {labels: {kubernetes.io/service-name: quotes}}, ports: [{port: 80}], endpoints: [{conditions: {ready: true}}]}, is: {$atLeast: 1}}
      - count: {kind: endpointslice, namespace: quotes, where: {metadata: {labels: {kubernetes.io/service-name: quotes}}, ports: [{port: __port__}], endpoints: [{conditions: {ready: true}}]}, is: {$atLeast: 1}}
  - title: The Deployments are unchanged
    penalty: 3
    all:
      - unchanged: {of: deployment/quotes-v1, namespace: quotes, fields: spec}
      - unchanged: {of: deployment/quotes-v2, namespace: quotes, fields: spec}
hints:
  - Compare the `ports` of the two Pod templates. What do they have in common?
  - A `targetPort` may be a name, which is looked up in each Pod.
  - "Set `targetPort: api` in the Service."
solution: |
  kubectl -n quotes patch service quotes -p '{"spec":{"ports":[{"port":80,"targetPort":"api"}]}}'
explanation: |
  With a named `targetPort`, each Pod is listed with its own number: `kubectl get endpointslices` now shows one slice for each. A number can suit only one of the versions, and narrowing the selector stops the refusals by dropping the other.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#field-spec-ports
walkthrough:
  - look: k -n quotes describe svc quotes
    tells: "TargetPort: 80/TCP"
    note: The Service sends every connection to port 80, also to the Pod that listens elsewhere.
  - look: k -n quotes get pods -o custom-columns='POD:.metadata.name,PORTS:.spec.containers[*].ports'
    tells: __port__ name:api
    note: Both Pods call their port `api`.
  - fix: k -n quotes edit svc quotes
    note: A name is looked up in each Pod.
    edit:
      at: "targetPort:"
      becomes: "targetPort: api"
  - verify: k -n quotes get endpointslices
    tells: __port__
    note: Each Pod is now listed with its own port.
right:
  - |
    kubectl -n quotes delete service quotes
    kubectl -n quotes expose deployment quotes-v1 --name=quotes --port=80 --target-port=api --selector=app=quotes
wrong:
  - fails: Both versions serve, and no connection is refused
    script: kubectl -n quotes set selector service quotes app=quotes,version=v1
  - fails: Both versions serve, and no connection is refused
    script: kubectl -n quotes patch service quotes -p '{"spec":{"ports":[{"port":80,"targetPort":__port__}]}}'
