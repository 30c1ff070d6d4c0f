title: Running, but never ready
topic: probe-faults
difficulty: 2
minutes: 5
task: |
  The Pods of Deployment `docs` in namespace `library` are `Running`, but never ready. The application itself works, and answers HTTP requests for `/status`.

  Fix the Deployment so that both Pods become ready. They must keep a readiness probe that requests that path.
grace: 60
setup: |
  kubectl create namespace library
  kubectl -n library apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: docs}
  spec:
    replicas: 2
    selector: {matchLabels: {app: docs}}
    template:
      metadata: {labels: {app: docs}}
      spec:
        containers:
        - name: web
          image: busybox:1.36
          command: [sh, -c, "echo ok > /var/www/status; httpd -f -p 8080 -h /var/www"]
          ports: [{name: http, containerPort: __declared__}]
          readinessProbe: {httpGet: {path: __path__, port: http}, initialDelaySeconds: __delay__}
  EOF
causes:
  - name: wrong-path
    params: {declared: 8080, path: /healthz, delay: 0}
    solution: |
      kubectl -n library patch deployment docs -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","readinessProbe":{"httpGet":{"path":"/status"}}}]}}}}'
    explanation: The probe asked for a page that does not exist, and got a 404.
    walkthrough:
      - look: k describe pod <pod> | grep Readiness
        tells: "statuscode: 404"
        note: The server answers, but has no page `/healthz`.
      - fix: k edit deploy docs
        note: Use the path that the task gives.
        edit: {at: "readinessProbe:", replace: /healthz, with: /status}
  - name: wrong-named-port
    params: {declared: 80, path: /status, delay: 0}
    solution: |
      kubectl -n library patch deployment docs --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/containerPort","value":8080}]'
    explanation: The probe used the port named `http`, which was declared as 80, while the server listens on 8080.
    walkthrough:
      - look: k describe pod <pod> | grep -E 'Readiness|Port:|httpd'
        tells: connection refused
        note: The probe uses the port named `http`, which is declared as 80. The command listens on 8080.
      - fix: k edit deploy docs
        note: Declare the port that the server really uses.
        edit: {at: "containerPort:", becomes: "containerPort: 8080"}
  - name: long-delay
    params: {declared: 8080, path: /status, delay: 30000}
    solution: |
      kubectl -n library patch deployment docs -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","readinessProbe":{"initialDelaySeconds":0}}]}}}}'
    explanation: The first probe was due after 30000 seconds, so there was not even a failure to report.
    walkthrough:
      - look: k describe pod <pod> | grep Readiness
        tells: delay=30000s
        note: No failure is reported, because the first probe is not due for eight hours.
      - fix: k edit deploy docs
        note: The delay is in seconds.
        edit: {at: "initialDelaySeconds:", becomes: "initialDelaySeconds: 3"}
checks:
  - title: Both Pods are ready, by a probe of the status page
    points: 4
    all:
      - running: {of: deployment/docs, namespace: library, replicas: 2}
      - podSpec: {of: deployment/docs, namespace: library, has: {containers: [{readinessProbe: {$anyOf: [{httpGet: {path: /status}}, {exec: {command: {$matches: "8080/status"}}}]}}]}}
hints:
  - "`kubectl describe pod NAME` shows the probe in one line, and its failures among the events. Give one Pod's full name, or there are no events."
  - A 404 is a wrong path, and `connection refused` a wrong port. No event means that it has not run yet.
  - Compare the probe's path, port and delay with the container's command.
explanation: |
  A Pod that fails its readiness probe is never restarted, and gets no traffic. Removing the probe makes it ready, but then Services send it requests whether it works or not.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/probes/
walkthrough:
  - look: k config set-context --current --namespace library
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods
    tells: 0/1 Running
    keeps: {pod: '^\S+'}
    note: The container runs, so it is the readiness probe that does not pass.
  - steps: cause
  - verify: k rollout status deploy docs
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n library patch deployment docs --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/readinessProbe","value":{"httpGet":{"path":"/status","port":8080},"initialDelaySeconds":3}}]'
    sleep 15
  - |
    kubectl -n library patch deployment docs --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/readinessProbe","value":{"exec":{"command":["wget","-qO-","localhost:8080/status"]}}}]'
wrong:
  - fails: Both Pods are ready, by a probe of the status page
    script: kubectl -n library patch deployment docs --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/readinessProbe"}]'
  - fails: Both Pods are ready, by a probe of the status page
    script: kubectl -n library rollout restart deployment/docs
