title: Rank a workload just below the highest
topic: priority
difficulty: 1
minutes: 4
params:
  top:
    - {value: 900000, less: 899999}
    - {value: 25000, less: 24999}
task: |
  Create a PriorityClass `urgent` whose value is one less than the highest value of the classes that are not built in.

  Make the Pods of Deployment `pager` in namespace `desk` run with it. Do not change the existing classes.
setup: |
  kubectl create namespace desk
  kubectl create priorityclass gold --value=20000
  kubectl create priorityclass batch-override --value=__top.value__
  kubectl create priorityclass bronze --value=100
  kubectl -n desk create deployment pager --image=nginx:1.27
checks:
  - title: The class has the right value
    points: 2
    fields: {of: priorityclass/urgent, has: {value: __top.less__, globalDefault: false}}
  - title: The Pods run with it
    points: 2
    all:
      - podSpec: {of: deployment/pager, namespace: desk, has: {priorityClassName: urgent}}
      - running: {of: deployment/pager, namespace: desk}
  - title: The existing classes are unchanged
    penalty: 2
    all:
      - unchanged: {of: priorityclass/batch-override}
      - unchanged: {of: priorityclass/gold}
hints:
  - List the classes, sorted by value.
  - The built-in ones start with `system-`.
  - "`priorityClassName` goes in the Pod template, beside `containers`."
solution: |
  kubectl create priorityclass urgent --value=__top.less__
  kubectl -n desk patch deployment pager -p '
  spec:
    template:
      spec:
        priorityClassName: urgent'
explanation: |
  The two `system-` classes lie above one billion, which no other class may exceed. The value of a class cannot be edited later.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
walkthrough:
  - look: k get pc --sort-by=.value
    tells: batch-override __top.value__
    note: This is the highest before the two built-in ones.
  - fix: k create priorityclass urgent --value=__top.less__
    note: Create the class.
  - fix: k -n desk edit deploy pager
    note: Name it in the template.
    edit:
      at:
        - "template:"
        - "containers:"
      before: "priorityClassName: urgent"
  - verify: k -n desk describe pods | grep ^Priority
    tells: "Priority: __top.less__"
    note: The new Pod has the value.
right:
  - |
    kubectl create pc urgent --value=__top.less__ --description=Paging
    kubectl -n desk patch deployment pager -p '
    spec:
      template:
        spec:
          priorityClassName: urgent'
wrong:
  - fails: The class has the right value
    script: |
      kubectl create priorityclass urgent --value=19999
      kubectl -n desk patch deployment pager -p '
      spec:
        template:
          spec:
            priorityClassName: urgent'
  - fails: The Pods run with it
    script: |
      kubectl create priorityclass urgent --value=__top.less__
