title: Pending Pods, with nothing wrong in the Deployment
topic: pending-pods
difficulty: 2
minutes: 5
params:
  node: [worker-1, worker-2]
task: |
  Deployment `payroll` in namespace `hr` ran on node `__node__` until someone ran a test there. Now its 2 Pods are Pending.

  Undo what the test left behind, so that both Pods run on that node again. Do not change the Deployment, or the other nodes.
setup: |
  kubectl create namespace hr
  kubectl label node __node__ site=office
  kubectl -n hr create deployment payroll --image=nginx:1.27 --replicas=0 --dry-run=client -o json |
    jq '.spec.template.spec |= (.nodeSelector.site = "office" | .containers[0].resources.requests.memory = "512Mi")' |
    kubectl create -f -
causes:
  - name: cordon
    setup: |
      kubectl cordon __node__
      kubectl -n hr scale deployment payroll --replicas=2
    solution: kubectl uncordon __node__
    explanation: The node had been left cordoned, which the events report as `were unschedulable`.
    walkthrough:
      - look: k -n hr events --types=Warning
        tells: were unschedulable
        note: The scheduler gives a reason for each node. `unschedulable` means cordoned.
      - fix: k uncordon __node__
        note: The node accepts new Pods again.
    right:
      - kubectl patch node __node__ -p '{"spec":{"unschedulable":null}}'
  - name: label
    setup: |
      kubectl label node __node__ site=test --overwrite
      kubectl -n hr scale deployment payroll --replicas=2
    solution: kubectl label node __node__ site=office --overwrite
    explanation: The node's label `site` had been changed, so the Pods' selector matched no node.
    walkthrough:
      - look: k -n hr events --types=Warning
        tells: didn't match Pod's node affinity/selector
        note: No worker has the labels that the Pods ask for.
      - look: k -n hr describe deploy payroll | grep Node-Selectors
        tells: site=office
        note: This is the label that they need.
      - look: k get nodes -L site
        tells: __node__ ... test
        note: The node has another value.
      - fix: k label node __node__ site=office --overwrite
        note: Changing an existing label needs `--overwrite`.
    right:
      - kubectl patch node __node__ -p '{"metadata":{"labels":{"site":"office"}}}'
  - name: hog
    setup: |
      kubectl create namespace scratch
      kubectl -n scratch create deployment soak-test --image=httpd:2.4 --dry-run=client -o json |
        jq '.spec.template.spec |= (.nodeSelector.site = "office" | .containers[0].resources.requests.memory = "3800Mi")' |
        kubectl create -f -
      kubectl -n hr scale deployment payroll --replicas=2
    checks:
      - title: The test's workload has no Pods left
        points: 1
        count: {kind: pods, namespace: scratch, is: 0}
    solution: kubectl -n scratch delete deployment soak-test
    explanation: A Deployment in another namespace requested nearly all the node's memory. Requests count, however little is used.
    walkthrough:
      - look: k -n hr events --types=Warning
        tells: Insufficient memory
        note: The node that matches has too little memory left to request.
      - look: k describe node __node__ | grep -A8 Non-terminated
        tells: scratch soak-test
        note: One Pod requests nearly all of it. Its name shows that it belongs to a Deployment.
      - fix: k -n scratch delete deploy soak-test
        note: Delete the Deployment, since a deleted Pod would be replaced.
    right:
      - kubectl -n scratch scale deployment soak-test --replicas=0
checks:
  - title: Both Pods run on the node, and new ones could
    points: 4
    all:
      - running: {of: deployment/payroll, namespace: hr, replicas: 2, on: __node__}
      - schedulable: {of: deployment/payroll, namespace: hr, on: __node__}
  - title: The Deployment and the other nodes are as they were
    penalty: 4
    all:
      - unchanged: {of: deployment/payroll, namespace: hr}
      - nodesUnchanged: {except: __node__}
mayBreak: [soak-test]
hints:
  - Read the `FailedScheduling` event of one of the Pods.
  - "`kubectl describe node __node__` shows its labels, whether it is schedulable, and who requests its resources."
  - Uncordon it, restore the label that the Pods select, or remove the workload that fills it, as the event says.
explanation: |
  The event gives one reason for each node. Once the obstacle is gone, the scheduler tries the Pending Pods again by itself.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/kube-scheduler/
walkthrough:
  - steps: cause
  - verify: k -n hr rollout status deploy payroll
    tells: successfully rolled out
    note: The scheduler tries Pending Pods again by itself.
wrong:
  - fails: The Deployment and the other nodes are as they were
    script: kubectl -n hr patch deployment payroll -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
  - fails: Both Pods run on the node, and new ones could
    script: kubectl -n hr delete pods --all
