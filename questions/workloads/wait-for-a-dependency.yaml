title: Hold a Pod back until its dependency answers
topic: sidecars
difficulty: 2
minutes: 5
grace: 15
params:
  db: [broker, jobs-db]
task: |
  The Pods of Deployment `worker` in namespace `queue` must not start their application before the Service `__db__` accepts connections.

  1. Add an init container `wait`, with the image `busybox:1.36`, that runs this shell command: `until nc -z -w 2 __db__ 6379; do sleep 2; done`
  2. That Service does not exist yet. Create it for Deployment `__db__`, so that the Pod of `worker` starts.
setup: |
  kubectl create namespace queue
  kubectl -n queue create deployment worker --image=nginx:1.27
  kubectl -n queue create deployment __db__ --image=redis:7
checks:
  - title: worker has the init container
    points: 2
    fields:
      of: deployment/worker
      namespace: queue
      has:
        spec:
          template:
            spec:
              initContainers:
                - name: wait
                  image: busybox:1.36
                  restartPolicy: null
                  $anyOf:
                    - command: [{$present: true}, -c, {$matches: &loop 'until nc -z -w 2 __db__ 6379\s*;\s*do\s+sleep 2\s*;\s*done'}]
                    - args: [{$present: true}, -c, {$matches: *loop}]
                    - args: [-c, {$matches: *loop}]
                    - args: [{$matches: *loop}]
  - title: The Service leads to the dependency
    points: 1
    connects: {from: unlabelled in queue, to: __db__.queue, port: 6379, reaches: deployment/__db__ in queue}
  - title: The new Pod has got past the wait
    points: 1
    all:
      - rolledOut: {of: deployment/worker, namespace: queue}
      - podSpec: {of: deployment/worker, namespace: queue, has: {initContainers: [{name: wait}]}}
hints:
  - "`initContainers` stands beside `containers`."
  - 'A loop needs a shell: `command: [sh, -c, "..."]`.'
  - "`kubectl expose deployment __db__ --port=6379` creates the Service."
solution: |
  kubectl -n queue patch deployment worker -p '
  spec:
    template:
      spec:
        initContainers:
        - name: wait
          image: busybox:1.36
          command: [sh, -c, "until nc -z -w 2 __db__ 6379; do sleep 2; done"]'
  kubectl -n queue expose deployment __db__ --port=6379
explanation: |
  Init containers run to their end, one after another, before any other container starts. Until then the status is `Init:0/1`.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
walkthrough:
  - look: k config set-context --current --namespace queue
    note: All the work is in one namespace, so set it once.
  - fix: k edit deploy worker
    note: The loop needs a shell.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        initContainers:
        - name: wait
          image: busybox:1.36
          command: [sh, -c, "until nc -z -w 2 __db__ 6379; do sleep 2; done"]
  - look: k get pods
    tells: Init:0/1
    note: The new Pod waits, as it should.
  - fix: k expose deploy __db__ --port=6379
    note: Create the Service.
  - verify: k rollout status deploy worker
    tells: successfully rolled out
    note: The init container has ended, and the application runs.
right:
  - |
    kubectl -n queue expose deployment __db__ --port=6379
    kubectl -n queue patch deployment worker -p '
    spec:
      template:
        spec:
          initContainers:
          - name: wait
            image: busybox:1.36
            command: [/bin/sh, -c, "until nc -z -w 2 __db__ 6379; do sleep 2; done"]'
wrong:
  - fails: The new Pod has got past the wait
    script: |
      kubectl -n queue patch deployment worker -p '
      spec:
        template:
          spec:
            initContainers:
            - name: wait
              image: busybox:1.36
              command: [sh, -c, "until nc -z -w 2 __db__ 6379; do sleep 2; done"]'
  - fails: The Service leads to the dependency
    script: |
      kubectl -n queue patch deployment worker -p '
      spec:
        template:
          spec:
            initContainers:
            - name: wait
              image: busybox:1.36
              command: [sh, -c, "until nc -z -w 2 __db__ 6379; do sleep 2; done"]'
      kubectl -n queue expose deployment __db__ --port=80
