title: Logs and looking inside
params:
  app: [web, api, shop]
  count: [2, 3, 4]
prompts:
  last-log-lines:
    task: Print just the last __count__ lines of the log of the Pod `__app__`.
    setup: |
      k run __app__ --image busybox -- sh -c 'for n in 1 2 3 4 5 6; do echo line $n; done; sleep 1d'
      k logs __app__ --tail __count__ | remember end
    prints: {remembered: end}
    solution: k logs __app__ --tail __count__
    wrong: k logs __app__
  filter-log:
    task: Write the lines with `__level__` from the log of the Pod `__app__` to `~/found`.
    params: {level: [ERROR, WARN]}
    setup: k run __app__ --image busybox -- sh -c 'echo INFO up; echo ERROR disk; echo WARN disk; sleep 1d'
    check: {file: {path: /home/student/found, lines: __level__ disk}}
    solution: k logs __app__|grep __level__ >found
  log-of-container:
    task: Print the log of the container `side` in the Pod `__app__`.
    setup: |
      k apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: __app__}
      spec:
        containers:
        - {name: main, image: busybox, command: [sh, -c, "echo serving; sleep 1d"]}
        - {name: side, image: busybox, command: [sh, -c, "echo shipping; sleep 1d"]}
      EOF
    prints: {lines: shipping}
    solution: k logs __app__ side
    wrong: k logs __app__
  read-in-container:
    task: Print the file `/tmp/__app__` from inside the Pod `box`.
    setup: k run box --image busybox -- sh -c 'echo build __count__ > /tmp/__app__; sleep 1d'
    prints: {lines: build __count__}
    solution: k exec box -- cat /tmp/__app__
  top-pods:
    task: Show what the Pods of the namespace `kube-system` use, sorted by __resource__.
    params: {resource: [cpu, memory]}
    addons: [metrics-server]
    prints: {contains: [CPU(cores), kube-apiserver]}
    mentions: [sort, __resource__]
    solution: k top po -n kube-system --sort-by __resource__
    wrong: k top po -n kube-system
  explain-field:
    task: Show kubectl's help on the field `__field__` of a Pod's spec.
    params: {field: [tolerations, affinity, volumes]}
    prints: {contains: "FIELD: __field__"}
    solution: k explain po.spec.__field__
