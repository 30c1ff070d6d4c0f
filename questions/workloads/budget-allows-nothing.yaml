title: A budget that allows no eviction
topic: disruption-budgets
difficulty: 3
minutes: 6
task: |
  Maintenance is due, but no Pod of Deployment `orders` in namespace `sales` can be evicted.

  The owners want 3 ready replicas, of which 2 stay available during maintenance. Make PodDisruptionBudget `orders` allow exactly one disruption. Keep the budget and the readiness probe, and do not drain any node.
setup: |
  kubectl create namespace sales
  kubectl -n sales apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders}
  spec:
    replicas: __replicas__
    selector: {matchLabels: {app: orders}}
    template:
      metadata: {labels: {app: orders}}
      spec:
        containers:
        - {name: web, image: "nginx:1.27", readinessProbe: {tcpSocket: {port: __port__}}}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: orders}
  spec: {selector: {matchLabels: {app: orders}}, minAvailable: __floor__}
  EOF
causes:
  - name: percentage-rounds-up
    params: {replicas: 3, port: 80, floor: 70%}
    solution: kubectl -n sales patch pdb orders -p '{"spec":{"minAvailable":2}}'
    explanation: The budget asked for 70% of 3 Pods, and that is rounded up to all 3.
    walkthrough:
      - look: k get pdb,deploy
        tells: 70% N/A 0
        note: All 3 Pods are ready, but 70% of 3 is rounded up to 3.
      - fix: k edit pdb orders
        note: Give the number that the owners want.
        edit:
          at:
            - "spec:"
            - "minAvailable:"
          becomes: "minAvailable: 2"
  - name: too-few-replicas
    params: {replicas: 2, port: 80, floor: 2}
    solution: kubectl -n sales scale deployment orders --replicas=3
    explanation: The Deployment had only the 2 Pods that must stay.
    walkthrough:
      - look: k get pdb,deploy
        tells: orders 2/2
        note: The budget keeps 2 Pods, and there are only 2.
      - fix: k scale deploy orders --replicas=3
        note: The third Pod is the one that may be evicted.
  - name: pods-not-ready
    params: {replicas: 3, port: 8080, floor: 2}
    solution: |
      kubectl -n sales patch deployment orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","readinessProbe":{"tcpSocket":{"port":80}}}]}}}}'
    explanation: The readiness probe used the wrong port, and a budget counts only ready Pods.
    walkthrough:
      - look: k get pdb,deploy
        tells: orders 0/3
        note: A budget counts only ready Pods, and none is ready.
      - look: k describe deploy orders | grep Readiness
        tells: :8080
        note: The probe uses port 8080, and nginx listens on 80.
      - fix: k edit deploy orders
        note: Correct the port of the probe.
        edit:
          at:
            - "template:"
            - "port:"
          becomes: "port: 80"
      - verify: k rollout status deploy orders
        tells: successfully rolled out
        note: The new Pods are ready.
checks:
  - title: One of 3 ready Pods may be evicted
    points: 4
    all:
      - running: {of: deployment/orders, namespace: sales, replicas: 3}
      - fields: {of: pdb/orders, namespace: sales, has: {status: {disruptionsAllowed: 1, desiredHealthy: 2, currentHealthy: 3}}}
  - title: The probe is kept, and no node is drained
    penalty: 2
    all:
      - podSpec: {of: deployment/orders, namespace: sales, has: {containers: [{readinessProbe: {$present: true}}]}}
      - count: {kind: nodes, where: {spec: {unschedulable: true}}, is: 0}
onePart: There is one fault, and one change fixes it.
hints:
  - "`kubectl -n sales describe pdb orders` shows the current and the desired number of Pods."
  - The allowed disruptions are the ready Pods less those that must stay. Which of the two numbers is off?
  - Compare the budget's floor, the Deployment's replicas and the Pods' readiness with what the owners want.
explanation: |
  A budget allows as many evictions as it has ready Pods above its floor. At 0, `kubectl drain` retries for ever. Deleting the budget, or draining with `--disable-eviction`, gets past it by giving up what it protects.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/#pod-disruption-budgets
walkthrough:
  - look: k config set-context --current --namespace sales
    note: All the work is in one namespace, so set it once.
  - steps: cause
  - verify: k get pdb orders
    tells: orders 2 N/A 1
    note: ALLOWED DISRUPTIONS is now 1.
right:
  - |
    kubectl -n sales delete pdb orders
    kubectl -n sales create pdb orders --selector=app=orders --max-unavailable=1
    kubectl -n sales get deployment orders -o yaml | sed 's/port: 8080/port: 80/; s/^  replicas: 2/  replicas: 3/' | kubectl replace -f -
wrong:
  - fails: One of 3 ready Pods may be evicted
    script: kubectl -n sales delete pdb orders
  - fails: One of 3 ready Pods may be evicted
    script: kubectl -n sales patch pdb orders -p '{"spec":{"minAvailable":1}}'
