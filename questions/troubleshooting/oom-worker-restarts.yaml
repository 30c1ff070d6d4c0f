title: A worker restarts without logging an error
topic: oom-kills
difficulty: 2
minutes: 6
task: |
  The Pod of Deployment `thumbnailer` in namespace `photos` keeps restarting, and its logs show no error.

  Fix the Deployment so that the restarts stop. Every container must keep a memory limit, of at most `256Mi`. Do not change the containers' commands or environment, the ConfigMap or the namespace's LimitRange.
setup: |
  kubectl create namespace photos
  kubectl -n photos apply -f - <<'EOF'
  apiVersion: v1
  kind: LimitRange
  metadata: {name: defaults}
  spec:
    limits: [{type: Container, default: {memory: 64Mi}, defaultRequest: {memory: 32Mi}}]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: thumbnailer}
  data: {WORKER_HEAP: 150M, CACHE_SIZE: 100M}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbnailer}
  spec:
    selector: {matchLabels: {app: thumbnailer}}
    template:
      metadata: {labels: {app: thumbnailer}}
      spec:
        containers:
        - name: worker
          image: polinux/stress
          command: [stress, --vm, "1", --vm-bytes, $(WORKER_HEAP), --vm-hang, "0"]
          envFrom: [{configMapRef: {name: thumbnailer}}]
          resources: {limits: {__worker__}}
        - name: cache
          image: polinux/stress
          command: [stress, --vm, "1", --vm-bytes, $(CACHE_SIZE), --vm-hang, "0"]
          envFrom: [{configMapRef: {name: thumbnailer}}]
          resources: {limits: {memory: __cache__}}
  EOF
causes:
  - name: low-limit
    params: {worker: "memory: 128Mi", cache: 128Mi}
    solution: kubectl -n photos set resources deployment/thumbnailer -c worker --limits=memory=256Mi
    explanation: The container `worker` takes 150 MiB, and had a limit of `128Mi`.
    walkthrough:
      - look: k describe pod <pod> | grep -E '^  \w+:$|Reason|Limits|memory'
        tells: OOMKilled
        note: Container `worker` was killed for passing its limit of `128Mi`.
      - look: k describe cm thumbnailer | grep -A2 WORKER_HEAP
        tells: 150M
        note: This is how much its command takes.
      - fix: k set resources deploy thumbnailer -c worker --limits=memory=256Mi
        note: Raise the limit of that container, within what the task allows.
  - name: second-container
    params: {worker: "memory: 192Mi", cache: 80Mi}
    solution: kubectl -n photos set resources deployment/thumbnailer -c cache --limits=memory=192Mi
    explanation: The second container, `cache`, takes 100 MiB and had a limit of `80Mi`. Each container has a limit of its own.
    walkthrough:
      - look: k describe pod <pod> | grep -E '^  \w+:$|Reason|Limits|memory'
        tells: OOMKilled
        note: The second container, `cache`, was killed for passing its limit of `80Mi`.
      - look: k describe cm thumbnailer | grep -A2 CACHE_SIZE
        tells: 100M
        note: This is how much its command takes.
      - fix: k set resources deploy thumbnailer -c cache --limits=memory=192Mi
        note: Raise the limit of that container, within what the task allows.
  - name: default-limit
    params: {worker: "cpu: 200m", cache: 128Mi}
    solution: kubectl -n photos set resources deployment/thumbnailer -c worker --limits=memory=256Mi
    explanation: The template gave `worker` no memory limit, so the LimitRange gave it `64Mi`. That shows in the Pod, and not in the Deployment.
    walkthrough:
      - look: k describe pod <pod> | grep -E '^  \w+:$|Reason|Limits|memory'
        tells: OOMKilled
        note: Container `worker` was killed for passing `64Mi`, which is the default of the LimitRange.
      - look: k describe cm thumbnailer | grep -A2 WORKER_HEAP
        tells: 150M
        note: This is how much its command takes.
      - fix: k set resources deploy thumbnailer -c worker --limits=memory=256Mi
        note: A limit in the template takes the place of the default.
checks:
  - title: The Pod runs without restarting
    points: 4
    rolledOut: {of: deployment/thumbnailer, namespace: photos}
  - title: No memory limit is above 256Mi
    penalty: 2
    podSpec: {of: deployment/thumbnailer, namespace: photos, has: {containers: {$every: {resources: {limits: {memory: {$not: {$atLeast: 268435457}}}}}}}}
  - title: The commands, their environment and the LimitRange are kept
    penalty: 4
    all:
      - unchanged: {of: configmap/thumbnailer, namespace: photos}
      - unchanged: {of: limitrange/defaults, namespace: photos}
      - podSpec:
          of: deployment/thumbnailer
          namespace: photos
          has:
            containers:
              - {name: worker, args: null, env: null, envFrom: {$exactly: [{configMapRef: {name: thumbnailer}}]}, command: [stress, --vm, "1", --vm-bytes, $(WORKER_HEAP), --vm-hang, "0"]}
              - {name: cache, args: null, env: null, envFrom: {$exactly: [{configMapRef: {name: thumbnailer}}]}, command: [stress, --vm, "1", --vm-bytes, $(CACHE_SIZE), --vm-hang, "0"]}
hints:
  - Describe the Pod, and read `Last State` for each container.
  - Compare the limit that the killed container has in the Pod with what its command takes.
  - "`kubectl -n photos set resources deployment/thumbnailer -c NAME --limits=memory=256Mi`"
explanation: |
  `OOMKilled`, with exit code 137, means that the container passed its own memory limit, however much the node has free. Raising the request changes nothing: that only guides the scheduler.

  Read: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#my-container-is-terminated
walkthrough:
  - look: k config set-context --current --namespace photos
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods
    tells: 1/2
    keeps: {pod: '^\S+'}
    note: One of the two containers keeps ending. With no error in the log, something else may have killed it.
  - steps: cause
  - verify: k rollout status deploy thumbnailer
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - kubectl -n photos set resources deployment/thumbnailer --limits=memory=200M
wrong:
  - fails: No memory limit is above 256Mi
    script: kubectl -n photos set resources deployment/thumbnailer --limits=memory=1Gi
  - fails: The commands, their environment and the LimitRange are kept
    script: kubectl -n photos set env deployment/thumbnailer WORKER_HEAP=10M CACHE_SIZE=10M
