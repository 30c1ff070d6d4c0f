title: Gather logs after an incident
topic: logs
difficulty: 3
minutes: 7
params:
  user: [mallory, trudy]
task: |
  Collect evidence from namespace `portal` in `/opt/answers`, without changing anything there.

  1. `crash.log`: Pod `sync` crashed once, and now runs. Save the whole log of the run that crashed.
  2. `setup.log`: the whole log of that Pod's init container.
  3. `denied.log`: from all Pods labelled `app=login`, every line that reports a denied login of user `__user__`, with nothing added to the lines.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace portal
  kubectl -n portal apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata: {name: sync}
  spec:
    volumes: [{name: state, emptyDir: {}}]
    initContainers:
    - {name: migrate, image: "busybox:1.36", command: [sh, -c, "echo schema at version 11; echo schema moved to version 12"]}
    containers:
    - name: sync
      image: busybox:1.36
      volumeMounts: [{name: state, mountPath: /state}]
      command:
      - sh
      - -c
      - |
        echo starting
        [ -e /state/seen ] && { echo in step; sleep 86400; }
        touch /state/seen; echo "fatal: journal checksum mismatch"; exit 2
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: login}
  spec:
    replicas: 3
    selector: {matchLabels: {app: login}}
    template:
      metadata: {labels: {app: login}}
      spec:
        containers:
        - name: login
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            for n in 1 2 3; do
              for user in mallory trudy alice; do
                echo "$HOSTNAME try=$n user=$user denied"
                echo "$HOSTNAME try=$n user=$user accepted"
              done
            done
            sleep 86400
  EOF
  kubectl -n portal logs -l app=login --tail=-1 | grep 'user=__user__ denied' | remember denied
checks:
  - title: The crashed run's log is saved
    points: 2
    file: {path: /opt/answers/crash.log, lines: [starting, "fatal: journal checksum mismatch"], ignore: '^Defaulted container .*|^\d{4}-\S+Z '}
  - title: The init container's log is saved
    points: 1
    file: {path: /opt/answers/setup.log, lines: [schema at version 11, schema moved to version 12], ignore: '^\d{4}-\S+Z '}
  - title: All the denied logins are saved
    points: 3
    file: {path: /opt/answers/denied.log, remembered: denied}
  - title: The workloads are left as they were
    penalty: 3
    all:
      - unchanged: {of: pod/sync, namespace: portal, fields: [metadata.uid, spec]}
      - unchanged: {of: deployment/login, namespace: portal}
hints:
  - See `--previous`, `-c` and `-l` in `kubectl logs --help`.
  - Read what the help says of `--tail` when a selector is given.
  - "`kubectl -n portal logs -l app=login --tail=-1 | grep 'user=__user__ denied'`"
solution: |
  cd /opt/answers
  kubectl -n portal logs sync -c sync --previous > crash.log
  kubectl -n portal logs sync -c migrate > setup.log
  kubectl -n portal logs -l app=login --tail=-1 | grep 'user=__user__ denied' > denied.log
explanation: |
  The kubelet keeps the log of one earlier run of each container, and an init container's log stays after it has ended.

  There are two traps in the last part. With `-l`, kubectl shows only the last 10 lines of each Pod, unless you say `--tail=-1`. And `logs deployment/login` reads just one of its Pods.

  Read: https://kubernetes.io/docs/concepts/cluster-administration/logging/
walkthrough:
  - look: k config set-context --current --namespace portal
    note: Several commands follow in this namespace, so set it once.
  - look: k describe pod sync | grep -A1 -E 'Containers:|Restart Count'
    tells: "migrate:"
    note: The init container is called `migrate`, and the other one has been restarted.
  - fix: k logs sync -c sync --previous > /opt/answers/crash.log
    note: "`--previous` gives the run before the present one."
  - fix: k logs sync -c migrate > /opt/answers/setup.log
    note: An init container's log stays after it has ended.
  - look: k logs -l app=login --tail=2
    tells: user=alice denied
    note: See what a denied login looks like before you filter.
  - fix: k logs -l app=login --tail=-1 | grep 'user=__user__ denied' > /opt/answers/denied.log
    note: With a selector, kubectl shows only 10 lines of each Pod unless you give `--tail=-1`.
  - verify: tail /opt/answers/*.log
    tells: "fatal: journal checksum mismatch"
    note: The crashed run ends with its error, and no file is empty.
right:
  - |
    cd /opt/answers
    kubectl -n portal logs -p sync > crash.log
    kubectl -n portal logs sync migrate > setup.log
    for pod in $(kubectl -n portal get pods -l app=login -o name); do kubectl -n portal logs $pod; done | grep __user__ | grep denied > denied.log
wrong:
  - fails: All the denied logins are saved
    script: kubectl -n portal logs -l app=login | grep 'user=__user__ denied' > /opt/answers/denied.log
  - fails: [The crashed run's log is saved, All the denied logins are saved]
    script: |
      kubectl -n portal logs sync > /opt/answers/crash.log
      kubectl -n portal logs deployment/login | grep 'user=__user__ denied' > /opt/answers/denied.log
