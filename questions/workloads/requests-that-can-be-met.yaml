title: Give every container requests that can be met
topic: resources
difficulty: 2
minutes: 5
params:
  cpu: [300m, 450m]
task: |
  No Pod of Deployment `wiki` in namespace `intranet` can be scheduled.

  Give every container of its Pods, of any kind, requests of `__cpu__` of CPU and `256Mi` of memory, a memory limit of `512Mi`, and no CPU limit. All 3 Pods must run.
setup: |
  kubectl create namespace intranet
  kubectl -n intranet apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: wiki}
  spec:
    replicas: 3
    selector: {matchLabels: {app: wiki}}
    template:
      metadata: {labels: {app: wiki}}
      spec:
        initContainers:
        - {name: migrate, image: "busybox:1.36", command: ["true"], resources: {requests: {cpu: 3}}}
        containers:
        - name: main
          image: nginx:1.27
          resources: {requests: {cpu: 100m}}
  EOF
checks:
  - title: The main container has the resources
    points: 1
    podSpec: {of: deployment/wiki, namespace: intranet, has: {containers: [{name: main, resources: {requests: {cpu: __cpu__, memory: 256Mi}, limits: {memory: 512Mi, cpu: null}}}]}}
  - title: The init container has them too
    points: 2
    podSpec: {of: deployment/wiki, namespace: intranet, has: {initContainers: [{name: migrate, resources: {requests: {cpu: __cpu__, memory: 256Mi}, limits: {memory: 512Mi, cpu: null}}}]}}
  - title: All 3 Pods run
    points: 1
    running: {of: deployment/wiki, namespace: intranet, replicas: 3}
hints:
  - The main container asks for very little. What else does the Pod have?
  - "A Pod needs the larger of two amounts: the sum of its containers, and its largest init container."
  - "`kubectl set resources` without `-c` changes every container."
solution: |
  kubectl -n intranet set resources deployment wiki --requests=cpu=__cpu__,memory=256Mi --limits=memory=512Mi
explanation: |
  The scheduler reserves the request of an init container for the whole life of the Pod, where it is larger than that of the other containers together.

  Read: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
walkthrough:
  - look: k -n intranet describe deploy wiki | grep -E "Containers|cpu"
    tells: "cpu: 3"
    note: The init container asks for more than any node has.
  - fix: k -n intranet set resources deployment wiki --requests=cpu=__cpu__,memory=256Mi --limits=memory=512Mi
    note: Without `-c`, this changes every container, the init container too.
  - verify: k -n intranet rollout status deploy wiki
    tells: successfully rolled out
    note: All 3 Pods run.
right:
  - |
    kubectl -n intranet patch deployment wiki -p '
    spec:
      template:
        spec:
          initContainers: [{name: migrate, resources: {requests: {cpu: __cpu__, memory: 256Mi}, limits: {memory: 512Mi}}}]
          containers: [{name: main, resources: {requests: {cpu: __cpu__, memory: 256Mi}, limits: {memory: 512Mi}}}]'
wrong:
  - fails: The init container has them too
    script: |
      kubectl -n intranet set resources deployment wiki --requests=cpu=__cpu__,memory=256Mi --limits=memory=512Mi -c main
  - fails: The main container has the resources
    script: |
      kubectl -n intranet set resources deployment wiki --requests=cpu=__cpu__,memory=256Mi --limits=memory=512Mi,cpu=1
