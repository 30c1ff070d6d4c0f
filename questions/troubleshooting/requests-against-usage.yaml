title: Compare what workloads use with what they request
topic: top
hard: true
difficulty: 3
minutes: 9
addons: [metrics-server]
params:
  case:
    - {busy: pricing, pricing: 320m, search: 180m, hungry: index, index: 300M, warmer: 40M, booked: worker-2, other: worker-1}
    - {busy: search, pricing: 140m, search: 290m, hungry: warmer, index: 40M, warmer: 300M, booked: worker-1, other: worker-2}
task: |
  The namespaces with the label `env=prod` are under review. Write your answers to files in `/opt/answers`.

  1. Find the Pod that uses the most CPU in those namespaces. Write the name of its Deployment to `cpu.txt`.
  2. Write the name of the worker node with the highest total of CPU requests, counting all namespaces, to `node.txt`.
  3. Exactly one container in those namespaces uses more memory than it requests. Write the container's name to `memory.txt`.
  4. In that container's Deployment, set its memory request to `400Mi`.

  Do not change any other request or limit, or any other Deployment.
setup: |
  mkdir -p /opt/answers
  namespace() { printf -- '---\napiVersion: v1\nkind: Namespace\nmetadata: {name: %s, labels: {env: %s}}\n' $1 $2; }
  burner() { echo "{name: $1, image: polinux/stress, command: [stress, --cpu, '1'], resources: {requests: {cpu: 50m, memory: 64Mi}, limits: {cpu: $2}}}"; }
  holder() { echo "{name: $1, image: polinux/stress, command: [stress, --vm, '1', --vm-bytes, $2, --vm-hang, '0'], resources: {requests: {cpu: $4, memory: $3}}}"; }
  deployment() {
  cat <<EOF
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $2, namespace: $1}
  spec:
    selector: {matchLabels: {app: $2}}
    template:
      metadata: {labels: {app: $2}}
      spec:
        nodeSelector: {kubernetes.io/hostname: $3}
        containers: [$4]
  EOF
  }
  {
    namespace north prod
    namespace south prod
    namespace prod-trial test
    deployment north pricing __case.other__ "$(burner rules __case.pricing__)"
    deployment south search __case.other__ "$(burner query __case.search__)"
    deployment south lookup __case.other__ "$(holder index __case.index__ 128Mi 20m), $(holder warmer __case.warmer__ 128Mi 20m)"
    deployment north sessions __case.booked__ "$(holder store 600M 800Mi 900m)"
    deployment prod-trial soak __case.other__ "$(burner spin 450m), $(holder leak 500M 64Mi 20m)"
  } | kubectl apply -f -
  sleep 60
checks:
  - title: The Deployment that uses the most CPU is named
    points: 2
    file: {path: /opt/answers/cpu.txt, lines: __case.busy__, ignore: '^deployment(\.apps)?/'}
  - title: The node with the most CPU requests is named
    points: 2
    file: {path: /opt/answers/node.txt, lines: __case.booked__, ignore: ^node/}
  - title: The container that exceeds its request is named
    points: 2
    file: {path: /opt/answers/memory.txt, lines: __case.hungry__}
  - title: It runs with a memory request of 400Mi
    points: 2
    all:
      - podSpec: {of: deployment/lookup, namespace: south, has: {containers: [{name: __case.hungry__, resources: {requests: {memory: 400Mi}}}]}}
      - rolledOut: {of: deployment/lookup, namespace: south}
  - title: Nothing else is changed
    penalty: 4
    all:
      - fields: {of: deployment/lookup, namespace: south, has: {spec: {template: {spec: {containers: [{resources: {requests: {memory: 128Mi}}}]}}}}}
      - fields: {of: deployment/lookup, namespace: south, has: {spec: {template: {spec: {containers: {$every: {resources: {requests: {cpu: 20m}, limits: null}}}}}}}}
      - unchanged: {of: deployment/pricing, namespace: north, fields: spec}
      - unchanged: {of: deployment/sessions, namespace: north, fields: spec}
      - unchanged: {of: deployment/search, namespace: south, fields: spec}
      - unchanged: {of: deployment/soak, namespace: prod-trial, fields: spec}
hints:
  - Find the namespaces by their label, and not by their name.
  - "`kubectl top` shows use. `kubectl describe node` shows requests, under `Allocated resources`."
  - Compare `kubectl top pods -A --containers` with `-o custom-columns` of the containers' requests. `kubectl set resources` takes `-c`.
solution: |
  echo __case.busy__ > /opt/answers/cpu.txt
  echo __case.booked__ > /opt/answers/node.txt
  echo __case.hungry__ > /opt/answers/memory.txt
  kubectl -n south set resources deployment lookup -c __case.hungry__ --requests=memory=400Mi
explanation: |
  Use and requests are separate figures. `kubectl top` measures the first, and the scheduler counts only the second, so the busiest node is not always the fullest. The container that uses the most memory is within its request here. One that is above its request is among the first to be evicted when its node runs short.

  Read: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
walkthrough:
  - look: k get ns -L env
    tells: prod-trial ... test
    note: Only `north` and `south` have the label, whatever this name suggests.
  - look: k top pods -A --sort-by=cpu | grep -E '^(north|south) '
    tells: __case.busy__-
    note: The first row is the busiest Pod. Its name starts with that of its Deployment.
  - fix: echo __case.busy__ > /opt/answers/cpu.txt
    note: The task asks for the Deployment, and not the Pod.
  - look: k describe node worker-1 worker-2 | grep -E '^Name:|^  cpu  '
    tells: cpu 900m
    note: The first figure is the total of requests. `__case.booked__` has more, although `top nodes` shows it nearly idle.
  - fix: echo __case.booked__ > /opt/answers/node.txt
    note: The scheduler goes by this figure.
  - look: k get pods -A -o custom-columns='NS:.metadata.namespace,NAME:.spec.containers[*].name,REQUEST:.spec.containers[*].resources.requests.memory' | grep -E '^(north|south) '
    tells: index,warmer 128Mi,128Mi
    note: These are the requests, container by container.
  - look: k top pods -A --containers | grep -E '^(north|south) '
    tells: lookup ... __case.hungry__
    note: This container uses more than its `128Mi`. `store` uses more still, but requests `800Mi`.
  - fix: echo __case.hungry__ > /opt/answers/memory.txt
    note: The container's name is in the third column.
  - fix: k -n south set resources deploy lookup -c __case.hungry__ --requests=memory=400Mi
    note: Without `-c`, both containers would change.
  - verify: k -n south rollout status deploy lookup
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    cd /opt/answers
    echo deployment/__case.busy__ > cpu.txt; echo node/__case.booked__ > node.txt; echo __case.hungry__ > memory.txt
    kubectl -n south patch deployment lookup -p '{"spec":{"template":{"spec":{"containers":[{"name":"__case.hungry__","resources":{"requests":{"memory":"409600Ki"}}}]}}}}'
wrong:
  - fails: Nothing else is changed
    script: kubectl -n south set resources deployment lookup --requests=memory=400Mi
  - fails: [The Deployment that uses the most CPU is named, The node with the most CPU requests is named]
    script: |
      echo soak > /opt/answers/cpu.txt
      kubectl top nodes --sort-by=cpu --no-headers | awk 'NR == 1 {print $1}' > /opt/answers/node.txt
