title: Tell memory kills from other crashes
topic: oom-kills
difficulty: 1
minutes: 4
params:
  names:
    - {first: amber, second: dune, crash: birch, fine: cedar}
    - {first: cedar, second: birch, crash: dune, fine: amber}
task: |
  Several Pods in namespace `lab` keep restarting. Write the names of those whose container was killed for exceeding its memory limit to `/opt/answers/oom.txt`, one on each line. Do not change or delete the Pods.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace lab
  pod() {
  cat <<EOF
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: $1}
  spec:
    containers:
    - {name: main, image: polinux/stress, command: [sh, -c, "$2"], resources: {limits: {memory: $3}}}
  EOF
  }
  {
    pod __names.first__ "exec stress --vm 1 --vm-bytes 90M --vm-hang 0" 64Mi
    pod __names.second__ "exec stress --vm 2 --vm-bytes 80M --vm-hang 0" 128Mi
    pod __names.crash__ "echo cannot open the memory map; exit 1" 32Mi
    pod __names.fine__ "exec stress --vm 1 --vm-bytes 20M --vm-hang 0" 32Mi
    pod elm "exit 137" 64Mi
  } | kubectl -n lab apply -f -
checks:
  - title: Both killed Pods are listed, with at most one other
    points: 2
    any:
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__, __names.second__], ignore: "^pod/"}
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__, __names.second__, elm], ignore: "^pod/"}
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__, __names.second__, __names.crash__], ignore: "^pod/"}
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__, __names.second__, __names.fine__], ignore: "^pod/"}
  - title: No other Pod is listed
    points: 1
    any:
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__, __names.second__], ignore: "^pod/"}
      - file: {path: /opt/answers/oom.txt, lines: [__names.first__], ignore: "^pod/"}
      - file: {path: /opt/answers/oom.txt, lines: [__names.second__], ignore: "^pod/"}
  - title: The Pods are left as they were
    penalty: 2
    all:
      - unchanged: {of: pod/amber, namespace: lab}
      - unchanged: {of: pod/birch, namespace: lab}
      - unchanged: {of: pod/cedar, namespace: lab}
      - unchanged: {of: pod/dune, namespace: lab}
      - unchanged: {of: pod/elm, namespace: lab}
hints:
  - "`CrashLoopBackOff` says that a container waits, and not why it ended."
  - "`kubectl describe pod` gives a reason under `Last State`."
  - In JSONPath that is `.status.containerStatuses[0].lastState.terminated.reason`.
solution: |
  kubectl -n lab get pods -o custom-columns='NAME:.metadata.name,WHY:.status.containerStatuses[0].lastState.terminated.reason' | awk '/OOMKilled/ {print $1}' > /opt/answers/oom.txt
explanation: |
  The kernel kills a container that passes its memory limit, and the kubelet records `OOMKilled`. The program has no chance to log anything.

  Exit code 137 alone proves nothing: it stands for any SIGKILL, and a program may also exit with it. Go by the reason.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/#exceed-a-container-s-memory-limit
walkthrough:
  - look: k -n lab get pods -o custom-columns='NAME:.metadata.name,WHY:..lastState.terminated.reason'
    tells: __names.first__ OOMKilled
    note: STATUS changes from moment to moment, and the last state keeps the reason. Exit code 137 alone would prove nothing.
  - fix: vim /opt/answers/oom.txt
    note: Write the two names with that reason.
    edit:
      write: |
        __names.first__
        __names.second__
  - verify: cat /opt/answers/oom.txt
    tells: __names.second__
    note: There is one name on each line.
right:
  - |
    for pod in $(kubectl -n lab get pods -o name); do kubectl -n lab describe $pod | grep -q OOMKilled && echo $pod; done > /opt/answers/oom.txt
wrong:
  - fails: Both killed Pods are listed, with at most one other
    script: echo __names.first__ > /opt/answers/oom.txt
  - fails: ["Both killed Pods are listed, with at most one other", No other Pod is listed]
    script: kubectl -n lab get pods | awk '/CrashLoop/ {print $1}' > /opt/answers/oom.txt
  - fails: No other Pod is listed
    script: printf '%s\n' __names.first__ __names.second__ elm > /opt/answers/oom.txt
