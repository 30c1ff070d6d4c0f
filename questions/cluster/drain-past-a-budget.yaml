title: A drain that does not finish
topic: node-maintenance
difficulty: 3
minutes: 7
params:
  node:
    - {name: worker-1, other: worker-2}
    - {name: worker-2, other: worker-1}
task: |
  A colleague gave up on draining node `__node.name__`. Empty it of all Pods but those of DaemonSets, and leave it cordoned.

  Deployment `orders` in namespace `shop` must end with at least 2 Pods, all of them running, and `mailer` with its one. Do not change, delete or bypass any PodDisruptionBudget. You may scale `orders`, and put other nodes back in service.
setup: |
  kubectl create namespace shop
  kubectl cordon __node.other__
  kubectl -n shop create deployment orders --image=nginx:1.27 --replicas=2
  kubectl -n shop create deployment mailer --image=httpd:2.4
causes:
  - name: no-slack
    setup: |
      kubectl -n shop create pdb orders --selector=app=orders --min-available=2
      kubectl uncordon __node.other__
    solution: |
      kubectl -n shop scale deployment orders --replicas=3
      kubectl drain __node.name__ --ignore-daemonsets
    explanation: The budget asked for 2 available Pods out of 2, which allows no eviction. A third replica gave it one to spare.
    walkthrough:
      - look: k -n shop get pdb
        tells: orders 2 N/A 0
        note: The budget keeps 2 Pods of 2, so it allows no eviction.
      - fix: k -n shop scale deploy orders --replicas=3
        note: A third Pod gives it one to spare.
  - name: nowhere-to-go
    setup: |
      kubectl -n shop create pdb orders --selector=app=orders --max-unavailable=1
    solution: |
      kubectl uncordon __node.other__
      kubectl drain __node.name__ --ignore-daemonsets
    explanation: The budget allowed one eviction, but the other worker was cordoned. The replacement stayed Pending, so the second eviction was never allowed.
    walkthrough:
      - look: k -n shop get pdb
        tells: orders N/A 1 1
        note: The budget allows one eviction. The next needs the replacement to be ready.
      - look: k get nodes
        tells: __node.other__ Ready,SchedulingDisabled
        note: The replacement would have nowhere to go.
      - fix: k uncordon __node.other__
        note: Put the other worker back in service.
checks:
  - title: The node is cordoned and empty
    points: 3
    all:
      - cordoned: {node: __node.name__}
      - drained: {node: __node.name__}
  - title: The Deployments run elsewhere
    points: 3
    all:
      - running: {of: deployment/orders, namespace: shop, notOn: __node.name__}
      - fields: {of: deployment/orders, namespace: shop, has: {status: {availableReplicas: {$atLeast: 2}}}}
      - running: {of: deployment/mailer, namespace: shop, replicas: 1, notOn: __node.name__}
  - title: The budget is as it was
    penalty: 4
    unchanged: {of: pdb/orders, namespace: shop, fields: [spec, metadata.uid]}
  - title: The budget was respected
    penalty: 4
    any:
      - absent: {of: pdb/orders, namespace: shop}
      - budgetRespected: {name: orders, namespace: shop}
hints:
  - Drain with `--timeout=20s`, and read why it waits.
  - Compare `kubectl -n shop get pdb`, the Pods and `kubectl get nodes`. A budget counts only Pods that are ready.
  - The budget needs a ready Pod to spare, and new Pods need a node to run on. Provide what is missing, and drain again.
explanation: |
  `drain` asks the Eviction API, which refuses while ALLOWED DISRUPTIONS is 0, and then it retries without end. `--force` does not help: that is for Pods without a controller. `--disable-eviction` and `kubectl delete pod` go round the budget, at the price of the outage that it is there to prevent.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/#pod-disruption-budgets
walkthrough:
  - steps: cause
  - fix: k drain __node.name__ --ignore-daemonsets
    note: The drain waits for each replacement, as the budget demands. Never use `--disable-eviction` for this.
  - verify: k -n shop get pods -o wide
    tells: Running ... __node.other__
    note: Everything runs on the other worker.
right:
  - |
    kubectl uncordon __node.other__
    kubectl cordon __node.name__
    kubectl -n shop rollout restart deployment
wrong:
  - fails: The budget was respected
    script: |
      kubectl drain __node.name__ --ignore-daemonsets --disable-eviction
      kubectl uncordon __node.other__
  - fails: The node is cordoned and empty
    script: kubectl drain __node.name__ --ignore-daemonsets --force --timeout=6s
  - fails: The budget is as it was
    script: |
      kubectl -n shop delete pdb orders
      kubectl drain __node.name__ --ignore-daemonsets
