title: Share out what is left of a node
topic: resources
difficulty: 3
minutes: 8
params:
  node: [worker-1, worker-2]
  tenant:
    - {cpu: 600m, memory: 1Gi, leastCpu: 270m, mostCpu: 300m, leastMemory: 576Mi, mostMemory: 640Mi, spare: 512Mi}
    - {cpu: 1000m, memory: 2Gi, leastCpu: 180m, mostCpu: 200m, leastMemory: 403Mi, mostMemory: 448Mi, spare: 256Mi}
task: |
  Deployment `encoder` in namespace `video` is tied to node `__node__`, where only some of its 4 Pods fit.

  Of what the node can allocate, set aside what the other Pods there request, and a reserve of 200m of CPU and __tenant.spare__ of memory. Share the rest equally among the 4 Pods, as the requests of container `encoder`. You may round down by up to 10%.

  All 4 Pods must end up running on that node. Do not change the other workloads.
setup: |
  kubectl create namespace video
  kubectl create namespace search
  deploy() {
    kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $2, namespace: $1}
  spec:
    replicas: $3
    selector: {matchLabels: {app: $2}}
    template:
      metadata: {labels: {app: $2}}
      spec:
        nodeSelector: {kubernetes.io/hostname: __node__}
        containers:
        - {name: $2, image: "nginx:1.27", resources: {requests: {cpu: $4, memory: $5}}}
  EOF
  }
  deploy search index 1 __tenant.cpu__ __tenant.memory__
  deploy video encoder 4 700m 900Mi
checks:
  - title: Each Pod requests its share of the CPU
    points: 2
    fields:
      of: deployment/encoder
      namespace: video
      has:
        spec:
          template:
            spec:
              containers:
                - name: encoder
                  resources: {requests: {cpu: {$atLeast: __tenant.leastCpu__, $atMost: __tenant.mostCpu__}}}
  - title: Each Pod requests its share of the memory
    points: 2
    fields:
      of: deployment/encoder
      namespace: video
      has:
        spec:
          template:
            spec:
              containers:
                - name: encoder
                  resources: {requests: {memory: {$atLeast: __tenant.leastMemory__, $atMost: __tenant.mostMemory__}}}
  - title: All 4 Pods run on the node
    points: 2
    all:
      - running: {of: deployment/encoder, namespace: video, replicas: 4, on: __node__}
      - rolledOut: {of: deployment/encoder, namespace: video}
  - title: The other workload is untouched
    penalty: 3
    all:
      - unchanged: {of: deployment/index, namespace: search}
      - running: {of: deployment/index, namespace: search}
hints:
  - "`kubectl describe node __node__` shows what is allocatable, and what each Pod requests."
  - Leave the Pods of `encoder` out of the sum. Old Pods hold their requests during a rollout, so scale to 0 first.
  - Each share is __tenant.mostCpu__ and __tenant.mostMemory__. Use `kubectl set resources --requests`, and scale back to 4.
solution: |
  kubectl -n video scale deployment encoder --replicas=0
  kubectl -n video set resources deployment encoder --requests=cpu=__tenant.mostCpu__,memory=__tenant.mostMemory__
  kubectl -n video scale deployment encoder --replicas=4
explanation: |
  The node can allocate 2000m and 4096Mi. Less the other Pod's __tenant.cpu__ and __tenant.memory__, less the reserve, and divided by four, that is __tenant.mostCpu__ and __tenant.mostMemory__.

  The scheduler adds up requests, and never looks at real use. On a full node a rolling update can stall, because the old Pods keep their room until the new ones are ready; scaling to 0 avoids that.

  Read: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
walkthrough:
  - look: k describe node __node__ | grep -A5 Allocatable
    tells: "cpu: 2"
    note: Start from what the node can allocate, which is less than its capacity.
  - look: k describe node __node__ | grep -A12 Non-terminated
    tells: search index-
    note: Subtract the requests of every Pod that is not `encoder`, and the reserve. Divide the rest by 4.
  - fix: k -n video scale deploy encoder --replicas=0
    note: The old Pods hold the room that the new ones need.
  - fix: k -n video set resources deploy encoder --requests=cpu=__tenant.mostCpu__,memory=__tenant.mostMemory__
    note: Set the share of one Pod.
  - fix: k -n video scale deploy encoder --replicas=4
    note: Bring the Pods back.
  - verify: k -n video get deploy encoder
    tells: 4/4
    note: All 4 fit.
right:
  - |
    kubectl -n video get deployment encoder -o json | jq '.spec.template.spec.containers[0].resources = {requests: {cpu: "__tenant.leastCpu__", memory: "__tenant.leastMemory__"}}' | kubectl replace --force -f -
wrong:
  - fails: [Each Pod requests its share of the CPU, Each Pod requests its share of the memory]
    script: kubectl -n video set resources deployment encoder --requests=cpu=10m,memory=16Mi
  - fails: All 4 Pods run on the node
    script: kubectl -n video set resources deployment encoder --requests=cpu=450m,memory=896Mi
