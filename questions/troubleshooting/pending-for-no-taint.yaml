title: Pods that find no node
topic: pending-pods
difficulty: 2
minutes: 6
params:
  namespace: [maps, routes]
task: |
  Deployment `tiles` in namespace `__namespace__` should have 3 running Pods, but does not. Find the mistake in the Deployment, and correct it.

  Its Pods must be placed by the scheduler, and only on nodes with the label `disk=ssd`. Its container must request at least 100m of CPU and 128Mi of memory. Do not change the nodes.
setup: |
  kubectl create namespace __namespace__
  kubectl label nodes worker-1 worker-2 disk=ssd
  kubectl -n __namespace__ create deployment geocoder --image=redis:7
  kubectl -n __namespace__ create deployment tiles --image=nginx:1.27 --replicas=3 --dry-run=client -o json |
    jq '.spec.template.spec |= (.nodeSelector.disk = "ssd" | .containers[0].resources.requests = {cpu: "100m", memory: "128Mi"} | __fault__)' |
    kubectl create -f -
equivalent:
  - answer: with another 100m
    because: The task asks for at least that much.
causes:
  - name: selector
    params: {fault: '.nodeSelector = {disktype: "ssd"}', mend: '.nodeSelector = {disk: "ssd"}'}
    solution: |
      kubectl -n __namespace__ patch deployment tiles -p '{"spec":{"template":{"spec":{"nodeSelector":{"disktype":null,"disk":"ssd"}}}}}'
    explanation: The node selector asked for the label `disktype`, which no node has. A patch merges maps, so the wrong key has to be set to `null`.
    walkthrough:
      - look: k describe pod <pod> | tail
        tells: didn't match Pod's node affinity/selector
        note: Neither worker has the labels that the Pod asks for.
      - look: k describe pod <pod> | grep Node-Selectors
        tells: disktype=ssd
        note: The task says that the label is `disk=ssd`.
      - fix: k edit deploy tiles
        note: Correct the key of the node selector.
        edit: {at: "nodeSelector:", replace: disktype, with: disk}
    wrong:
      - fails: They can run only on nodes with disk=ssd
        script: kubectl -n __namespace__ patch deployment tiles -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
  - name: cpu-unit
    params: {fault: '.containers[0].resources.requests.cpu = "100"', mend: '.containers[0].resources.requests.cpu = "0.1"'}
    solution: kubectl -n __namespace__ set resources deployment tiles --requests=cpu=100m
    explanation: The container requested `100` CPUs, where `100m` was meant, and the events said `Insufficient cpu`.
    walkthrough:
      - look: k describe pod <pod> | tail
        tells: Insufficient cpu
        note: Neither worker has as much CPU as the Pod requests.
      - look: k describe pod <pod> | grep -A2 Requests
        tells: "cpu: 100"
        note: Without the `m`, this is 100 whole CPUs.
      - fix: k set resources deploy tiles --requests=cpu=100m
        note: The memory request stays as it is.
  - name: host-port
    params: {fault: '.containers[0].ports = [{containerPort: 80, hostPort: 8080}]', mend: 'del(.containers[0].ports)'}
    solution: |
      kubectl -n __namespace__ patch deployment tiles --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/ports/0/hostPort"}]'
    explanation: The container had a `hostPort`. Each node can give a port to one Pod, so the third replica found no free one.
    walkthrough:
      - look: k describe pod <pod> | tail
        tells: didn't have free ports
        note: The Pods use a `hostPort`, so each node can run only one of them.
      - fix: k edit deploy tiles
        note: Three Pods on two nodes cannot each have the same port of the host. Remove it.
        edit: {at: "hostPort:", remove: true}
  - name: other-scheduler
    params: {fault: '.schedulerName = "batch-scheduler"', mend: 'del(.schedulerName)'}
    solution: |
      kubectl -n __namespace__ patch deployment tiles -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
    explanation: The Pods asked for a scheduler that does not run here. No scheduler looked at them, so they had no events at all.
    walkthrough:
      - look: k describe pod <pod> | tail
        tells: "Events: <none>"
        note: There is not even a failure, so no scheduler has looked at this Pod.
      - look: k get pod <pod> -o yaml | grep schedulerName
        tells: batch-scheduler
        note: It asks for a scheduler that does not run here.
      - fix: k edit deploy tiles
        note: Without the field, the default scheduler takes the Pods.
        edit: {at: "schedulerName:", remove: true}
checks:
  - title: Three Pods run, placed by the scheduler
    points: 2
    all:
      - running: {of: deployment/tiles, namespace: __namespace__, replicas: 3}
      - scheduled: {of: deployment/tiles, namespace: __namespace__}
  - title: They can run only on nodes with disk=ssd
    points: 3
    all:
      - rolledOut: {of: deployment/tiles, namespace: __namespace__}
      - follows: {of: deployment/tiles, namespace: __namespace__, label: disk, to: ssd, notTo: [hdd, null], only: true}
  - title: They still request what they need
    penalty: 3
    podSpec:
      of: deployment/tiles
      namespace: __namespace__
      has: {containers: [{resources: {requests: {cpu: {$atLeast: 100m}, memory: {$atLeast: 128Mi}}}}]}
  - title: The nodes are as they were
    penalty: 4
    nodesUnchanged: {}
hints:
  - Describe a Pending Pod, and read its events. Having none is a clue too.
  - Leave the control plane's taint aside. What rules out the two workers?
  - In the template, check `nodeSelector`, the requests, the ports and `schedulerName`.
explanation: |
  A Pod is Pending without a node when no node passes all the scheduler's filters, or when no scheduler takes it up. Correct the template and not the Pod: these fields of a Pod cannot be changed, and the Deployment replaces its Pods by itself.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods
    tells: Pending
    keeps: {pod: '^\S+'}
    note: A Pending Pod has no node yet. The scheduler gives its reasons in the events.
  - steps: cause
  - verify: k rollout status deploy tiles
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n __namespace__ get deployment tiles -o json | jq '.spec.template.spec |= (__mend__)' | kubectl replace --force -f -
wrong:
  - fails: Three Pods run, placed by the scheduler
    script: kubectl -n __namespace__ scale deployment tiles --replicas=2
  - fails: [They can run only on nodes with disk=ssd, They still request what they need]
    script: |
      kubectl -n __namespace__ delete deployment tiles
      kubectl -n __namespace__ create deployment tiles --image=nginx:1.27 --replicas=3
