config-path:
  digest: 3159631424
  setUp:
    daemonset kube-system/kube-proxy: 0 of 3
    deployment office/notes: 1 up to date, 1 available
    namespace office: Active
    pods kube-system/kube-proxy: 3 Running, not Ready (kube-proxy exits 1)
    pods office/clerk: 1 Running, Ready (clerk ready)
    pods office/notes: 1 Running, Ready (nginx ready)
    ready endpoints office/notes: 80/TCP
    traffic office/notes:80: connects
    traffic office/notes from a Pod: connects
  solution:
    deployment office/notes: 1 up to date, 1 available
    namespace office: Active
    pods office/clerk: 1 Running, Ready (clerk ready)
    pods office/notes: 1 Running, Ready (nginx ready)
    ready endpoints office/notes: 80/TCP
    traffic office/notes:80: connects
    traffic office/notes from a Pod: connects
