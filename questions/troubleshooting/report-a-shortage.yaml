title: Report why a node gets no new Pods
topic: node-pressure
difficulty: 1
minutes: 4
task: |
  One node is Ready, yet gets no new Pods. Write three lines to `/home/student/shortage.txt` on `controlplane`:

  1. The name of the node.
  2. The type of the node condition that is the reason.
  3. The full path of the file, or the name of the systemd service, that uses up the resource.

  Do not fix the node.
params:
  node: [worker-1, worker-2]
checks:
  - title: The node is named
    points: 1
    file: {path: /home/student/shortage.txt, matches: "^(node/)?__node__$"}
  - title: The condition is named
    points: 1
    file: {path: /home/student/shortage.txt, matches: "^__condition__$", lacks: __other__}
  - title: The culprit is named
    points: 2
    file: {path: /home/student/shortage.txt, matches: '^__culprit__(\.service)?$'}
  - title: The node is left as it was
    penalty: 2
    fields: {of: node/__node__, has: {status: {conditions: [{type: __condition__, status: "True"}]}}}
hints:
  - "`kubectl get nodes` shows only Ready. `kubectl describe nodes` shows the other conditions, and the taints."
  - On the node, use `df -h` and `free -m`.
  - "`sudo find / -size +1G` finds large files. `ps aux --sort=-rss | head` finds a large process, and `systemctl status PID` its service."
solution: printf '%s\n' __node__ __condition__ __culprit__ > ~/shortage.txt
explanation: |
  A node under pressure stays Ready. The condition brings a `NoSchedule` taint with it, so `kubectl describe nodes | grep -E '^Name|^Taints'` is the quickest way to find it. `kubectl top pods` would not have shown the culprit, which is outside any Pod.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/#node-conditions
walkthrough:
  - look: k describe nodes | grep -E '^Name:|Pressure +True'
    tells: __condition__ True
    note: "`get nodes` shows only Ready. This condition belongs to the node named above it, `__node__`."
  - look: ssh __node__
    note: Find out on the node what uses the resource.
  - steps: cause
  - fix: exit
    note: The report belongs on `controlplane`.
  - fix: vim shortage.txt
    note: Write the three facts, one on each line.
    edit:
      write: |
        __node__
        __condition__
        __culprit__
  - verify: cat shortage.txt
    tells: __culprit__
    note: The report is complete, and the node is as you found it.
right:
  - |
    kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.spec.taints[*].key}{"\n"}{end}' | awk '/pressure/ {print $1}' > ~/shortage.txt
    kubectl get node __node__ -o jsonpath='{.status.conditions[?(@.status=="True")].type}' | cut -d' ' -f1 >> ~/shortage.txt
    echo __culprit__ >> ~/shortage.txt
wrong:
  - fails: The condition is named
    script: printf '%s\n' __node__ __other__ __culprit__ > ~/shortage.txt
  - fails: The culprit is named
    script: printf '%s\n' __node__ __condition__ kubelet > ~/shortage.txt
causes:
  - name: disk
    params: {condition: DiskPressure, other: MemoryPressure, culprit: /var/crash/core.4471}
    setup: |
      ssh root@__node__ 'mkdir -p /var/crash && fallocate -l 12G __culprit__'
      sleep 30
    explanation: A core dump filled the disk of `__node__`.
    walkthrough:
      - look: sudo find / -xdev -size +1G
        tells: __culprit__
        note: This is the only large file.
  - name: memory
    params: {condition: MemoryPressure, other: DiskPressure, culprit: cache-warmer}
    setup: |
      ssh root@__node__
      apt-get install -y stress
      printf '[Service]\nExecStart=/usr/bin/stress --vm 1 --vm-bytes 3800M\n' > /etc/systemd/system/__culprit__.service
      systemctl daemon-reload
      systemctl start __culprit__
      exit
      sleep 30
    explanation: The service `__culprit__` held nearly all the memory of `__node__`.
    walkthrough:
      - look: ps aux --sort=-rss | head -5
        tells: stress
        keeps: {pid: '^\S+\s+(\d+)'}
        note: The largest process comes first.
      - look: systemctl status <pid>
        tells: __culprit__.service
        note: Given a process ID, `systemctl status` names its service.
