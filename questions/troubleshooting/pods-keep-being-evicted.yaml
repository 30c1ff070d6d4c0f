title: Pods will not stay on a node
topic: node-pressure
difficulty: 3
minutes: 8
grace: 60
params:
  node: [worker-2, worker-1]
task: |
  Deployment `indexer` in namespace `search` is tied to node `__node__`, and has lost its Pods there.

  Remove the cause on the node for good, so that `indexer` has 2 Pods running again, and leave none of the lost ones (their phase is `Failed`) in the namespace.

  Do not change the Deployment. On the node, the files in `/srv/index` must be kept; logs, dumps and anything left from tests may go.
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
    right:
      - |
        ssh root@__node__ 'rm /etc/systemd/system/burn-in.service; systemctl daemon-reload; reboot'
        kubectl delete pods -n search --all
    wrong:
      - fails: The node is healthy
        script: ssh __node__ sudo pkill stress
