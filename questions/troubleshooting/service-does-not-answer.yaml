title: A Service does not answer
topic: service-faults
difficulty: 2
minutes: 6
task: |
  Pod `visitor` in namespace `museum` gets no answer from `http://gallery`, which should be served by both Pods of Deployment `gallery`, and by no other.

  Find the cause and fix it. The fix must also apply to Pods that the Deployment creates later. The Service must keep its cluster IP, and the Pods must keep a readiness probe.
setup: |
  kubectl create namespace museum
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: gallery, namespace: museum}
  spec:
    replicas: 2
    selector: {matchLabels: {app: gallery}}
    template: {metadata: {labels: {app: gallery, tier: web}}, spec: {containers: [{name: nginx, image: nginx:1.27, ports: [{name: http, containerPort: 80}], readinessProbe: {httpGet: {path: /, port: 80}, periodSeconds: 2}}]}}
  EOF
  kubectl -n museum expose deployment gallery --port=80 --target-port=http
  kubectl -n museum run tickets --image=httpd:2.4 -l app=tickets,tier=web
  kubectl -n museum run visitor --image=busybox:1.36 -- sleep infinity
causes:
  - name: selector
    setup: kubectl -n museum set selector service gallery app=gallery,tier=frontend
    solution: kubectl -n museum set selector service gallery app=gallery
    explanation: The selector also asked for `tier=frontend`. A Pod must have every label of a selector.
    walkthrough:
      - look: k describe svc gallery
        tells: "Selector: app=gallery,tier=frontend"
        note: There are no endpoints, so compare this selector with the Pods' labels.
      - look: k get pods --show-labels
        tells: gallery ... tier=web
        note: The Pods have `tier=web`. So does `tickets`, which must not be selected.
      - fix: k set selector svc gallery app=gallery
        note: This replaces the whole selector.
    wrong:
      - fails: The Service answers, from the Deployment's Pods only
        script: kubectl -n museum label pods -l app=gallery tier=frontend --overwrite
  - name: target-port
    setup: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":8080}]}}'
    solution: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":80}]}}'
    explanation: The Service had endpoints, but on port 8080, where nothing listens.
    walkthrough:
      - look: k describe svc gallery
        tells: "Endpoints: ... :8080"
        note: There are endpoints, so the selector is right. Check their port.
      - look: k describe deploy gallery | grep Port
        tells: "Port: 80/TCP"
        note: The container serves port 80.
      - fix: k edit svc gallery
        note: Correct `targetPort`. An edit keeps the cluster IP.
        edit: {at: "targetPort:", becomes: "targetPort: 80"}
  - name: port-name
    setup: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":"web"}]}}'
    solution: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":"http"}]}}'
    explanation: The `targetPort` was a name that no container declares, so there were no endpoints.
    walkthrough:
      - look: k describe svc gallery
        tells: "TargetPort: web/TCP"
        note: The target port is a name, which a container must declare.
      - look: k get deploy gallery -o yaml | grep -A2 ' ports:'
        tells: "name: http"
        note: The container's port is called `http`.
      - fix: k edit svc gallery
        note: Correct `targetPort`. An edit keeps the cluster IP.
        edit: {at: "targetPort:", becomes: "targetPort: http"}
  - name: not-ready
    setup: |
      kubectl -n museum patch deployment gallery -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"spec":{"containers":[{"name":"nginx","readinessProbe":{"httpGet":{"port":8080}}}]}}}}'
    solution: |
      kubectl -n museum patch deployment gallery -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","readinessProbe":{"httpGet":{"port":80}}}]}}}}'
      kubectl -n museum rollout status deployment gallery
    explanation: The readiness probe asked the wrong port. Pods that are not ready get no traffic.
    walkthrough:
      - look: k get pods
        tells: gallery ... 0/1 Running
        keeps: {pod: '^\S+'}
        note: The Pods are not ready, and a Service sends traffic only to ready Pods.
      - look: k describe pod <pod> | grep -E 'Port:|Readiness'
        tells: 8080 ... connection refused
        note: The probe dials port 8080, and the container serves port 80.
      - fix: k edit deploy gallery
        note: Correct the probe's port.
        edit: {at: "readinessProbe:", replace: "port: 8080", with: "port: 80"}
      - verify: k rollout status deploy gallery
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
checks:
  - title: The Service answers, from the Deployment's Pods only
    points: 5
    all:
      - running: {of: deployment/gallery, namespace: museum, replicas: 2}
      - connects: {from: pod/visitor in museum, to: "http://gallery", reaches: deployment/gallery in museum}
      - selects: {of: service/gallery, namespace: museum, pods: deployment/gallery}
  - title: The address and the probe are kept
    penalty: 3
    all:
      - unchanged: {of: service/gallery, namespace: museum, fields: spec.clusterIP}
      - podSpec: {of: deployment/gallery, namespace: museum, has: {containers: [{name: nginx, readinessProbe: {$present: true}}]}}
hints:
  - Start with `kubectl -n museum describe service gallery`. Does it list endpoints?
  - With none, compare the selector with the Pods' labels, a named `targetPort` with their ports, and see whether they are ready.
  - With endpoints, try one directly. Is its port the one that nginx listens on?
explanation: |
  Endpoints split the search in two. Without them, the fault is in the selector, a port's name or the Pods' readiness. With them, it is in the `targetPort`, the program or a policy.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
walkthrough:
  - look: k config set-context --current --namespace museum
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k exec visitor -- wget -qO- -T 2 gallery
    tells: Welcome to nginx
    note: The client from the task gets its answer.
right:
  - |
    kubectl -n museum patch service gallery --type=json -p '[{"op":"replace","path":"/spec/selector","value":{"app":"gallery","tier":"web"}},{"op":"replace","path":"/spec/ports/0/targetPort","value":80}]'
    kubectl -n museum patch deployment gallery -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","readinessProbe":{"httpGet":{"port":"http"}}}]}}}}'
    sleep 10
wrong:
  - fails: The Service answers, from the Deployment's Pods only
    script: kubectl -n museum patch service gallery --type=json -p '[{"op":"replace","path":"/spec/selector","value":{"tier":"web"}},{"op":"replace","path":"/spec/ports/0/targetPort","value":80}]'
  - fails: The address and the probe are kept
    script: |
      kubectl -n museum delete service gallery
      kubectl -n museum expose deployment gallery
