title: Replace a leaked join token
topic: kubeadm-join
difficulty: 1
minutes: 3
params:
  hours: [2, 6]
task: |
  The bootstrap token that never expires has leaked. Revoke it, and keep the others.

  Then create the token `rack07.5f3a9c1e7b2d4068`, with which nodes can join for the next __hours__ hours.
setup: |
  kubeadm token create k2m8qa.9d41c07be35f6a28 --ttl 12h --description 'rack 5'
  kubeadm token create t7x3pe.0b6e2f94a1c8d735 --ttl 0 --description 'rack 6'
checks:
  - title: The leaked token is revoked
    points: 1
    joinToken: {token: t7x3pe.0b6e2f94a1c8d735, is: false}
  - title: The new token lasts __hours__ hours
    points: 2
    joinToken: {token: rack07.5f3a9c1e7b2d4068, hours: __hours__}
  - title: The other token is kept
    penalty: 2
    joinToken: {token: k2m8qa.9d41c07be35f6a28}
hints:
  - "`kubeadm token --help`."
  - "`kubeadm token list` has a column TTL."
  - "`kubeadm token create` takes the token as its argument, and `--ttl`."
solution: |
  kubeadm token delete t7x3pe
  kubeadm token create rack07.5f3a9c1e7b2d4068 --ttl __hours__h
explanation: |
  A token is a Secret in `kube-system`, and lasts 24 hours unless `--ttl` says otherwise. Nodes that have joined no longer need theirs, so revoking one harms none of them.

  Read: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
walkthrough:
  - look: kubeadm token list
    tells: t7x3pe.0b6e2f94a1c8d735 <forever>
    note: This is the token that never expires.
  - fix: kubeadm token delete t7x3pe
    note: The part before the dot is enough.
  - fix: kubeadm token create rack07.5f3a9c1e7b2d4068 --ttl __hours__h
    note: Without `--ttl` it would last 24 hours.
  - verify: kubeadm token list
    tells: rack07.5f3a9c1e7b2d4068
    note: The new token is there, beside the one that was kept.
right:
  - |
    kubectl delete secret -n kube-system bootstrap-token-t7x3pe
    sudo kubeadm token create --ttl=$((__hours__ * 60))m --print-join-command rack07.5f3a9c1e7b2d4068
wrong:
  - fails: The new token lasts __hours__ hours
    script: kubeadm token create rack07.5f3a9c1e7b2d4068
  - fails: The other token is kept
    script: kubeadm token delete t7x3pe k2m8qa
