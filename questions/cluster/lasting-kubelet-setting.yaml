title: Change a setting of every kubelet
topic: component-settings
difficulty: 3
minutes: 7
grace: 30
params:
  pods: [150, 70]
task: |
  Make each of the three nodes take at most __pods__ Pods.

  Record the setting in the cluster too, so that nodes that join later get it, and so that `kubeadm upgrade` does not undo it.
checks:
  - title: The setting is recorded in the cluster
    points: 2
    fields: {of: configmap/kubelet-config, namespace: kube-system, has: {data: {kubelet: {$matches: '(^|\n)"?maxPods"?: +__pods__\b'}}}}
  - title: The workers take __pods__ Pods
    points: 2
    all:
      - fields: {of: node/worker-1, has: {status: {capacity: {pods: "__pods__"}}}}
      - fields: {of: node/worker-2, has: {status: {capacity: {pods: "__pods__"}}}}
  - title: controlplane takes __pods__ Pods
    points: 1
    fields: {of: node/controlplane, has: {status: {capacity: {pods: "__pods__"}}}}
hints:
  - kubeadm writes each node's `/var/lib/kubelet/config.yaml` from a ConfigMap in `kube-system`.
  - "Add `maxPods: __pods__` with `kubectl edit cm -n kube-system kubelet-config`. No kubelet watches it."
  - On each node, run `kubeadm upgrade node phase kubelet-config` and restart the kubelet.
solution: |
  kubectl get cm -n kube-system kubelet-config -o yaml | sed '/^    kind: KubeletConfiguration/a\    maxPods: __pods__' | kubectl replace -f -
  for node in controlplane worker-1 worker-2; do ssh $node 'sudo kubeadm upgrade node phase kubelet-config && sudo systemctl restart kubelet'; done
explanation: |
  The setting lives in three places: the ConfigMap, the file on each node, and the running process. Each has to be brought up to date in turn.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
walkthrough:
  - look: k -n kube-system get cm kubelet-config -o yaml | grep -E "kind|maxPods"
    tells: "kind: KubeletConfiguration"
    note: kubeadm writes the file of each kubelet from this ConfigMap, which has no `maxPods` yet.
  - fix: k -n kube-system edit cm kubelet-config
    note: Record the setting here first.
    edit:
      at: "kind: KubeletConfiguration"
      after: "maxPods: __pods__"
  - fix: sudo kubeadm upgrade node phase kubelet-config && sudo systemctl restart kubelet
    note: Write the file of this node from the ConfigMap, and restart its kubelet.
  - fix: ssh worker-1
    note: Each node needs the same.
  - fix: sudo kubeadm upgrade node phase kubelet-config && sudo systemctl restart kubelet
    note: Write the file, and restart.
  - fix: exit
    note: Go back.
  - fix: ssh worker-2
    note: One more.
  - fix: sudo kubeadm upgrade node phase kubelet-config && sudo systemctl restart kubelet
    note: Write the file, and restart.
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k get nodes -o custom-columns='NODE:.metadata.name,PODS:.status.capacity.pods'
    tells: worker-2 __pods__
    note: Each kubelet reports the new limit.
right:
  - |
    for node in controlplane worker-1 worker-2; do ssh root@$node 'echo "maxPods: __pods__" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'; done
    sudo cat /var/lib/kubelet/config.yaml > kubelet
    kubectl create cm kubelet-config -n kube-system --from-file kubelet --dry-run=client -o yaml | kubectl replace -f -
wrong:
  - fails: The workers take __pods__ Pods
    script: |
      kubectl get cm -n kube-system kubelet-config -o yaml | sed '/^    kind: KubeletConfiguration/a\    maxPods: __pods__' | kubectl replace -f -
      kubectl patch node controlplane worker-1 worker-2 --subresource=status -p '{"status":{"capacity":{"pods":"__pods__"},"allocatable":{"pods":"__pods__"}}}'
  - fails: The setting is recorded in the cluster
    script: |
      for node in controlplane worker-1 worker-2; do ssh root@$node 'echo "maxPods: __pods__" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'; done
  - fails: The workers take __pods__ Pods
    script: |
      kubectl get cm -n kube-system kubelet-config -o yaml | sed '/^    kind: KubeletConfiguration/a\    maxPods: __pods__' | kubectl replace -f -
      for node in worker-1 worker-2; do ssh $node sudo systemctl restart kubelet; done
