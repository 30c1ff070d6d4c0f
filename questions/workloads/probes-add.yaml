title: Add readiness and liveness probes
topic: probes
difficulty: 2
minutes: 5
params:
  name: [landing, brochure]
  period: [5, 8]
task: |
  Give the container of Deployment `__name__` in namespace `marketing` two probes, both on the port that it listens on:

  - It gets traffic only while an HTTP request for `/index.html`, made every __period__ seconds, succeeds.
  - It is restarted when a TCP connection fails 4 times in a row. That check starts 15 seconds after the container does.

  Both Pods must be ready in the end.
setup: |
  kubectl create namespace marketing
  kubectl -n marketing apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - {name: web, image: "nginxinc/nginx-unprivileged:1.27", ports: [{name: http, containerPort: 8080}]}
  EOF
checks:
  - title: An HTTP probe decides on traffic, and passes
    points: 2
    all:
      - podSpec: {of: deployment/__name__, namespace: marketing, has: {containers: [{readinessProbe: {httpGet: {path: /index.html, port: 8080}, periodSeconds: __period__}}]}}
      - running: {of: deployment/__name__, namespace: marketing, replicas: 2}
  - title: A TCP probe decides on restarts
    points: 2
    podSpec: {of: deployment/__name__, namespace: marketing, has: {containers: [{livenessProbe: {tcpSocket: {port: 8080}, failureThreshold: 4, initialDelaySeconds: 15}}]}}
hints:
  - Readiness decides on traffic, and liveness on restarts. This image does not listen on port 80.
  - Both probes are fields of the container. See `kubectl explain pod.spec.containers.livenessProbe`.
  - "One of them is `livenessProbe: {tcpSocket: {port: 8080}, failureThreshold: 4, initialDelaySeconds: 15}`."
solution: |
  kubectl -n marketing patch deployment __name__ -p '
  spec:
    template:
      spec:
        containers:
        - name: web
          readinessProbe:
            httpGet: {path: /index.html, port: 8080}
            periodSeconds: __period__
          livenessProbe:
            tcpSocket: {port: 8080}
            initialDelaySeconds: 15
            failureThreshold: 4'
explanation: |
  A failing readiness probe takes the Pod out of its Services and leaves it running. A failing liveness probe kills the container. The kubelet dials the Pod directly, so the port is the container's, by number or by name, and never a Service's.

  A liveness probe with a wrong port looks fine at first: the restarts begin only after its delay.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
walkthrough:
  - look: k -n marketing describe deploy __name__ | grep Port
    tells: 8080/TCP
    note: This image listens on 8080, not on 80.
  - fix: k -n marketing edit deploy __name__
    note: Readiness decides on traffic, and liveness on restarts. Both are in "Configure Liveness, Readiness and Startup Probes".
    edit:
      at:
        - "template:"
        - "containers:"
        - "image:"
      after: |
        readinessProbe:
          httpGet:
            path: /index.html
            port: 8080
          periodSeconds: __period__
        livenessProbe:
          tcpSocket:
            port: 8080
          initialDelaySeconds: 15
          failureThreshold: 4
  - verify: k -n marketing rollout status deploy __name__
    tells: successfully rolled out
    note: The rollout ends only once the readiness probe succeeds.
right:
  - |
    kubectl -n marketing patch deployment __name__ --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/readinessProbe","value":{"httpGet":{"path":"/index.html","port":"http"},"periodSeconds":__period__}},{"op":"add","path":"/spec/template/spec/containers/0/livenessProbe","value":{"tcpSocket":{"port":"http"},"initialDelaySeconds":15,"failureThreshold":4}}]'
wrong:
  - fails: An HTTP probe decides on traffic, and passes
    script: |
      kubectl -n marketing patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","livenessProbe":{"httpGet":{"path":"/index.html","port":8080},"periodSeconds":__period__}}]}}}}'
  - fails: A TCP probe decides on restarts
    script: |
      kubectl -n marketing patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","livenessProbe":{"tcpSocket":{"port":80},"initialDelaySeconds":15,"failureThreshold":4}}]}}}}'
