title: A change that took a node down
topic: kubelet-faults
difficulty: 2
minutes: 4
grace: 30
params:
  pods: [60, 45]
task: |
  A colleague tried to limit node `worker-1` to __pods__ Pods, and it has been NotReady ever since.

  Make the node Ready, with that limit in force.
checks:
  - title: The node is Ready
    points: 2
    nodeReady: {node: worker-1}
  - title: Its capacity is __pods__ Pods
    points: 1
    fields: {of: node/worker-1, has: {status: {capacity: {pods: "__pods__"}}}}
hints:
  - The kubelet says why it exits, in `sudo journalctl -u kubelet` on the node.
  - "Its settings come from `/var/lib/kubelet/config.yaml`, and its flags from `/etc/default/kubelet` and `/var/lib/kubelet/kubeadm-flags.env`."
  - "The field is `maxPods: __pods__`, a number at the left margin; the flag is `--max-pods=__pods__`."
explanation: |
  A setting can be a field of the configuration file or a flag, and the flag wins. Undoing the change would have made the node Ready, but left the job undone: `kubectl describe node` shows the limit under Capacity.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
walkthrough:
  - look: ssh worker-1
    note: The limit is a setting of the kubelet, which is a service of the node.
  - steps: cause
  - fix: sudo systemctl restart kubelet
    note: The kubelet reads its files only when it starts.
  - verify: exit
    note: Go back to `controlplane`, where kubectl is set up.
  - verify: k wait --for=condition=Ready node/worker-1
    tells: condition met
    note: The kubelet reports again, and the node is Ready.
  - verify: "k describe node worker-1 | grep pods:"
    tells: "pods: __pods__"
    note: The node reports the limit as its capacity.
right:
  - |
    ssh root@worker-1
    kubeadm upgrade node phase kubelet-config
    echo KUBELET_EXTRA_ARGS=--max-pods=__pods__ > /etc/default/kubelet
wrong:
  - fails: Its capacity is __pods__ Pods
    script: ssh root@worker-1 'sed -i /maxPods/d /var/lib/kubelet/config.yaml; rm /etc/default/kubelet'
  - fails: The node is Ready
    script: ssh root@worker-1 'systemctl daemon-reload; systemctl restart kubelet'
causes:
  - name: misspelt flag
    setup: |
      ssh root@worker-1 'echo KUBELET_EXTRA_ARGS=--maxPods=__pods__ > /etc/default/kubelet && systemctl restart kubelet'
      sleep 60
    solution: ssh worker-1 'sudo sed -i s/maxPods/max-pods/ /etc/default/kubelet && sudo systemctl restart kubelet'
    explanation: "`/etc/default/kubelet` spelt the flag as the field is spelt. An unknown flag stops the kubelet."
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: "unknown flag: --maxPods"
        note: The kubelet was given a flag that it does not have.
      - look: sudo grep -r maxPods /etc/default /var/lib/kubelet/kubeadm-flags.env
        tells: /etc/default/kubelet
        note: Extra flags come from these two places, as `systemctl cat kubelet` shows.
      - fix: sudo vim /etc/default/kubelet
        note: The field is `maxPods`, but the flag is `--max-pods`.
        edit: {replace: maxPods, with: max-pods}
  - name: text for a number
    setup: |
      echo 'maxPods: "__pods__"' | ssh root@worker-1 'cat >> /var/lib/kubelet/config.yaml && systemctl restart kubelet'
      sleep 60
    solution: |
      ssh worker-1
      sudo sed -i 's/^maxPods.*/maxPods: __pods__/' /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
      exit
    explanation: "The value of `maxPods` was in quotes, which makes it text where a number is needed."
    walkthrough:
      - look: sudo journalctl -u kubelet | tail
        tells: cannot unmarshal string ... maxPods
        note: In the configuration file, `maxPods` is text where a number is needed.
      - fix: sudo vim /var/lib/kubelet/config.yaml
        note: Remove the quotes.
        edit: {at: "maxPods:", becomes: "maxPods: __pods__"}
