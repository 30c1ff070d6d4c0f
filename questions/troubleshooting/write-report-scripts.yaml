title: Write commands into scripts
topic: reports
difficulty: 2
minutes: 6
addons: [metrics-server]
params:
  namespace: [harbor, airfield]
task: |
  The support team wants three scripts in `/opt/answers`. Each must call `kubectl` by its full name, not by an alias, and print nothing but what is asked for, with no header.

  1. `by-age.sh` prints the names of the Pods in namespace `__namespace__`, one on each line, the oldest first.
  2. `pending.sh` prints the namespace and the name of every Pod in the cluster whose phase is `Pending`, separated by spaces, one Pod on each line.
  3. `busiest.sh` prints the name of the Pod in namespace `__namespace__` that uses the most CPU.

  The scripts will be run with `bash` on `controlplane` on another day, when the cluster has other Pods. They must not depend on any other file or setting that you create.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace __namespace__
  kubectl -n __namespace__ run tug --image=nginx:1.27
  kubectl -n __namespace__ run crane --image=polinux/stress --overrides='{"spec":{"containers":[{"name":"crane","image":"polinux/stress","command":["stress","--cpu","1"],"resources":{"limits":{"cpu":"150m"}}}]}}'
  kubectl -n __namespace__ run pilot --image=nginx:1.27
  kubectl run trainer --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"gpu":"large"}}}'
later: |
  kubectl -n __namespace__ delete pod tug --now
  kubectl -n __namespace__ run winch --image=polinux/stress --overrides='{"spec":{"containers":[{"name":"winch","image":"polinux/stress","command":["stress","--cpu","1"],"resources":{"limits":{"cpu":"400m"}}}]}}'
  sleep 5
  kubectl -n __namespace__ run barge --image=redis:77
  sleep 60
checks:
  - title: by-age.sh lists the Pods, the oldest first
    points: 2
    script:
      path: /opt/answers/by-age.sh
      printsAs: kubectl -n __namespace__ get pods --sort-by=.metadata.creationTimestamp -o name
      ordered: true
      ignore: ^pod/
  - title: pending.sh lists the Pending Pods
    points: 2
    script:
      path: /opt/answers/pending.sh
      printsAs: kubectl get pods -A --field-selector status.phase=Pending --no-headers -o custom-columns=A:.metadata.namespace,B:.metadata.name
  - title: busiest.sh names the Pod that uses the most CPU
    points: 2
    script:
      path: /opt/answers/busiest.sh
      printsAs: kubectl -n __namespace__ top pods --sort-by=cpu --no-headers | awk 'NR == 1 {print $1}'
      ignore: ^pod/
hints:
  - Get each command right at the prompt, and then put it in its file. The file holds the command, and not its output.
  - A script does not know the alias `k`, or a namespace that you set for yourself. The column STATUS is not always the phase.
  - Use `--sort-by=.metadata.creationTimestamp`, `--field-selector status.phase=Pending`, and `kubectl top pods --sort-by=cpu`.
solution: |
  echo 'kubectl -n __namespace__ get pods --sort-by=.metadata.creationTimestamp --no-headers -o custom-columns=NAME:.metadata.name' > /opt/answers/by-age.sh
  echo 'kubectl get pods -A --field-selector status.phase=Pending --no-headers -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name' > /opt/answers/pending.sh
  echo "kubectl -n __namespace__ top pods --sort-by=cpu --no-headers | head -1 | cut -d' ' -f1" > /opt/answers/busiest.sh
explanation: |
  When a task asks for a command in a file, the file is run later, so it must hold the command and not today's output. Write `kubectl` in full, because a script has no aliases, and give the namespace with `-n`.

  A Pod that cannot pull its image is in the phase `Pending`, while its STATUS reads `ImagePullBackOff`. A field selector finds it, and `grep Pending` does not.

  Read: https://kubernetes.io/docs/reference/kubectl/quick-reference/
walkthrough:
  - look: k -n __namespace__ top pods --sort-by=cpu
    tells: crane
    note: Try a command at the prompt first. The busiest Pod is in the first row, under a header.
  - fix: vim /opt/answers/busiest.sh
    note: Keep the first word of the first row. Write `kubectl` in full, since a script has no aliases.
    edit:
      write: |
        kubectl -n __namespace__ top pods --sort-by=cpu --no-headers | head -1 | cut -d' ' -f1
  - fix: vim /opt/answers/by-age.sh
    note: Sorting by creation time puts the oldest first.
    edit:
      write: |
        kubectl -n __namespace__ get pods --sort-by=.metadata.creationTimestamp --no-headers -o custom-columns=NAME:.metadata.name
  - fix: vim /opt/answers/pending.sh
    note: Select by the phase itself. The column STATUS can show another word for a Pending Pod.
    edit:
      write: |
        kubectl get pods -A --field-selector status.phase=Pending --no-headers -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name
  - verify: for script in /opt/answers/*.sh; do echo "== $script"; bash $script; done
    tells: default trainer
    note: Run each script the way that it will be run.
right:
  - |
    cd /opt/answers
    echo 'kubectl get pods -n __namespace__ --sort-by=.metadata.creationTimestamp -o name' > by-age.sh
    cat > pending.sh <<'EOF'
    #!/bin/bash
    kubectl get pods -A -o jsonpath='{range .items[?(@.status.phase=="Pending")]}{.metadata.namespace} {.metadata.name}{"\n"}{end}'
    EOF
    cat > busiest.sh <<'EOF'
    kubectl top pods -n __namespace__ --no-headers | sort -k2 -n | tail -1 | awk '{print $1}'
    EOF
wrong:
  - fails: ["by-age.sh lists the Pods, the oldest first", busiest.sh names the Pod that uses the most CPU]
    script: |
      echo 'printf "%s\n" tug crane pilot' > /opt/answers/by-age.sh
      echo 'echo crane' > /opt/answers/busiest.sh
  - fails: pending.sh lists the Pending Pods
    script: |
      cat > /opt/answers/pending.sh <<'EOF'
      kubectl get pods -A | awk '/Pending/ {print $1, $2}'
      EOF
