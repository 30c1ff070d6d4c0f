title: Change flags of the control plane
topic: component-settings
difficulty: 2
minutes: 6
grace: 60
params:
  pods: [500, 200]
task: |
  An audit asks for these flags on `controlplane`: `--profiling=false` for both the API server and the scheduler, and `--terminated-pod-gc-threshold=__pods__` for the controller manager.

  Configure them. All three components must work afterwards, and keep the flags that they have.
checks:
  - title: The API server runs without profiling
    points: 1
    component: {name: kube-apiserver, flags: {profiling: false}, keepsFlags: true}
  - title: The scheduler runs without profiling
    points: 1
    component: {name: kube-scheduler, flags: {profiling: false}, keepsFlags: true}
  - title: The controller manager has the threshold
    points: 1
    component: {name: kube-controller-manager, flags: {terminated-pod-gc-threshold: __pods__}, keepsFlags: true}
hints:
  - The components are static Pods.
  - Their manifests are in `/etc/kubernetes/manifests`. Keep any copy outside that folder.
  - Add each flag as one more item of `command`, and watch `sudo crictl ps` until the container is back.
solution: |
  cd /etc/kubernetes/manifests
  sudo sed -i -E '/^    - kube-(apiserver|scheduler)$/a\    - --profiling=false' kube-apiserver.yaml kube-scheduler.yaml
  sudo sed -i '/^    - kube-controller-manager$/a\    - --terminated-pod-gc-threshold=__pods__' kube-controller-manager.yaml
explanation: |
  The kubelet replaces a static Pod when its file changes. `kubeadm upgrade` writes these files again, so a flag that is to last also belongs under `extraArgs` in the ConfigMap `kubeadm-config`.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
walkthrough:
  - look: sudo grep -c -E 'profiling|gc-threshold' /etc/kubernetes/manifests/kube-apiserver.yaml /etc/kubernetes/manifests/kube-scheduler.yaml /etc/kubernetes/manifests/kube-controller-manager.yaml
    tells: kube-apiserver.yaml:0
    note: None of the flags is there yet. Each component is a static Pod, and restarts when its file changes.
  - fix: sudo vim /etc/kubernetes/manifests/kube-scheduler.yaml
    note: Add the flag to the command. Keep any backup outside this folder.
    edit:
      at: "- kube-scheduler"
      after: "- --profiling=false"
  - fix: sudo vim /etc/kubernetes/manifests/kube-controller-manager.yaml
    note: The same for the controller manager.
    edit:
      at: "- kube-controller-manager"
      after: "- --terminated-pod-gc-threshold=__pods__"
  - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
    note: Do the API server last, since kubectl stops working while it restarts.
    edit:
      at: "- kube-apiserver"
      after: "- --profiling=false"
  - verify: until k get --raw /readyz 2>/dev/null; do sleep 5; done
    tells: ok
    note: The API server is away for a moment. Wait until it answers again.
  - verify: k -n kube-system wait pod -l tier=control-plane --for=condition=Ready --timeout=2m
    tells: kube-scheduler-controlplane condition met
    note: All the components are back.
right:
  - |
    kubectl get cm -n kube-system kubeadm-config -o jsonpath={.data.ClusterConfiguration} | grep -vE '^(apiServer|scheduler|controllerManager):' > cluster.yaml
    cat >> cluster.yaml <<EOF
    apiServer: {extraArgs: [{name: profiling, value: "false"}]}
    scheduler: {extraArgs: [{name: profiling, value: "false"}]}
    controllerManager: {extraArgs: [{name: terminated-pod-gc-threshold, value: "__pods__"}]}
    EOF
    sudo kubeadm init phase control-plane all --config cluster.yaml
wrong:
  - fails: The scheduler runs without profiling
    script: |
      cd /etc/kubernetes/manifests
      sudo sed -i.bak '/^    - kube-scheduler$/a\    - --profiling=false' kube-scheduler.yaml
  - fails: The controller manager has the threshold
    script: sudo sed -i '/^    - kube-controller-manager$/a\    - --terminated-pods-gc-threshold=__pods__' /etc/kubernetes/manifests/kube-controller-manager.yaml
