title: Schedule a job, and try it now
topic: jobs
difficulty: 3
minutes: 7
params:
  name: [tidy, digest]
  when:
    - {text: "at 02:30 from Monday to Friday", schedule: 30 2 * * 1-5, other: "30 02 * * MON,TUE,WED,THU,FRI"}
    - {text: "every 20 minutes on Sundays", schedule: "*/20 * * * 0", other: "0,20,40 * * * sun"}
task: |
  Create CronJob `__name__` in namespace `upkeep`. It runs `echo __name__ finished` in image `busybox:1.36` __when.text__, by the time of `Europe/Lisbon`.

  - A run is skipped while the one before it is still going.
  - A run is stopped 40 seconds after its start, retries included.
  - 2 successful Jobs are kept, and 4 failed ones.

  Then start one run from it now, as Job `__name__-trial`, and let that complete.
setup: |
  kubectl create namespace upkeep
  kubectl -n upkeep create cronjob rotate --image=busybox:1.36 --schedule='0 0 1 1 *' -- echo rotated
checks:
  - title: It runs at the right times
    points: 2
    fires: {of: cronjob/__name__, namespace: upkeep, schedule: __when.schedule__, timeZone: Europe/Lisbon}
  - title: Runs do not overlap, and are stopped in time
    points: 2
    fields: {of: cronjob/__name__, namespace: upkeep, has: {spec: {concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: 40}}}}}
  - title: It keeps the right history
    points: 1
    fields: {of: cronjob/__name__, namespace: upkeep, has: {spec: {successfulJobsHistoryLimit: 2, failedJobsHistoryLimit: 4}}}
  - title: A trial run from it has completed
    points: 2
    all:
      - fields:
          of: job/__name__-trial
          namespace: upkeep
          has: {metadata: {annotations: {cronjob.kubernetes.io/instantiate: manual}}, spec: {template: {spec: {containers: [{image: "busybox:1.36"}]}}}}
      - podSpec: {of: cronjob/__name__, namespace: upkeep, has: {containers: [{image: "busybox:1.36"}]}}
      - completed: {of: job/__name__-trial, namespace: upkeep, logs: __name__ finished}
equivalent:
  - answer: with another finished
    because: The log still holds the text.
hints:
  - A schedule's fields are minute, hour, day of the month, month, and day of the week.
  - A CronJob has three levels of `spec`. Ask `kubectl explain cronjob.spec` and `cronjob.spec.jobTemplate.spec` what goes where.
  - "`kubectl -n upkeep create job __name__-trial --from=cronjob/__name__`"
solution: |
  kubectl -n upkeep create cronjob __name__ --image=busybox:1.36 --schedule='__when.schedule__' -- echo __name__ finished
  kubectl -n upkeep patch cronjob __name__ -p '
  spec:
    timeZone: Europe/Lisbon
    concurrencyPolicy: Forbid
    successfulJobsHistoryLimit: 2
    failedJobsHistoryLimit: 4
    jobTemplate:
      spec:
        activeDeadlineSeconds: 40'
  kubectl -n upkeep create job __name__-trial --from=cronjob/__name__
  kubectl -n upkeep logs job/__name__-trial
explanation: |
  The outer `spec` says when Jobs are made and kept, `jobTemplate.spec` how each Job runs, and the innermost is the Pod.

  `startingDeadlineSeconds` sounds like the time limit, but only says how late a run may begin. `Replace` would stop the older run instead of skipping the newer.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
walkthrough:
  - look: k config set-context --current --namespace upkeep
    note: All the work is in one namespace, so set it once.
  - look: k explain cronjob.spec | grep "<"
    tells: concurrencyPolicy
    note: The policy, the history limits and the time zone are fields of the CronJob. The deadline of a run belongs to its Job.
  - fix: k create cronjob __name__ --image=busybox:1.36 --schedule='__when.schedule__' --dry-run=client -o yaml -- echo __name__ finished > cron.yaml
    note: The fields of a schedule are minute, hour, day of the month, month and day of the week.
  - fix: vim cron.yaml
    note: "`activeDeadlineSeconds` goes in the spec of the Job. In that of the Pod, each retry would get 40 seconds of its own."
    edit:
      - at:
          - "jobTemplate:"
          - "spec:"
        under: "activeDeadlineSeconds: 40"
      - at: "schedule:"
        after: |
          timeZone: Europe/Lisbon
          concurrencyPolicy: Forbid
          successfulJobsHistoryLimit: 2
          failedJobsHistoryLimit: 4
  - fix: k apply -f cron.yaml
    note: Create it from the file.
  - fix: k create job __name__-trial --from=cronjob/__name__
    note: This starts a run from the template now.
  - verify: k wait job __name__-trial --for=condition=Complete
    tells: condition met
    note: The run has completed.
right:
  - |
    kubectl -n upkeep apply -f - <<EOF
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: __name__}
    spec:
      schedule: "__when.other__"
      timeZone: Europe/Lisbon
      concurrencyPolicy: Forbid
      successfulJobsHistoryLimit: 2
      failedJobsHistoryLimit: 4
      jobTemplate:
        spec:
          activeDeadlineSeconds: 40
          template:
            spec:
              restartPolicy: Never
              containers: [{name: c, image: "busybox:1.36", args: [sh, -c, echo __name__ finished]}]
    EOF
    kubectl -n upkeep create job --from cj/__name__ __name__-trial
wrong:
  - fails: [It runs at the right times, A trial run from it has completed]
    script: |
      kubectl -n upkeep create cronjob __name__ --image=busybox:1.36 --schedule='__when.schedule__' -- echo __name__ finished
      kubectl -n upkeep create job __name__-trial --image=busybox:1.36 -- echo __name__ finished
  - fails: Runs do not overlap, and are stopped in time
    script: |
      kubectl -n upkeep create cronjob __name__ --image=busybox:1.36 --schedule='__when.schedule__' -- echo __name__ finished
      kubectl -n upkeep patch cronjob __name__ -p '{"spec":{"concurrencyPolicy":"Forbid","startingDeadlineSeconds":40}}'
