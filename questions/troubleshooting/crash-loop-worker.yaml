title: A worker in a crash loop
topic: crash-loops
difficulty: 2
minutes: 7
task: |
  The Pods of Deployment `mailer` in namespace `post` keep crashing. They should run the start script from ConfigMap `mailer-start`, and log `mailer ready`.

  Fix the Deployment so that 2 Pods run. Do not change the ConfigMap or the image. The application's queue is called `outbox`.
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
    walkthrough:
      - look: k logs <pod>
        tells: QUEUE_NAME is not set
        note: The script needs this variable, and the task gives its value.
      - fix: k set env deploy mailer QUEUE_NAME=outbox
        note: This changes the template, so the Pods are replaced.
  - name: no-bash
    params: {shell: bash, variable: QUEUE_NAME, folder: /app, locked: false}
    solution: |
      kubectl -n post patch deployment mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"mailer","command":["sh","/app/start.sh"]}]}}}}'
    explanation: The image has no `bash`. A container that never started has no log, so the reason is in `describe`.
    walkthrough:
      - look: k logs <pod>; k describe pod <pod> | grep -A4 'Last State'
        tells: '"bash": executable file not found'
        note: A container that never started has no log of its own, and the reason is in its last state. busybox has `sh`, but no `bash`.
      - fix: k edit deploy mailer
        note: Run the script with `sh`.
        edit: {at: "command:", replace: "- bash", with: "- sh"}
  - name: script-elsewhere
    params: {shell: sh, variable: QUEUE_NAME, folder: /apps, locked: false}
    solution: |
      kubectl -n post patch deployment mailer --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/volumeMounts/0/mountPath","value":"/app"}]'
    explanation: The script was mounted in `/apps`, and the command looked in `/app`.
    walkthrough:
      - look: k logs <pod>
        tells: /app/start.sh ... No such file
        note: The script is not where the command expects it.
      - look: k describe pod <pod> | grep -A3 Mounts
        tells: /apps from start
        note: The ConfigMap is mounted at `/apps`.
      - fix: k edit deploy mailer
        note: Mount it where the command looks.
        edit: {at: "volumeMounts:", replace: "mountPath: /apps", with: "mountPath: /app"}
  - name: spool-read-only
    params: {shell: sh, variable: QUEUE_NAME, folder: /app, locked: true}
    solution: |
      kubectl -n post patch deployment mailer --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/volumeMounts/1/readOnly"}]'
    explanation: The spool was mounted read-only, and the script writes there.
    walkthrough:
      - look: k logs <pod>
        tells: Read-only file system
        note: The script cannot write to its spool directory.
      - look: k describe pod <pod> | grep -A3 Mounts
        tells: from spool (ro)
        note: "`ro` means that the volume is mounted read-only."
      - fix: k edit deploy mailer
        note: Remove `readOnly` from that mount.
        edit: {at: ["volumeMounts:", "readOnly: true"], remove: true}
checks:
  - title: 2 Pods run the start script
    points: 3
    all:
      - running: {of: deployment/mailer, namespace: post, replicas: 2, image: "busybox:1.36"}
      - container: {of: deployment/mailer, namespace: post, logs: mailer ready, files: {/var/spool/mailer/lock: ""}}
  - title: The application uses the right queue
    points: 1
    container: {of: deployment/mailer, namespace: post, logs: mailer ready, env: {QUEUE_NAME: outbox}}
  - title: The ConfigMap is kept
    penalty: 4
    unchanged: {of: configmap/mailer-start, namespace: post}
hints:
  - Read the log of a crashed Pod. If it is empty, read `Last State` in `kubectl describe pod`.
  - Read the script too, and compare what it needs with what the template gives it.
  - Check the command, the name of the variable, and both mounts.
explanation: |
  `CrashLoopBackOff` is only the wait between restarts. The cause is in the log where the program ran, and in the container's last state where it could not start. Replacing the command with `sleep` makes the Pod look healthy while the application does not run.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
walkthrough:
  - look: k config set-context --current --namespace post
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods
    tells: mailer ... 0/1
    keeps: {pod: '^\S+'}
    note: The container is restarted again and again. Its log is the first place to look.
  - steps: cause
  - verify: k rollout status deploy mailer
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
  - verify: k logs deploy/mailer
    tells: mailer ready
    note: The start script gets to its end.
right:
  - |
    kubectl -n post get deployment mailer -o yaml | sed 's/- bash/- sh/; s/name: QUEUE$/name: QUEUE_NAME/; s#mountPath: /apps#mountPath: /app#; /readOnly: true$/d' | kubectl replace -f -
wrong:
  - fails: 2 Pods run the start script
    script: kubectl -n post patch deployment mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"mailer","command":["sleep","3600"]}]}}}}'
  - fails: The ConfigMap is kept
    script: kubectl -n post patch configmap mailer-start -p '{"data":{"start.sh":"echo mailer ready; sleep 3600"}}'
