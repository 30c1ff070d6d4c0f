title: Add a worker
topic: kubeadm-join
difficulty: 2
minutes: 6
grace: 30
cluster:
  hosts: {worker-3: {role: prepared}}
task: |
  Add host `worker-3` to the cluster as a worker. Its packages are installed; repair whatever else stands in the way, and do not just have kubeadm ignore it.

  The node must be Ready, and have the label `pool=batch`.
setup: cat /etc/kubernetes/pki/ca.crt | remember authority
checks:
  - title: worker-3 has joined, and is Ready
    points: 5
    nodeReady: {node: worker-3}
  - title: It has the label
    points: 1
    label: {of: node/worker-3, has: pool=batch}
  - title: The faults of the host were repaired, not ignored
    penalty: 4
    any:
      - absent: {of: node/worker-3}
      - all:
          - kernel: {host: worker-3, sysctl: {net.ipv4.ip_forward: 1}}
          - file: {host: worker-3, path: /etc/kubernetes/pki/ca.crt, remembered: authority}
hints:
  - A join needs a token, which is made on the control plane.
  - Run what `kubeadm token create --print-join-command` prints on `worker-3`, with `sudo`, and read each `[ERROR ...]` line.
  - "`kubeadm reset` clears the remains of an earlier join. `sysctl` and `systemctl` fix the rest."
explanation: |
  The token proves the node to the cluster, and the hash proves the cluster to the node. `--ignore-preflight-errors` only hides a fault, which then shows later and less clearly.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
walkthrough:
  - fix: kubeadm token create --print-join-command
    tells: kubeadm join
    keeps:
      join: kubeadm join .*\S
    note: This makes a token, and prints the whole command to copy.
  - fix: ssh worker-3
    note: The join runs on the new host.
  - steps: cause
  - fix: sudo <join>
    tells: This node has joined the cluster
    note: Now the checks pass.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: k label node worker-3 pool=batch
    note: Label the new node.
  - verify: k wait node worker-3 --for=condition=Ready --timeout=2m
    tells: condition met
    note: The node is Ready.
right:
  - |
    ssh root@worker-3 'kubeadm reset -f; reboot'
    kubeadm token create abcdef.0123456789abcdef
    echo KUBELET_EXTRA_ARGS=--node-labels=pool=batch | ssh worker-3 sudo tee /etc/default/kubelet
    hash=$(openssl x509 -pubkey -in /etc/kubernetes/pki/ca.crt | openssl rsa -pubin -outform der 2>/dev/null | openssl dgst -sha256 -hex | sed 's/^.* //')
    ssh worker-3 sudo kubeadm join --token abcdef.0123456789abcdef 192.0.2.10:6443 --discovery-token-ca-cert-hash sha256:$hash
wrong:
  - fails: worker-3 has joined, and is Ready
    script: ssh worker-3 sudo $(kubeadm token create --print-join-command)
  - fails: It has the label
    script: ssh root@worker-3 "kubeadm reset -f; reboot; $(kubeadm token create --print-join-command)"
causes:
  - name: no forwarding
    setup: ssh worker-3 sudo sysctl -w net.ipv4.ip_forward=0
    solution: |
      ssh worker-3 sudo sysctl -w net.ipv4.ip_forward=1
      ssh worker-3 sudo $(kubeadm token create --print-join-command)
      kubectl label node worker-3 pool=batch
    explanation: The host did not forward packets.
    wrong:
      - fails: The faults of the host were repaired, not ignored
        script: ssh worker-3 sudo $(kubeadm token create --print-join-command) --ignore-preflight-errors=all
    walkthrough:
      - look: sudo <join>
        tells: ip_forward contents are not set to 1
        note: The checks name the fault. Fix it, and never ignore it.
      - fix: sudo sysctl -w net.ipv4.ip_forward=1
        note: A node routes the packets of its Pods.
  - name: remains of another cluster
    setup: |
      sudo cat /etc/kubernetes/pki/front-proxy-ca.crt | ssh root@worker-3 'mkdir -p /etc/kubernetes/pki && cd /etc/kubernetes && cat > pki/ca.crt && touch kubelet.conf'
    solution: |
      ssh worker-3 sudo kubeadm reset -f
      ssh worker-3 sudo $(kubeadm token create --print-join-command)
      kubectl label node worker-3 pool=batch
    explanation: The host still had files from another cluster. A join that ignores them leaves the kubelet trusting that cluster's authority.
    walkthrough:
      - look: sudo <join>
        tells: kubelet.conf already exists
        note: The host still has files from another cluster.
      - fix: sudo kubeadm reset -f
        note: This removes them.
