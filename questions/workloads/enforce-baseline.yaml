title: Enforce a Pod Security Standard
topic: pod-security
difficulty: 2
minutes: 4
params:
  namespace: [partners, plugins]
  pod:
    - {bad: relay, good: helper}
    - {bad: helper, good: relay}
task: |
  Make namespace `__namespace__` refuse new Pods that violate the `baseline` Pod Security Standard, and warn about those that violate `restricted`.

  One Pod that already runs there violates `baseline`. Delete it, and keep the others.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ run site --image=nginx:1.27
  kubectl -n __namespace__ run __pod.good__ --image=httpd:2.4
  kubectl -n __namespace__ run __pod.bad__ --image=httpd:2.4 --overrides='{"spec":{"hostPID":true}}'
checks:
  - title: baseline is enforced
    points: 2
    label: {of: namespace/__namespace__, has: pod-security.kubernetes.io/enforce=baseline}
  - title: restricted gives warnings
    points: 1
    label: {of: namespace/__namespace__, has: pod-security.kubernetes.io/warn=restricted}
  - title: The offending Pod is gone
    points: 1
    absent: {of: pod/__pod.bad__, namespace: __namespace__}
  - title: The other Pods are kept
    penalty: 2
    all:
      - running: {of: pod/site, namespace: __namespace__}
      - running: {of: pod/__pod.good__, namespace: __namespace__}
hints:
  - Pod security is set by labels on the namespace.
  - The labels are `pod-security.kubernetes.io/MODE=LEVEL`. Read the warnings that labelling gives.
  - Set `enforce=baseline` and `warn=restricted`, and delete the Pod that the warning names.
solution: |
  kubectl label namespace __namespace__ pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/warn=restricted
  kubectl -n __namespace__ delete pod __pod.bad__
explanation: |
  Pod security is admission: it judges Pods as they are created, and evicts none. When the `enforce` label changes, the API server names the running Pods that would now be refused. With `--dry-run=server` you get that list without changing anything.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/enforce-standards-namespace-labels/
walkthrough:
  - look: k label ns __namespace__ pod-security.kubernetes.io/enforce=baseline --dry-run=server
    tells: "__pod.bad__: host namespaces"
    note: The server checks the running Pods against a new level, and names the one that violates it.
  - fix: k label ns __namespace__ pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/warn=restricted
    note: Each mode is a label of the namespace.
  - fix: k -n __namespace__ delete pod __pod.bad__ --now
    note: Enforcement applies only to new Pods, so remove this one yourself.
  - verify: k get ns __namespace__ --show-labels
    tells: enforce=baseline
    note: Both labels are set.
right:
  - |
    kubectl -n __namespace__ delete pod $(kubectl -n __namespace__ get pods -o json | jq -r '.items[] | select(.spec.hostPID) | .metadata.name')
    kubectl patch namespace __namespace__ -p '{"metadata":{"labels":{"pod-security.kubernetes.io/enforce":"baseline","pod-security.kubernetes.io/enforce-version":"latest","pod-security.kubernetes.io/warn":"restricted"}}}'
wrong:
  - fails: baseline is enforced
    script: kubectl annotate namespace __namespace__ pod-security.kubernetes.io/enforce=baseline
  - fails: The other Pods are kept
    script: kubectl -n __namespace__ delete pods --all
