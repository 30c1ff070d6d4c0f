title: Trace a node's memory to a container
topic: top
difficulty: 2
minutes: 7
addons: [metrics-server]
params:
  hog:
    - {node: worker-2, other: worker-1, container: loader, loader: 900M, merger: 300M}
    - {node: worker-1, other: worker-2, container: merger, loader: 250M, merger: 950M}
task: |
  One node uses more memory than it should.

  1. Write the name of the node that uses the most memory to `/opt/answers/node.txt`.
  2. Find the container that uses the most memory on that node, in any namespace. Write just its name to `/opt/answers/container.txt`.
  3. Scale the Deployment that runs this container to 0. Leave the other Deployments alone.
setup: |
  mkdir -p /opt/answers
  hog() { echo "{name: $1, image: polinux/stress, command: [stress, --vm, '1', --vm-bytes, $2, --vm-hang, '0']}"; }
  deployment() {
  cat <<EOF
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: $1}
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
    deployment etl nightly __hog.node__ "$(hog loader __hog.loader__), $(hog merger __hog.merger__)"
    deployment search lookup __hog.node__ "$(hog index 600M)"
    deployment models scorer __hog.other__ "$(hog weights 1100M)"
  } | kubectl apply -f -
checks:
  - title: The node is named
    points: 1
    file: {path: /opt/answers/node.txt, lines: __hog.node__, ignore: "^node/"}
  - title: The container is named
    points: 2
    file: {path: /opt/answers/container.txt, lines: __hog.container__}
  - title: Its Deployment is scaled to 0
    points: 2
    fields: {of: deployment/nightly, namespace: etl, has: {spec: {replicas: 0}}}
  - title: The other Deployments are left alone
    penalty: 3
    all:
      - unchanged: {of: deployment/lookup, namespace: search}
      - unchanged: {of: deployment/scorer, namespace: models}
mayBreak: [nightly]
hints:
  - Go from `kubectl top nodes` to the Pods of that node, and from them to containers.
  - "`kubectl top pods` has `-A` and `--containers`, but does not show nodes. `kubectl get pods -o wide` does."
  - Compare `kubectl top pods -A --containers --sort-by=memory` with `kubectl get pods -A --field-selector spec.nodeName=NODE`.
solution: |
  kubectl top nodes --sort-by=memory --no-headers | awk 'NR == 1 {print $1}' > /opt/answers/node.txt
  kubectl get pods -A --field-selector spec.nodeName=$(cat /opt/answers/node.txt)
  kubectl top pods -A --containers --sort-by=memory | head
  echo __hog.container__ > /opt/answers/container.txt
  kubectl -n etl scale deployment nightly --replicas=0
explanation: |
  A Pod's figure is the sum of its containers, which `--containers` lists apart. The heaviest container of the whole cluster is on another node here, so the two lists must be compared.

  Write the answers before you scale: afterwards, `top` tells another story. `kubectl describe node` is no help, as it shows requests and not use.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/resource-metrics-pipeline/
walkthrough:
  - look: k top nodes --sort-by=memory
    tells: __hog.node__
    note: The heaviest node comes first.
  - fix: echo __hog.node__ > /opt/answers/node.txt
    note: Write each answer before you change anything.
  - look: k get pods -A --field-selector spec.nodeName=__hog.node__
    tells: etl nightly
    note: "`top pods` does not show nodes, so list the Pods of this one."
  - look: k top pods -A --containers --sort-by=memory | head
    tells: etl nightly ... __hog.container__
    note: "`weights` is heavier, but its Pod is not on this node. This is the heaviest container that is."
  - fix: echo __hog.container__ > /opt/answers/container.txt
    note: The container's name is in the column NAME.
  - fix: k -n etl scale deploy nightly --replicas 0
    note: The Pod's name starts with that of its Deployment.
  - verify: k -n etl get deploy
    tells: nightly 0/0
    note: It has no Pods left.
right:
  - |
    echo __hog.node__ > /opt/answers/node.txt
    kubectl -n etl top pods --containers --no-headers | sort -k4 -n | tail -1 | awk '{print $2}' > /opt/answers/container.txt
    kubectl -n etl patch deployment nightly -p '{"spec":{"replicas":0}}'
wrong:
  - fails: [The container is named, The other Deployments are left alone]
    script: |
      echo weights > /opt/answers/container.txt
      kubectl -n models scale deployment scorer --replicas=0
  - fails: Its Deployment is scaled to 0
    script: kubectl -n etl delete pods --all
