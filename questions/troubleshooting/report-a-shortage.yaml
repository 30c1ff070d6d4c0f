title: Report why a node turns Pods away
topic: node-pressure
difficulty: 1
minutes: 4
task: |
  One node is Ready, yet gets no new Pods. Report on it, in `/home/student/shortage.txt` on `controlplane`, in three lines: the node's name; the type of the node condition that is to blame; and the full path of the file, or the name of the systemd service, that uses up the resource.

  Do not repair the node.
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
    penalty: 1
    fields: {of: node/__node__, has: {status: {conditions: [{type: __condition__, status: "True"}]}}}
hints:
  - "`kubectl get nodes` shows only Ready. `kubectl describe nodes` shows the other conditions, and the taints."
  - On the node, use `df -h` and `free -m`.
  - "`sudo find / -size +1G` finds large files. `ps aux --sort=-rss | head` finds a large process, and `systemctl status PID` its service."
solution: printf '%s\n' __node__ __condition__ __culprit__ > ~/shortage.txt
explanation: |
  A node under pressure stays Ready. The condition brings a `NoSchedule` taint with it, so `kubectl describe nodes | grep -E '^Name|^Taints'` is the quickest way to find it. `kubectl top pods` would not have shown the culprit, which is outside any Pod.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/#node-conditions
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
