title: Run a batch in parallel
topic: jobs
difficulty: 2
minutes: 5
params:
  name: [resize, convert]
  count: [6, 4]
task: |
  Create Job `__name__` in namespace `batch`. Each of its Pods runs `echo chunk done` in image `busybox:1.36`.

  It needs __count__ successful runs, 2 at a time. It gives up after 1 retry, or when it has been running for 90 seconds in all. Let it complete.
grace: 90
setup: |
  kubectl create namespace batch
checks:
  - title: __count__ runs have succeeded
    points: 2
    all:
      - completed: {of: job/__name__, namespace: batch, times: __count__, logs: chunk done}
      - fields: {of: job/__name__, namespace: batch, has: {spec: {completions: __count__, template: {spec: {containers: [{image: "busybox:1.36"}]}}}}}
  - title: 2 run at a time
    points: 1
    fields: {of: job/__name__, namespace: batch, has: {spec: {parallelism: 2}}}
  - title: It gives up after 1 retry, or 90 seconds
    points: 2
    fields: {of: job/__name__, namespace: batch, has: {spec: {backoffLimit: 1, activeDeadlineSeconds: 90}}}
equivalent:
  - answer: with another done
    because: The log still holds the text.
hints:
  - Generate it with `kubectl create job --dry-run=client -o yaml`, and add to it before you create it.
  - See `kubectl explain job.spec`. All four settings belong there, and not in the Pod's `spec`.
  - They are `completions`, `parallelism`, `backoffLimit` and `activeDeadlineSeconds`.
solution: |
  kubectl -n batch apply -f - <<EOF
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: __name__
  spec:
    completions: __count__
    parallelism: 2
    backoffLimit: 1
    activeDeadlineSeconds: 90
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: worker
          image: busybox:1.36
          command: [echo, chunk done]
  EOF
  kubectl -n batch wait job/__name__ --for=condition=Complete --timeout=60s
explanation: |
  `completions` is how many must succeed, and `parallelism` how many may run together. `completions` and the template cannot be changed afterwards, so write the manifest first.

  A Pod has an `activeDeadlineSeconds` too. It is accepted, but limits each Pod and not the Job.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/job/
walkthrough:
  - look: k explain job.spec | grep "<"
    tells: backoffLimit
    note: The four settings are fields of the Job, beside `template`.
  - fix: k -n batch create job __name__ --image=busybox:1.36 --dry-run=client -o yaml -- echo chunk done > job.yaml
    note: Write it to a file first, since `completions` cannot be changed later.
  - fix: vim job.yaml
    note: Add them.
    edit:
      at: "template:"
      before: |
        completions: __count__
        parallelism: 2
        backoffLimit: 1
        activeDeadlineSeconds: 90
  - fix: k apply -f job.yaml
    note: Create it from the file.
  - verify: k -n batch wait job __name__ --for=condition=Complete --timeout=90s
    tells: condition met
    note: All runs have succeeded.
right:
  - |
    kubectl -n batch create job __name__ --image=busybox:1.36 --dry-run=client -o yaml -- sh -c 'echo chunk done' > job.yaml
    sed -i 's/^spec:/spec:\n  completions: __count__\n  parallelism: 2\n  backoffLimit: 1\n  activeDeadlineSeconds: 90/; s/Never/OnFailure/' job.yaml
    kubectl create -f job.yaml
wrong:
  - fails: __count__ runs have succeeded
    script: |
      kubectl -n batch create job __name__ --image=busybox:1.36 -- echo chunk done
      kubectl -n batch patch job __name__ -p '{"spec":{"completions":__count__,"parallelism":2}}'
  - fails: It gives up after 1 retry, or 90 seconds
    script: |
      kubectl -n batch create job __name__ --image=busybox:1.36 --dry-run=client -o yaml -- echo chunk done | sed 's/^spec:/spec:\n  backoffLimit: 1/; s/^    spec:/&\n      activeDeadlineSeconds: 90/' | kubectl create -f -
