title: Write three reports on a namespace
topic: reports
difficulty: 3
minutes: 8
params:
  replicas:
    - {api: 3, cache: 1, site: 2}
    - {api: 1, cache: 2, site: 3}
task: |
  Write three reports on namespace `estate` to `/opt/answers`, without changing anything in it.

  1. `deployments.txt`: a table with the headings `NAME` and `REPLICAS`, giving each Deployment's desired replicas, the fewest first.
  2. `images.txt`: the images that the namespace's Pods use, init containers included, one on each line and without duplicates.
  3. `first-to-go.txt`: the names of its Pods that have the QoS class `BestEffort`, one on each line.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace estate
  deployment() {
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $1}
  spec:
    replicas: $2
    selector: {matchLabels: {app: $1}}
    template:
      metadata: {labels: {app: $1}}
      spec: {$3}
  EOF
  }
  {
    deployment api __replicas.api__ 'containers: [{name: api, image: "nginx:1.27", resources: {limits: {memory: 64Mi}}}]'
    deployment cache __replicas.cache__ 'containers: [{name: redis, image: "redis:7"}, {name: memcached, image: "memcached:1.6"}]'
    deployment site __replicas.site__ 'initContainers: [{name: fetch, image: "alpine:3.20", command: [date]}], containers: [{name: site, image: "nginx:1.27", resources: {requests: {cpu: 10m}}}]'
  } | kubectl -n estate apply -f -
  kubectl -n estate run legacy --image=httpd:2.4
  printf '%s\n' 'api __replicas.api__' 'cache __replicas.cache__' 'site __replicas.site__' | sort -k2 -n | sed '1i NAME REPLICAS' | remember table
checks:
  - title: The Deployments are listed by replicas
    points: 2
    file: {path: /opt/answers/deployments.txt, remembered: table, ordered: true}
  - title: Each image is listed once
    points: 2
    file: {path: /opt/answers/images.txt, lines: ["nginx:1.27", "redis:7", "memcached:1.6", "alpine:3.20", "httpd:2.4"], ignore: "^docker.io/library/"}
  - title: The BestEffort Pods are listed
    points: 2
    file: {path: /opt/answers/first-to-go.txt, ignore: "^pod/", computed: {kind: pods, namespace: estate, where: {status: {qosClass: BestEffort}}}}
  - title: The workloads are left as they were
    penalty: 3
    all:
      - unchanged: {of: deployment/api, namespace: estate}
      - unchanged: {of: deployment/cache, namespace: estate}
      - unchanged: {of: deployment/site, namespace: estate}
      - unchanged: {of: pod/legacy, namespace: estate}
hints:
  - "`-o custom-columns` makes tables, and `-o jsonpath` lists. Find the fields in `-o yaml`."
  - Images are under both `.spec.containers` and `.spec.initContainers`. The class is `.status.qosClass`.
  - A JSONPath filter looks like `{.items[?(@.status.qosClass=="BestEffort")].metadata.name}`; `tr ' ' '\n'` makes lines of it.
solution: |
  cd /opt/answers
  kubectl -n estate get deployments --sort-by=.spec.replicas -o custom-columns=NAME:.metadata.name,REPLICAS:.spec.replicas > deployments.txt
  kubectl -n estate get pods -o jsonpath="{.items[*].spec['initContainers','containers'][*].image}" | tr ' ' '\n' | sort -u > images.txt
  kubectl -n estate get pods -o jsonpath='{.items[?(@.status.qosClass=="BestEffort")].metadata.name}' | tr ' ' '\n' > first-to-go.txt
explanation: |
  `custom-columns` and `--sort-by` take paths within one object, while `jsonpath` starts at the list, with `.items`.

  `containers[0]` misses second containers, and `containers[*]` the init containers. A Pod is `BestEffort` only if no container has any request or limit; under memory pressure such Pods are evicted first.

  Read: https://kubernetes.io/docs/reference/kubectl/jsonpath/
walkthrough:
  - look: k config set-context --current --namespace estate
    note: Several commands follow in this namespace, so set it once.
  - look: k get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,INIT:.spec.initContainers[*].image,MAIN:.spec.containers[*].image'
    tells: alpine:3.20
    note: Try the paths in a table first. One image is used only by an init container.
  - fix: k get deploy --sort-by=.spec.replicas -o custom-columns=NAME:.metadata.name,REPLICAS:.spec.replicas > /opt/answers/deployments.txt
    note: "`custom-columns` sets the headings, and `--sort-by` sorts upwards."
  - fix: k get pods -o jsonpath='{.items[*].spec.initContainers[*].image} {.items[*].spec.containers[*].image}' | tr ' ' '\n' | sort -u > /opt/answers/images.txt
    note: "`tr` puts each image on a line, and `sort -u` drops duplicates."
  - fix: k get pods -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass | awk '/BestEffort/ {print $1}' > /opt/answers/first-to-go.txt
    note: Filter the table, and keep its first column.
  - verify: tail /opt/answers/*.txt
    tells: NAME REPLICAS
    note: Check each file against the format that the task asks for.
right:
  - |
    cd /opt/answers
    { echo NAME REPLICAS; kubectl -n estate get deploy --no-headers | awk '{print $1, $3}' | sort -nk2; } > deployments.txt
    kubectl -n estate describe pods | awk '/Image:/ {print $2}' | sort | uniq > images.txt
    kubectl -n estate get pods -o custom-columns=N:.metadata.name,Q:.status.qosClass | grep BestEffort | cut -d' ' -f1 > first-to-go.txt
wrong:
  - fails: Each image is listed once
    script: kubectl -n estate get pods -o jsonpath='{.items[*].spec.containers[*].image}' | tr ' ' '\n' | sort -u > /opt/answers/images.txt
  - fails: The Deployments are listed by replicas
    script: kubectl -n estate get deployments --sort-by=.spec.replicas > /opt/answers/deployments.txt
