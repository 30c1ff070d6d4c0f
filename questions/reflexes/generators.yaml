title: Generators
params:
  app: [web, api, shop]
  ns: [dev, stage, team-a]
  image: ["nginx:1.27", "httpd:2.4", "nginx:1.28"]
  count: [3, 2, 4]
  port: [80, 8080, 9090]
prompts:
  run-pod:
    task: Run a Pod `__app__` with the image `__image__`.
    check: {podSpec: {of: pod/__app__, has: {containers: [{image: __image__}]}}}
    solution: k run __app__ --image __image__
  run-pod-with-label:
    task: Run a Pod `__app__` with the image `__image__` and the label `tier=__ns__`.
    check:
      fields: {of: pod/__app__, has: {metadata: {labels: {tier: __ns__}}, spec: {containers: [{image: __image__}]}}}
    solution: k run __app__ --image __image__ -l tier=__ns__
    wrong: k run __app__ --image __image__
  run-pod-with-variable:
    task: Run a Pod `__app__` with the image `__image__` and the variable `MODE=__ns__`.
    check: {podSpec: {of: pod/__app__, has: {containers: [{image: __image__, env: [{name: MODE, value: __ns__}]}]}}}
    solution: k run __app__ --image __image__ --env MODE=__ns__
  run-pod-with-command:
    task: Run a Pod `__app__` with the image `busybox` that runs `sleep __port__`.
    check:
      any:
        - podSpec: {of: pod/__app__, has: {containers: [{image: busybox, args: [sleep, "__port__"]}]}}
        - podSpec: {of: pod/__app__, has: {containers: [{image: busybox, command: [sleep, "__port__"]}]}}
    params: {port: ["600", "3600", "900"]}
    solution: k run __app__ --image busybox sleep __port__
  pod-manifest:
    task: Write the manifest of a Pod `__app__` with the image `__image__` to `~/p.yaml`, without creating it.
    check:
      all:
        - document:
            path: /home/student/p.yaml
            has: {kind: Pod, metadata: {name: __app__}, spec: {containers: [{image: __image__}]}}
        - absent: {of: pod/__app__}
    solution: k run __app__ --image __image__ --dry-run=client -oyaml >p.yaml
    wrong: k run __app__ --image __image__ -oyaml >p.yaml
  create-deployment:
    task: Create a Deployment `__app__` with __count__ replicas of `__image__`.
    check:
      fields:
        of: deploy/__app__
        has: {spec: {replicas: __count__, template: {spec: {containers: [{image: __image__}]}}}}
    solution: k create deploy __app__ --image __image__ -r __count__
    wrong: k create deploy __app__ --image __image__
  deployment-manifest:
    task: Write the manifest of a Deployment `__app__` with the image `__image__` to `~/d.yaml`, without creating it.
    check:
      all:
        - document:
            path: /home/student/d.yaml
            has:
              kind: Deployment
              metadata: {name: __app__}
              spec: {template: {spec: {containers: [{image: __image__}]}}}
        - absent: {of: deploy/__app__}
    solution: k create deploy __app__ --image __image__ --dry-run=client -oyaml >d.yaml
  create-namespace:
    task: Create the namespace `__ns__`.
    check: {exists: {of: ns/__ns__}}
    solution: k create ns __ns__
  create-job:
    task: Create a Job `__ns__` with the image `busybox` that runs `date`.
    check: {fields: {of: job/__ns__, has: {spec: {template: {spec: {containers: [{image: busybox, command: [date]}]}}}}}}
    solution: k create job __ns__ --image busybox -- date
  create-cronjob:
    task: Create a CronJob `__ns__` with the image `busybox`, which runs at __count__:00 each night.
    check:
      all:
        - fires: {of: cronjob/__ns__, schedule: "0 __count__ * * *"}
        - fields:
            of: cronjob/__ns__
            has: {spec: {jobTemplate: {spec: {template: {spec: {containers: [{image: busybox}]}}}}}}
    solution: k create cj __ns__ --image busybox --schedule '0 __count__ * * *'
    wrong: k create cj __ns__ --image busybox --schedule '__count__ 0 * * *'
  job-from-cronjob:
    task: Start a Job `now` from the CronJob `__ns__`.
    setup: k create cj __ns__ --image busybox --schedule '0 0 1 1 *' -- echo __ns__
    check: {fields: {of: job/now, has: {spec: {template: {spec: {containers: [{command: [echo, __ns__]}]}}}}}}
    solution: k create job now --from cj/__ns__
  create-quota:
    task: Create a ResourceQuota `__ns__` that allows __count__ Pods.
    params: {count: ["3", "10", "6"]}
    check: {fields: {of: quota/__ns__, has: {spec: {hard: {pods: __count__}}}}}
    solution: k create quota __ns__ --hard pods=__count__
  create-priority-class:
    task: Create a PriorityClass `__ns__` with the value __port__.
    check: {fields: {of: priorityclass/__ns__, has: {value: __port__}}}
    solution: k create pc __ns__ --value __port__
  create-disruption-budget:
    task: Create a PodDisruptionBudget `__app__` that keeps __count__ Pods with the label `app=__app__` available.
    check: {fields: {of: pdb/__app__, has: {spec: {minAvailable: __count__, selector: {matchLabels: {app: __app__}}}}}}
    solution: k create pdb __app__ --selector app=__app__ --min-available __count__
