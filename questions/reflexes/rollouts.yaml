title: Rollouts and scaling
params:
  app: [web, api, shop]
  count: [3, 4, 2]
prompts:
  scale:
    task: Scale the Deployment `__app__` to __count__ replicas.
    setup: &deployment k create deploy __app__ --image nginx:1.26
    check: {fields: {of: deploy/__app__, has: {spec: {replicas: __count__}}}}
    solution: k scale deploy __app__ --replicas __count__
  scale-in-namespace:
    task: Stop all Pods of the Deployment `__app__` in the namespace `prod`, and keep the Deployment.
    setup: |
      k create ns prod
      k create deploy __app__ --image nginx:1.26 -n prod
    check: {fields: {of: deploy/__app__, namespace: prod, has: {spec: {replicas: 0}}}}
    solution: k scale deploy __app__ --replicas 0 -n prod
  set-image:
    task: Update the container `nginx` of the Deployment `__app__` to `__image__`.
    params: {image: ["nginx:1.27", "nginx:1.28"]}
    setup: *deployment
    check: {podSpec: {of: deploy/__app__, has: {containers: [{image: __image__}]}}}
    solution: k set image deploy/__app__ nginx=__image__
  undo:
    task: Roll the Deployment `__app__` back to the revision before.
    setup: &revisions |
      k create deploy __app__ --image nginx:1.26
      k set image deploy/__app__ nginx=nginx:1.27
      k set image deploy/__app__ nginx=nginx:1.28
    check: {podSpec: {of: deploy/__app__, has: {containers: [{image: "nginx:1.27"}]}}}
    solution: k rollout undo deploy/__app__
  undo-to-revision:
    task: Roll the Deployment `__app__` back to revision 1.
    setup: *revisions
    check: {podSpec: {of: deploy/__app__, has: {containers: [{image: "nginx:1.26"}]}}}
    solution: k rollout undo deploy/__app__ --to-revision 1
    wrong: k rollout undo deploy/__app__
  list-revisions:
    task: List the revisions of the Deployment `__app__`.
    setup: *revisions
    prints: {contains: [__app__, REVISION CHANGE-CAUSE]}
    solution: k rollout history deploy/__app__
  restart:
    task: Replace the Pods of the Deployment `__app__` by a rolling restart.
    setup: *deployment
    check:
      fields:
        of: deploy/__app__
        has: {spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/restartedAt: {$present: true}}}}}}
    solution: k rollout restart deploy/__app__
  pause:
    task: Pause the rollouts of the Deployment `__app__`.
    setup: *deployment
    check: {fields: {of: deploy/__app__, has: {spec: {paused: true}}}}
    solution: k rollout pause deploy/__app__
  resume:
    task: The Deployment `__app__` is paused. Let it roll out again.
    setup: |
      k create deploy __app__ --image nginx:1.26
      k rollout pause deploy/__app__
    check: {fields: {of: deploy/__app__, has: {spec: {paused: false}}}}
    solution: k rollout resume deploy/__app__
  set-requests:
    task: Make the container of the Deployment `__app__` request `__count__00m` of CPU.
    setup: *deployment
    check: {podSpec: {of: deploy/__app__, has: {containers: [{resources: {requests: {cpu: __count__00m}}}]}}}
    solution: k set resources deploy/__app__ --requests cpu=__count__00m
  autoscale:
    task: Autoscale the Deployment `__app__` between __count__ and 8 replicas, at 60% of CPU.
    setup: *deployment
    check:
      fields:
        of: hpa/__app__
        has:
          spec:
            scaleTargetRef: {kind: Deployment, name: __app__}
            minReplicas: __count__
            maxReplicas: 8
            metrics: [{resource: {name: cpu, target: {averageUtilization: 60}}}]
    solution: k autoscale deploy __app__ --min __count__ --max 8 --cpu 60%
