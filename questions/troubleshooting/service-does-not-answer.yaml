title: A Service does not answer
topic: service-faults
difficulty: 2
minutes: 6
task: |
  Pod `visitor` in namespace `museum` gets no answer from `http://gallery`, which should be served by both Pods of Deployment `gallery`, and by no other.

  Find the cause and mend it, also for Pods that the Deployment creates later. The Service must keep its cluster IP, and the Pods their readiness probe.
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
    wrong:
      - fails: The Service answers, from the Deployment's Pods only
        script: kubectl -n museum label pods -l app=gallery tier=frontend --overwrite
  - name: target-port
    setup: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":8080}]}}'
    solution: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":80}]}}'
    explanation: The Service had endpoints, but on port 8080, where nothing listens.
  - name: port-name
    setup: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":"web"}]}}'
    solution: kubectl -n museum patch service gallery -p '{"spec":{"ports":[{"port":80,"targetPort":"http"}]}}'
    explanation: The `targetPort` was a name that no container declares, so there were no endpoints.
  - name: not-ready
    setup: |
      kubectl -n museum patch deployment gallery -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"spec":{"containers":[{"name":"nginx","readinessProbe":{"httpGet":{"port":8080}}}]}}}}'
    solution: |
      kubectl -n museum patch deployment gallery -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","readinessProbe":{"httpGet":{"port":80}}}]}}}}'
      kubectl -n museum rollout status deployment gallery
    explanation: The readiness probe asked the wrong port. Pods that are not ready get no traffic.
checks:
  - title: The Service answers, from the Deployment's Pods only
    points: 5
    all:
      - running: {of: deployment/gallery, namespace: museum, replicas: 2}
      - connects: {from: pod/visitor in museum, to: "http://gallery", reaches: deployment/gallery in museum}
      - selects: {of: service/gallery, namespace: museum, pods: deployment/gallery}
  - title: The address and the probe are kept
    penalty: 2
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
