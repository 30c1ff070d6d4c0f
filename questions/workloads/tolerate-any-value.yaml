title: Tolerate a key, whatever its value
topic: taints
difficulty: 2
minutes: 4
params:
  key: [team, project]
task: |
  Each worker has a `NoSchedule` taint with the key `__key__`, and the values change often. Make Deployment `scanner` in namespace `default` tolerate that key with any value, so that its 2 Pods run.

  It must not tolerate a `NoExecute` taint with that key, nor `NoSchedule` taints with other keys. Leave the nodes' taints as they are.
setup: |
  kubectl taint node worker-1 __key__=red:NoSchedule
  kubectl taint node worker-2 __key__=blue:NoSchedule
  kubectl create deployment scanner --image=nginx:1.27 --replicas=2
checks:
  - title: Both Pods run
    points: 1
    running: {of: deployment/scanner, replicas: 2}
  - title: They tolerate any value
    points: 2
    tolerates:
      of: deployment/scanner
      taint: ["__key__=red:NoSchedule", "__key__=blue:NoSchedule", "__key__=any-other:NoSchedule"]
  - title: They tolerate no more than that
    penalty: 2
    all:
      - tolerates: {of: deployment/scanner, taint: ["__key__=red:NoExecute", "other=red:NoSchedule"], is: false}
      - podSpec:
          of: deployment/scanner
          has: {tolerations: {$not: [{key: {$not: __key__}, effect: {$anyOf: [NoSchedule, null]}}]}}
  - title: The nodes' taints are as they were
    penalty: 2
    nodesUnchanged: {keep: taints}
hints:
  - A toleration has two operators, and one of them ignores the value.
  - A toleration without an effect matches every effect, which is too much here.
  - "Add `{key: __key__, operator: Exists, effect: NoSchedule}` to the template's tolerations."
solution: |
  kubectl patch deployment scanner -p '
  spec:
    template:
      spec:
        tolerations:
        - {key: __key__, operator: Exists, effect: NoSchedule}'
explanation: |
  `Exists` drops the value from the comparison, and must be written without one. It does not drop the effect: where one is given, it has to match too.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
walkthrough:
  - look: k get nodes -o custom-columns='NODE:.metadata.name,KEY:.spec.taints[*].key,VALUE:.spec.taints[*].value,EFFECT:.spec.taints[*].effect'
    tells: __key__ blue NoSchedule
    note: The key is the same on both workers, and the value is not.
  - fix: k edit deploy scanner
    note: "`Exists` matches any value, and takes none. The key and the effect keep it narrow."
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        tolerations:
        - key: __key__
          operator: Exists
          effect: NoSchedule
  - verify: k rollout status deploy scanner
    tells: successfully rolled out
    note: Both Pods run.
right:
  - |
    kubectl get deployment scanner -o json | jq '.spec.template.spec.tolerations = [{key: "__key__", operator: "Exists", effect: "NoSchedule"}]' | kubectl replace --force -f -
wrong:
  - fails: They tolerate any value
    script: |
      kubectl patch deployment scanner -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"__key__","value":"red","effect":"NoSchedule"},{"key":"__key__","value":"blue","effect":"NoSchedule"}]}}}}'
  - fails: They tolerate no more than that
    script: |
      kubectl patch deployment scanner -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"__key__","operator":"Exists"}]}}}}'
  - fails: They tolerate no more than that
    script: |
      kubectl patch deployment scanner -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"__key__","operator":"Exists","effect":"NoSchedule"},{"key":"gpu","operator":"Exists"}]}}}}'
