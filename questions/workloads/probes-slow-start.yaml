title: Give a slow starter time
topic: probes
difficulty: 2
minutes: 5
params:
  name: [indexer, geocoder]
task: |
  The container of Deployment `__name__` in namespace `maps` needs about 40 seconds to load its data, and its liveness probe kills it before then.

  Without changing the liveness probe or the command, hold that probe off until the application has started. Check for that every 5 seconds, in the same way as the liveness probe does, and give up after 2 minutes. The Pod must be ready in the end.
setup: |
  kubectl create namespace maps
  kubectl -n maps apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        terminationGracePeriodSeconds: 5
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, "echo loading; sleep 40; echo ok > /tmp/health; echo started; httpd -f -p 8080 -h /tmp"]
          livenessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 5, failureThreshold: 3}
  EOF
  sleep 25
checks:
  - title: A probe allows 2 minutes for the start
    points: 2
    all:
      - podSpec: {of: deployment/__name__, namespace: maps, has: {containers: [{startupProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 5}}]}}
      # The first try is made at once, so a try or two more still counts as 2 minutes.
      - givesUp: {of: deployment/__name__, namespace: maps, probe: startupProbe, after: 120, within: 130}
  - title: The application has started, and is healthy
    points: 2
    all:
      - healthy: {of: deployment/__name__, namespace: maps}
      - container: {of: deployment/__name__, namespace: maps, logs: started}
  - title: The liveness probe and the command are kept
    penalty: 3
    podSpec:
      of: deployment/__name__
      namespace: maps
      has:
        containers:
          - command: [sh, -c, {$matches: sleep 40}]
            livenessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 5, failureThreshold: 3, initialDelaySeconds: null}
hints:
  - There is a third kind of probe, and the other two wait for it.
  - The time that a `startupProbe` allows is `periodSeconds` times `failureThreshold`.
  - Copy the liveness probe as `startupProbe`, with `failureThreshold` 24. Then wait for the rollout.
solution: |
  kubectl -n maps patch deployment __name__ -p '
  spec:
    template:
      spec:
        containers:
        - name: app
          startupProbe:
            httpGet: {path: /health, port: 8080}
            periodSeconds: 5
            failureThreshold: 24'
  kubectl -n maps rollout status deployment/__name__ --timeout=2m
explanation: |
  Until the startup probe has passed once, the kubelet runs neither of the others. 24 tries, 5 seconds apart, make 2 minutes; a quick start uses only what it needs.

  A long `initialDelaySeconds` on the liveness probe would also stop the killing, but always costs the full delay.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#define-startup-probes
walkthrough:
  - look: k -n maps describe deploy __name__ | grep Liveness
    tells: http-get http://:8080/health
    note: The new probe must check in this same way.
  - fix: k -n maps edit deploy __name__
    note: The other probes wait until a startup probe has succeeded. 24 tries, 5 seconds apart, make 2 minutes.
    edit:
      at:
        - "template:"
        - "containers:"
        - "image:"
      after: |
        startupProbe:
          httpGet:
            path: /health
            port: 8080
          periodSeconds: 5
          failureThreshold: 24
  - verify: k -n maps rollout status deploy __name__
    tells: successfully rolled out
    note: The container gets its 40 seconds, and becomes ready.
right:
  - |
    kubectl -n maps get deployment __name__ -o json | jq '.spec.template.spec.containers[0] |= (.startupProbe = .livenessProbe + {failureThreshold: 24})' | kubectl replace -f -
    sleep 50
wrong:
  - fails: The liveness probe and the command are kept
    script: |
      kubectl -n maps patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"initialDelaySeconds":120}}]}}}}'
  - fails: [A probe allows 2 minutes for the start, "The application has started, and is healthy"]
    script: |
      kubectl -n maps patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"httpGet":{"path":"/health","port":8080},"periodSeconds":5}}]}}}}'
      sleep 45
