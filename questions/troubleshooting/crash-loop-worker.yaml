title: A worker in a crash loop
topic: crash-loops
difficulty: 2
minutes: 7
task: |
  The Pods of Deployment `mailer` in namespace `post` keep crashing. They should run the start script from ConfigMap `mailer-start`, and log `mailer ready`.

  Mend the Deployment, so that 2 Pods run. Do not change the ConfigMap or the image. The application's queue is called `outbox`.
setup: |
  kubectl create namespace post
  kubectl -n post apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: mailer-start}
  data:
    start.sh: |
      [ -n "$QUEUE_NAME" ] || { echo "fatal: QUEUE_NAME is not set" >&2; exit 1; }
      touch /var/spool/mailer/lock || { echo "fatal: cannot lock the spool" >&2; exit 1; }
      echo "mailer ready"
      sleep 86400
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: mailer}
  spec:
    replicas: 2
    selector: {matchLabels: {app: mailer}}
    template:
      metadata: {labels: {app: mailer}}
      spec:
        volumes: [{name: start, configMap: {name: mailer-start}}, {name: spool, emptyDir: {}}]
        containers:
        - name: mailer
          image: busybox:1.36
          command: [__shell__, /app/start.sh]
          env: [{name: __variable__, value: outbox}]
          volumeMounts:
          - {name: start, mountPath: __folder__}
          - {name: spool, mountPath: /var/spool/mailer, readOnly: __locked__}
  EOF
causes:
  - name: variable-misnamed
    params: {shell: sh, variable: QUEUE, folder: /app, locked: false}
    solution: |
      kubectl -n post logs deployment/mailer
      kubectl -n post set env deployment/mailer QUEUE_NAME=outbox
    explanation: The script needs `QUEUE_NAME`, as its log says, and the template set `QUEUE`.
  - name: no-bash
    params: {shell: bash, variable: QUEUE_NAME, folder: /app, locked: false}
    solution: |
      kubectl -n post patch deployment mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"mailer","command":["sh","/app/start.sh"]}]}}}}'
    explanation: The image has no `bash`. A container that never started has no log, so the reason is in `describe`.
  - name: script-elsewhere
    params: {shell: sh, variable: QUEUE_NAME, folder: /apps, locked: false}
    solution: |
      kubectl -n post patch deployment mailer --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/volumeMounts/0/mountPath","value":"/app"}]'
    explanation: The script was mounted in `/apps`, and the command looked in `/app`.
  - name: spool-read-only
    params: {shell: sh, variable: QUEUE_NAME, folder: /app, locked: true}
    solution: |
      kubectl -n post patch deployment mailer --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/volumeMounts/1/readOnly"}]'
    explanation: The spool was mounted read-only, and the script writes there.
checks:
  - title: 2 Pods run the start script, on the right queue
    points: 4
    all:
      - running: {of: deployment/mailer, namespace: post, replicas: 2, image: "busybox:1.36"}
      - container: {of: deployment/mailer, namespace: post, logs: mailer ready, env: {QUEUE_NAME: outbox}, files: {/var/spool/mailer/lock: ""}}
  - title: The ConfigMap is kept
    penalty: 4
    unchanged: {of: configmap/mailer-start, namespace: post}
hints:
  - Read the log of a crashed Pod. If it is empty, read `Last State` in `kubectl describe pod`.
  - Read the script too, and compare what it needs with what the template gives it.
  - Check the command, the name of the variable, and both mounts.
explanation: |
  `CrashLoopBackOff` is only the wait between restarts. The cause is in the log where the program ran, and in the container's last state where it could not start. Replacing the command with `sleep` makes the Pod green and leaves the application dead.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
right:
  - |
    kubectl -n post get deployment mailer -o yaml | sed 's/- bash/- sh/; s/name: QUEUE$/name: QUEUE_NAME/; s#mountPath: /apps#mountPath: /app#; /readOnly: true$/d' | kubectl replace -f -
wrong:
  - fails: 2 Pods run the start script, on the right queue
    script: kubectl -n post patch deployment mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"mailer","command":["sleep","3600"]}]}}}}'
  - fails: The ConfigMap is kept
    script: kubectl -n post patch configmap mailer-start -p '{"data":{"start.sh":"echo mailer ready; sleep 3600"}}'
