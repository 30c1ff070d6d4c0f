title: Save a namespace's warnings
topic: events
difficulty: 1
minutes: 3
params:
  namespace: [staging, preview]
task: |
  Save the events of type `Warning` in namespace `__namespace__`, as kubectl lists them, to `/opt/answers/warnings.txt`. The file must hold no other events.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace __namespace__
  kubectl -n __namespace__ run site --image=nginx:1.27
  kubectl -n __namespace__ run queue --image=redis:77
  kubectl -n __namespace__ run trainer --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"gpu":"large"}}}'
  kubectl run stray --image=busybox:1.36
checks:
  - title: The file has that namespace's warnings, and no other events
    points: 2
    file: {path: /opt/answers/warnings.txt, contains: [FailedScheduling, trainer, queue, ErrImagePull], lacks: [Normal, stray]}
hints:
  - Events are namespaced objects, and each has a type.
  - "`kubectl events` has a flag for the type. `kubectl get events` takes a field selector."
  - "`kubectl -n __namespace__ events --types=Warning`"
solution: |
  kubectl -n __namespace__ events --types=Warning > /opt/answers/warnings.txt
explanation: |
  Warnings are the quickest survey of a namespace that you do not know. `kubectl events` sorts them by time; `kubectl get events` does so only with `--sort-by=.lastTimestamp`. Events are kept for about an hour.

  Read: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_events/
walkthrough:
  - look: k -n __namespace__ events --types=Warning
    tells: Warning FailedScheduling
    note: "`--types` filters by the type of the event. Look at the output before you save it."
  - fix: k -n __namespace__ events --types=Warning > /opt/answers/warnings.txt
    note: Recall the command, and add the redirection.
  - verify: cat /opt/answers/warnings.txt
    tells: Warning ... ErrImagePull
    note: Every row is a warning of this namespace.
right:
  - kubectl get events -n __namespace__ --field-selector type=Warning --sort-by=.lastTimestamp > /opt/answers/warnings.txt
wrong:
  - fails: The file has that namespace's warnings, and no other events
    script: kubectl get events -n __namespace__ > /opt/answers/warnings.txt
  - fails: The file has that namespace's warnings, and no other events
    script: kubectl events -A --types=Warning > /opt/answers/warnings.txt
