title: Save some lines of a log
topic: logs
difficulty: 1
minutes: 3
params:
  code: [E503, E429]
task: |
  Pod `payments` in namespace `till` has two containers. From the log of container `gateway`, write all the lines that contain `__code__`, and only those, to `/opt/answers/errors.log`.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace till
  kubectl -n till apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata: {name: payments}
  spec:
    containers:
    - name: audit
      image: busybox:1.36
      command: [sh, -c, 'echo "watching for E503 and E429"; sleep 86400']
    - name: gateway
      image: busybox:1.36
      command:
      - sh
      - -c
      - |
        for n in $(seq 1001 1040); do
          case $((n % 11)) in
            3) echo "ERROR order=$n E503 bank unavailable" >&2 ;;
            7) echo "WARN order=$n E429 too many requests" ;;
            *) echo "INFO order=$n accepted" ;;
          esac
        done
        sleep 86400
  EOF
  kubectl -n till logs payments -c gateway | grep __code__ | remember lines
checks:
  - title: The file has exactly those lines
    points: 2
    file: {path: /opt/answers/errors.log, remembered: lines}
hints:
  - Without a container's name, `kubectl logs` picks the first.
  - Name it with `-c`, and pipe the log through `grep`.
  - "`kubectl -n till logs payments -c gateway | grep __code__ > /opt/answers/errors.log`"
solution: |
  kubectl -n till logs payments -c gateway | grep __code__ > /opt/answers/errors.log
explanation: |
  A container's log holds both its standard output and its standard error, and kubectl prints both to its own output, so a plain pipe sees everything.

  `Defaulted container ...` is a sign that you may be reading the wrong one.

  Read: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
walkthrough:
  - look: k -n till logs payments -c gateway | grep __code__
    tells: order= ... __code__
    note: Without `-c`, kubectl would read the Pod's first container.
  - fix: k -n till logs payments -c gateway | grep __code__ > /opt/answers/errors.log
    note: Recall the command, and add the redirection.
  - verify: cat /opt/answers/errors.log
    tells: __code__
    note: The file has the same lines.
right:
  - kubectl logs -n till pod/payments gateway | awk '/__code__/' | tee /opt/answers/errors.log
wrong:
  - fails: The file has exactly those lines
    script: kubectl -n till logs payments | grep __code__ > /opt/answers/errors.log
  - fails: The file has exactly those lines
    script: kubectl -n till logs payments --all-containers | grep __code__ > /opt/answers/errors.log
