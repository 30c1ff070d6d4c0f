title: Make room in a full cluster
topic: priority
difficulty: 3
minutes: 7
params:
  value:
    - {batch: 4000, ledger: 4500, least: 4001, most: 4499}
    - {batch: 70000, ledger: 70200, least: 70001, most: 70199}
task: |
  The workers are full, and the 2 Pods of Deployment `alerts` in namespace `ops` are Pending.

  Create a PriorityClass `on-call` that lets its Pods displace those of Deployment `crunch` in namespace `batch`, and that ranks below the Pods of Deployment `ledger` in namespace `bank`. Get both Pods of `alerts` running with it.

  Change nothing else in `alerts`, and do not change the other Deployments, their classes or the nodes.
setup: |
  for name in ops batch bank; do kubectl create namespace $name; done
  kubectl create priorityclass silver --value=__value.batch__
  kubectl create priorityclass gold --value=__value.ledger__
  kubectl create priorityclass bulk --value=10
  deploy() {
    kubectl -n $1 create deployment $2 --image=nginx:1.27 --replicas=$3 --dry-run=client -o json |
      jq --arg class $4 '.spec.template.spec |= (.priorityClassName = $class | .containers[0].resources.requests.cpu = "600m")' |
      kubectl create -f -
  }
  deploy bank ledger 2 gold
  deploy batch crunch 4 silver
  deploy ops alerts 2 bulk
checks:
  - title: The class ranks between the two, and preempts
    points: 3
    fields:
      of: priorityclass/on-call
      has:
        preemptionPolicy: PreemptLowerPriority
        value: {$atLeast: __value.least__, $atMost: __value.most__}
  - title: Both Pods of alerts run with it
    points: 3
    all:
      - podSpec: {of: deployment/alerts, namespace: ops, has: {priorityClassName: on-call}}
      - running: {of: deployment/alerts, namespace: ops, replicas: 2}
  - title: Nothing else was changed
    penalty: 4
    all:
      - unchanged: {of: deployment/alerts, namespace: ops, except: spec.template.spec.priorityClassName}
      - unchanged: {of: deployment/crunch, namespace: batch}
      - unchanged: {of: deployment/ledger, namespace: bank}
      - unchanged: {of: priorityclass/silver}
      - unchanged: {of: priorityclass/gold}
      - nodesUnchanged: {}
hints:
  - Find the priorities that the other Pods have. The names of the classes may mislead.
  - "`kubectl get pods -A -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority` shows them. Only a strictly higher priority preempts."
  - Pick a value between __value.batch__ and __value.ledger__, and set `priorityClassName` in the template of `alerts`.
solution: |
  kubectl create priorityclass on-call --value=__value.least__
  kubectl -n ops patch deployment alerts -p '{"spec":{"template":{"spec":{"priorityClassName":"on-call"}}}}'
explanation: |
  When a Pod fits nowhere, the scheduler looks for a node on which evicting Pods of lower priority would make room. An equal priority is not enough. Priorities are cluster-wide, so the victims can be in any namespace; their replacements stay Pending, which here is the intended result.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#preemption
walkthrough:
  - look: k get pods -A -o custom-columns='POD:.metadata.name,PRIORITY:.spec.priority' | grep -E 'crunch|ledger'
    tells: crunch ... __value.batch__
    note: The new value must lie above that of `crunch`, and below that of `ledger`.
  - fix: k create priorityclass on-call --value=__value.least__
    note: Any value in between will do.
  - fix: k -n ops edit deploy alerts
    note: Name the new class in place of the old.
    edit:
      at:
        - "template:"
        - "priorityClassName:"
      becomes: "priorityClassName: on-call"
  - verify: k -n ops rollout status deploy alerts
    tells: successfully rolled out
    note: The scheduler has preempted Pods of `crunch` to make room.
right:
  - |
    kubectl create priorityclass on-call --value=__value.most__
    kubectl -n ops get deployment alerts -o yaml | sed 's/priorityClassName: bulk/priorityClassName: on-call/' | kubectl replace --force -f -
wrong:
  - fails: ["The class ranks between the two, and preempts", Both Pods of alerts run with it]
    script: |
      kubectl create priorityclass on-call --value=__value.batch__
      kubectl -n ops patch deployment alerts -p '{"spec":{"template":{"spec":{"priorityClassName":"on-call"}}}}'
  - fails: Nothing else was changed
    script: kubectl -n batch scale deployment crunch --replicas=2
