title: Tolerate a taint with any effect
topic: taints
difficulty: 1
minutes: 3
params:
  ring: [canary, beta]
task: |
  Create a Pod `ring-probe` in namespace `default`, with the image `httpd:2.4`, that is running and tolerates `ring=__ring__` with each of the three effects. It must not tolerate any other value of `ring`.
checks:
  - title: The Pod is running
    points: 1
    running: {of: pod/ring-probe, image: "httpd:2.4"}
  - title: It tolerates all three effects
    points: 2
    tolerates:
      of: pod/ring-probe
      taint: ["ring=__ring__:NoSchedule", "ring=__ring__:PreferNoSchedule", "ring=__ring__:NoExecute"]
  - title: It tolerates no other value
    points: 1
    all:
      - tolerates:
          of: pod/ring-probe
          taint: ["ring=stable:NoSchedule", "ring=stable:PreferNoSchedule", "ring=stable:NoExecute"]
          is: false
      - podSpec: {of: pod/ring-probe, has: {tolerations: {$not: [{key: ring, value: {$not: __ring__}}]}}}
hints:
  - One toleration is enough.
  - Read what `kubectl explain pod.spec.tolerations.effect` says of an empty effect.
  - "Give the Pod `tolerations: [{key: ring, value: __ring__}]`."
solution: |
  kubectl run ring-probe --image=httpd:2.4 --overrides='{"spec":{"tolerations":[{"key":"ring","value":"__ring__"}]}}'
explanation: |
  A toleration without an effect matches all three. Effects have no ranking: tolerating `NoExecute` does not include `NoSchedule`.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k explain pod.spec.tolerations.effect
    tells: Empty means match all
    note: A toleration without an effect matches all three.
  - fix: k run ring-probe --image=httpd:2.4 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Give the key and the value, and no effect.
    edit:
      at: "containers:"
      before: |
        tolerations:
        - key: ring
          value: __ring__
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k describe pod ring-probe | grep -E "^Status|ring="
    tells: ring=__ring__
    note: The Pod runs, and its toleration names no effect.
right:
  - |
    kubectl run ring-probe --image=httpd:2.4
    for effect in NoSchedule PreferNoSchedule NoExecute; do
      kubectl patch pod ring-probe --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"ring","value":"__ring__","effect":"'$effect'"}}]'
    done
wrong:
  - fails: It tolerates all three effects
    script: |
      kubectl run ring-probe --image=httpd:2.4 --overrides='{"spec":{"tolerations":[{"key":"ring","value":"__ring__","effect":"NoExecute"}]}}'
  - fails: It tolerates no other value
    script: |
      kubectl run ring-probe --image=httpd:2.4 --overrides='{"spec":{"tolerations":[{"key":"ring","operator":"Exists"}]}}'
  - fails: It tolerates no other value
    script: |
      kubectl run ring-probe --image=httpd:2.4 --overrides='{"spec":{"tolerations":[{"key":"ring","value":"__ring__"},{"key":"ring","value":"alpha"}]}}'
