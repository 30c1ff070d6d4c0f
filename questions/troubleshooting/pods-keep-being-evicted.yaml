title: Pods will not stay on a node
topic: node-pressure
difficulty: 3
minutes: 8
grace: 60
params:
  node: [worker-2, worker-1]
task: |
  Deployment `indexer` in namespace `search` is restricted to node `__node__`, and has lost its Pods there.

  Fix the cause on the node permanently, so that `indexer` has 2 Pods running again. Then delete all Pods in the phase `Failed` from the namespace.

  Do not change the Deployment. On the node, the files in `/srv/index` must be kept; logs, dumps and anything left from tests may be removed.
setup: |
  kubectl create namespace search
  kubectl create deployment indexer -n search --image=nginx:1.27 --replicas=0
  kubectl patch deployment indexer -n search -p '{"spec":{"replicas":2,"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"__node__"}}}}}'
  ssh root@__node__ 'mkdir -p /srv/index && fallocate -l 4G /srv/index/segments.dat && echo segments.dat > /srv/index/catalogue'
checks:
  - title: The node is healthy
    points: 2
    nodeReady: {node: __node__}
  - title: indexer has 2 Pods running
    points: 1
    running: {of: deployment/indexer, namespace: search, replicas: 2, on: __node__}
  - title: No failed Pods are left
    points: 1
    count: {kind: pod, namespace: search, where: {status: {phase: Failed}}, is: 0}
  - title: The Deployment and the index are kept
    penalty: 3
    all:
      - unchanged: {of: deployment/indexer, namespace: search, fields: spec}
      - file: {host: __node__, path: /srv/index/catalogue, lines: segments.dat}
      - fileState: {host: __node__, path: /srv/index/segments.dat, size: 4Gi}
hints:
  - "`kubectl describe` of a failed Pod, or of the node, says what the node is short of."
  - On the node, `df -h` and `sudo du -sh /var/* /srv/*` find what fills the disk; `free -m` and `ps aux --sort=-rss` what fills memory.
  - Remove the file, or `systemctl disable --now` the service. Then `kubectl delete pods -n search --field-selector status.phase=Failed`.
explanation: |
  Below 15% of free disk or 100Mi of memory, the kubelet sets a pressure condition and evicts Pods, and the node is tainted. Removing the taint does not help, as it comes back while the condition holds. Evicted Pods stay, in phase Failed, until someone deletes them; their STATUS may read `Completed` or `Error`, after their container's exit code. A real kubelet keeps the condition for five minutes after the shortage has ended.

  Read: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
walkthrough:
  - steps: cause
  - fix: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - fix: k -n search delete pods --field-selector status.phase=Failed --now
    note: Evicted Pods stay until someone deletes them.
  - verify: k -n search rollout status deploy indexer
    tells: successfully rolled out
    note: The node has lost its pressure taint, and runs the Pods. A real kubelet waits five minutes before it clears the condition.
wrong:
  - fails: The node is healthy
    script: kubectl taint node __node__ node.kubernetes.io/disk-pressure-; kubectl taint node __node__ node.kubernetes.io/memory-pressure-
causes:
  - name: a log fills the disk
    setup: |
      ssh root@__node__ 'mkdir -p /var/log/shipper && fallocate -l 8G /var/log/shipper/debug.log'
      sleep 60
    solution: |
      ssh __node__ sudo rm /var/log/shipper/debug.log
      kubectl delete pods -n search --field-selector status.phase=Failed
    explanation: "`/var/log/shipper/debug.log` had grown to 8 GiB, and the node had DiskPressure."
    walkthrough:
      - look: k describe node __node__ | grep Pressure
        tells: DiskPressure True
        note: The node is short of disk space, so its kubelet evicts Pods.
      - look: ssh __node__
        note: Find out on the node what fills the disk.
      - look: sudo find / -xdev -size +1G
        tells: /var/log/shipper/debug.log
        note: There are two large files. The index must stay, and a log may go.
      - fix: sudo truncate -s 0 /var/log/shipper/debug.log
        note: Emptying a log frees its space even if a program still has it open.
    right:
      - |
        ssh __node__ sudo truncate -s 0 /var/log/shipper/debug.log
        kubectl delete pods -n search --all
    wrong:
      - fails: The Deployment and the index are kept
        script: ssh __node__ sudo rm /srv/index/segments.dat
  - name: a service fills memory
    setup: |
      ssh root@__node__
      apt-get install -y stress
      cat > /etc/systemd/system/burn-in.service <<EOF
      [Unit]
      Description=Burn-in test for new hardware
      [Service]
      ExecStart=/usr/bin/stress --vm 2 --vm-bytes 1900M --vm-keep
      Restart=always
      [Install]
      WantedBy=multi-user.target
      EOF
      systemctl daemon-reload
      systemctl enable --now burn-in
      exit
      sleep 60
    checks:
      - title: The cause would not return at a reboot
        points: 1
        any:
          - unit: {name: burn-in, host: __node__, enabled: false}
          - noFile: {host: __node__, path: /etc/systemd/system/burn-in.service}
          - noFile: {host: __node__, path: /usr/bin/stress}
    solution: |
      ssh __node__ sudo systemctl disable --now burn-in
      kubectl delete pods -n search --field-selector status.phase=Failed
    explanation: The service `burn-in` held nearly all memory, and the node had MemoryPressure. Killing its process only makes systemd start it again; `systemctl status PID` names a process's unit.
    walkthrough:
      - look: k describe node __node__ | grep Pressure
        tells: MemoryPressure True
        note: The node is short of memory, so its kubelet evicts Pods.
      - look: ssh __node__
        note: Find out on the node what uses the memory.
      - look: ps aux --sort=-rss | head -5
        tells: stress
        keeps: {pid: '^\S+\s+(\d+)'}
        note: The largest process is not in a Pod.
      - look: systemctl status <pid>
        tells: burn-in.service
        note: Given a process ID, `systemctl status` names its service. This one is left from a test.
      - fix: sudo systemctl disable --now burn-in
        note: Killing the process would only make systemd start it again, and `stop` would last only until a reboot.
    right:
      - |
        ssh root@__node__ 'rm /etc/systemd/system/burn-in.service; systemctl daemon-reload; reboot'
        kubectl delete pods -n search --all
    wrong:
      - fails: The node is healthy
        script: ssh __node__ sudo pkill stress
