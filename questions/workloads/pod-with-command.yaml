title: Run a Pod with its own command
topic: pods
difficulty: 1
minutes: 3
params:
  name: [greeter, herald]
  word: [hello, welcome]
task: |
  Create Pod `__name__` in namespace `default`, with image `busybox:1.36` and the label `purpose=demo`.

  Its container must have the variable `GREETING=__word__`, print that variable's value to its log, and then keep running.
grace: 15
checks:
  - title: The Pod runs, with its label
    points: 2
    all:
      - running: {of: pod/__name__, image: "busybox:1.36"}
      - label: {of: pod/__name__, has: purpose=demo}
  - title: It has the variable, and has printed it
    points: 2
    container: {of: pod/__name__, env: {GREETING: __word__}, logs: __word__}
hints:
  - "`kubectl run` has `--labels` and `--env`. What follows `--` is run in the container."
  - A container ends when its command does. Two commands need a shell, which is `sh -c`.
  - End with `-- sh -c 'echo $GREETING; sleep 86400'`, in single quotes.
solution: |
  kubectl run __name__ --image=busybox:1.36 --labels=purpose=demo --env=GREETING=__word__ -- sh -c 'echo $GREETING; sleep 86400'
  kubectl logs __name__
explanation: |
  Without the `sleep`, the container ends at once and the Pod goes into `CrashLoopBackOff`, although nothing failed.

  The quotes matter: in double quotes, your own shell replaces `$GREETING` with nothing before kubectl sees it.

  Read: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
walkthrough:
  - look: k run -h | grep -e --env -e --labels
    tells: --labels
    note: "`run` has flags for all of it, so no YAML is needed."
  - fix: k run __name__ --image=busybox:1.36 --labels=purpose=demo --env=GREETING=__word__ -- sh -c 'echo $GREETING; sleep 86400'
    note: Use single quotes, or your own shell expands the variable.
  - verify: k logs __name__
    tells: __word__
    note: The value is in the log.
right:
  - |
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: Pod
    metadata: {name: __name__, labels: {purpose: demo}}
    spec:
      containers:
      - name: main
        image: busybox:1.36
        env: [{name: GREETING, value: __word__}]
        command: [sh, -c]
        args: ["while true; do echo $(GREETING); sleep 60; done"]
    EOF
wrong:
  - fails: It has the variable, and has printed it
    script: kubectl run __name__ --image=busybox:1.36 -l purpose=demo --env=GREETING=__word__ -- sh -c "echo $GREETING; sleep 86400"
  - fails: The Pod runs, with its label
    script: kubectl run __name__ --image=busybox:1.36 -l purpose=demo --env=GREETING=__word__ -- printenv GREETING
