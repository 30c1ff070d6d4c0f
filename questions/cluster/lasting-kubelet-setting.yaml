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
right:
  - |
    for node in controlplane worker-1 worker-2; do ssh root@$node 'echo "maxPods: __pods__" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'; done
    sudo cat /var/lib/kubelet/config.yaml > kubelet
    kubectl create cm kubelet-config -n kube-system --from-file kubelet --dry-run=client -o yaml | kubectl replace -f -
wrong:
  - fails: The setting is recorded in the cluster
    script: |
      for node in controlplane worker-1 worker-2; do ssh root@$node 'echo "maxPods: __pods__" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'; done
  - fails: The workers take __pods__ Pods
    script: |
      kubectl get cm -n kube-system kubelet-config -o yaml | sed '/^    kind: KubeletConfiguration/a\    maxPods: __pods__' | kubectl replace -f -
      for node in worker-1 worker-2; do ssh $node sudo systemctl restart kubelet; done
