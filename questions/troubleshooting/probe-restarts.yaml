title: Restarts with nothing in the log
topic: probe-faults
difficulty: 3
minutes: 6
task: |
  The container of Deployment `tracker` in namespace `fleet` is restarted again and again, although the application works and logs no error.

  Stop the restarts. Keep the image and the command. The container must still be restarted within a minute if it really stops working, by the same type of probe as now.
setup: |
  kubectl create namespace fleet
  kubectl -n fleet apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tracker}
  spec:
    selector: {matchLabels: {app: tracker}}
    template:
      metadata: {labels: {app: tracker}}
      spec:
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, "echo ok > /var/www/alive; echo listening on 9090; httpd -f -p 9090 -h /var/www"]
          livenessProbe: {__kind__: {__broken__}, periodSeconds: 5}
  EOF
  sleep 60
causes:
  - name: wrong-port
    params: {kind: httpGet, broken: "path: /alive, port: 9000", mended: "port: 9090", other: '{"path":"/alive","port":9090,"scheme":"HTTP"}'}
    explanation: The probe used port 9000, and the application listens on 9090.
    walkthrough:
      - look: k events --types=Warning
        tells: Liveness probe failed ... 9000
        note: The probe uses port 9000, and the log says 9090.
      - fix: k edit deploy tracker
        note: Correct the probe's port.
        edit: {at: "livenessProbe:", replace: "port: 9000", with: "port: 9090"}
    checks:
      - title: The container passes a liveness probe of the same kind
        points: 4
        all:
          - healthy: {of: deployment/tracker, namespace: fleet}
          - podSpec: {of: deployment/tracker, namespace: fleet, has: {containers: [{livenessProbe: {httpGet: {port: 9090, host: null}}}]}}
    wrong:
      - fails: A container that stops working is restarted within a minute
        script: |
          kubectl -n fleet get deployment tracker -o yaml | sed 's/port: 9000/port: 9090/; s/periodSeconds: 5/periodSeconds: 60/' | kubectl replace -f -
  - name: missing-tool
    params: {kind: exec, broken: "command: [sh, -c, curl -f localhost:9090/alive]", mended: "command: [sh, -c, wget -qO- localhost:9090/alive]", other: '{"command":["cat","/var/www/alive"]}'}
    explanation: The probe's script ran `curl`, which this image does not have. It has `wget`.
    walkthrough:
      - look: k events --types=Warning
        tells: "curl: not found"
        note: The probe runs a program that the image does not have.
      - fix: k edit deploy tracker
        note: busybox has `wget`, which also fails on an HTTP error.
        edit: {at: "livenessProbe:", replace: curl -f, with: wget -qO-}
    checks:
      - title: The container passes a liveness probe of the same kind
        points: 4
        all:
          - healthy: {of: deployment/tracker, namespace: fleet}
          - podSpec: {of: deployment/tracker, namespace: fleet, has: {containers: [{livenessProbe: {exec: {command: {$matches: alive|9090|httpd, $not: {$matches: curl}}}}}]}}
  - name: wrong-host
    params: {kind: tcpSocket, broken: "host: 127.0.0.1, port: 9090", mended: "host: null", other: '{"port":9090}'}
    explanation: The kubelet connects from the node, so `127.0.0.1` was the node and not the Pod.
    walkthrough:
      - look: k events --types=Warning
        tells: Liveness probe failed ... 127.0.0.1:9090
        note: The kubelet connects from the node, so `127.0.0.1` is the node and not the Pod.
      - fix: k edit deploy tracker
        note: Without `host`, the probe goes to the Pod's address.
        edit: {at: ["livenessProbe:", "host:"], remove: true}
    checks:
      - title: The container passes a liveness probe of the same kind
        points: 4
        all:
          - healthy: {of: deployment/tracker, namespace: fleet}
          - podSpec: {of: deployment/tracker, namespace: fleet, has: {containers: [{livenessProbe: {tcpSocket: {port: 9090, host: null}}}]}}
checks:
  - title: A container that stops working is restarted within a minute
    penalty: 2
    givesUp: {of: deployment/tracker, namespace: fleet, probe: livenessProbe, within: 60, working: true}
  - title: The image and the command are kept
    penalty: 4
    podSpec:
      of: deployment/tracker
      namespace: fleet
      has: {containers: [{image: "busybox:1.36", command: [sh, -c, "echo ok > /var/www/alive; echo listening on 9090; httpd -f -p 9090 -h /var/www"]}]}
hints:
  - If the program did not end by itself, something killed it. The Pod's events say what.
  - The `Unhealthy` event quotes what the probe tried, and the answer that it got.
  - Correct the probe's port, host or command in the template.
solution: |
  kubectl -n fleet events --types=Warning
  kubectl -n fleet patch deployment tracker -p '
  spec:
    template:
      spec:
        containers:
        - name: app
          livenessProbe:
            __kind__: {__mended__}'
explanation: |
  When a liveness probe fails `failureThreshold` times in a row, the kubelet kills the container. The log looks clean, and the events say `Unhealthy` and `Killing`. Between two kills the Pod shows `1/1 Running`, so judge a fix by the events and not by one look.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
walkthrough:
  - look: k config set-context --current --namespace fleet
    note: Several commands follow in this namespace, so set it once.
  - look: k logs deploy/tracker
    tells: listening on 9090
    note: The application starts well. If it does not end by itself, the events say what killed it.
  - steps: cause
  - verify: k rollout status deploy tracker
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
  - verify: sleep 30; k get pods
    tells: 1/1 Running 0
    note: Wait for several periods of the probe. The new Pod has no restarts.
right:
  - |
    kubectl -n fleet patch deployment tracker --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/livenessProbe","value":{"__kind__":__other__}}]'
wrong:
  - fails: The container passes a liveness probe of the same kind
    script: kubectl -n fleet rollout restart deployment/tracker
  - fails: A container that stops working is restarted within a minute
    script: kubectl -n fleet patch deployment tracker --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/livenessProbe/failureThreshold","value":100}]'
