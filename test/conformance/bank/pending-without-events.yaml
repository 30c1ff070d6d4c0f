path of the kubeconfig:
  digest: 1144383539
  setUp:
    deployment jobs/mailer: 2 up to date, 0 available
    deployment jobs/queue: 1 up to date, 1 available
    flag kube-scheduler-controlplane --kubeconfig=/etc/kubernetes/kube-scheduler.conf: set
    flag kube-scheduler-controlplane --kubeconfig=/etc/kubernetes/scheduler.conf: absent
    namespace jobs: Active
    pods jobs/mailer: "2 no node: the scheduler says nothing"
    pods jobs/queue: 1 Running, Ready (redis ready)
    pods kube-system/kube-scheduler-controlplane: 1 Running, not Ready (kube-scheduler exits 1)
  solution:
    deployment jobs/mailer: 2 up to date, 2 available
    deployment jobs/queue: 1 up to date, 1 available
    namespace jobs: Active
    pods jobs/mailer: 2 Running, Ready (nginx ready)
    pods jobs/queue: 1 Running, Ready (redis ready)
