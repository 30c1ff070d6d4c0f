title: The cluster does not answer, and leaves no log
topic: apiserver-faults
difficulty: 3
minutes: 8
grace: 60
task: |
  The cluster does not answer. A colleague has looked for the API server's container on `controlplane` to read its log, and found none running.

  Make all four components of the control plane work again, and all nodes Ready. The cluster's objects must not be lost.
setup: |
  kubectl create namespace fleet
  kubectl create deployment tracker -n fleet --image=httpd:2.4
checks:
  - title: The API server works
    points: 2
    component: {name: kube-apiserver}
  - title: The other components work, and the nodes are Ready
    points: 2
    all:
      - component: {name: [etcd, kube-scheduler, kube-controller-manager]}
      - nodeReady: {node: [controlplane, worker-1, worker-2]}
  - title: The objects are kept
    penalty: 4
    unchanged: {of: deployment/tracker, namespace: fleet, fields: metadata.uid}
hints:
  - Where there is no container, ask the kubelet, which should have started it.
  - "`sudo journalctl -u kubelet | tail -20` on `controlplane`."
  - Check that the kubelet runs, that its `staticPodPath` is the folder with the manifests, and that `kube-apiserver.yaml` there is a valid Pod.
explanation: |
  The chain is systemd, kubelet, manifest, container. A container that exits has a log in `crictl`; every fault before that shows only in the kubelet's journal.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
walkthrough:
  - look: systemctl status kubelet | head -8
    tells: active (running)
    note: The kubelet starts the control plane's containers. It runs, so its journal should say why this one is missing.
  - steps: cause
  - verify: sleep 30; k -n kube-system get pods
    tells: kube-apiserver-controlplane 1/1 Running
    note: A static Pod needs a moment to start. kubectl answers again.
  - verify: k wait --for=condition=Ready node --all
    tells: worker-2 condition met
    note: All kubelets report again.
right:
  - |
    sudo kubeadm init phase control-plane apiserver
    sudo kubeadm init phase kubelet-start
wrong:
  - fails: The API server works
    script: sudo reboot
  - fails: The objects are kept
    script: sudo kubeadm reset -f; sudo kubeadm init
causes:
  - name: broken YAML
    setup: |
      sudo sed -i 's/^  hostNetwork: true/ hostNetwork: true/' /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i 's/^ hostNetwork/  hostNetwork/' /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: The line `hostNetwork` of the manifest was indented by one space too few, so the kubelet skipped the file.
    walkthrough:
      - look: sudo journalctl -u kubelet | grep -i manifest | tail -3
        tells: "kube-apiserver.yaml ... yaml: line"
        note: Most of the journal is refused connections, so filter it. The kubelet cannot parse this manifest, and names a line near the mistake.
      - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: "`hostNetwork` must line up with the other fields of `spec`."
        edit: {replace: " hostNetwork:", with: "  hostNetwork:"}
    wrong:
      - fails: The other components work, and the nodes are Ready
        script: |
          sudo -i
          mv /etc/kubernetes/manifests/kube-*.yaml /root
          sed 's/^ hostNetwork/  hostNetwork/' /root/kube-apiserver.yaml > /etc/kubernetes/manifests/kube-apiserver.yaml
  - name: wrong folder
    setup: |
      sudo sed -i s#kubernetes/manifests#kubernetes/manifest# /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
      sleep 30
    solution: |
      sudo sed -i 's#kubernetes/manifest$#&s#' /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
    explanation: The kubelet's `staticPodPath` lacked its last letter, so it found no static Pods at all.
    walkthrough:
      - look: sudo journalctl -u kubelet | grep -i manifest | tail -3
        tells: path="/etc/kubernetes/manifest"
        note: Most of the journal is refused connections, so filter it. The kubelet looks for static Pods in this directory.
      - look: ls /etc/kubernetes
        tells: manifests
        note: The directory's name ends in an `s`.
      - fix: sudo vim /var/lib/kubelet/config.yaml
        note: Correct `staticPodPath`.
        edit: {at: "staticPodPath:", becomes: "staticPodPath: /etc/kubernetes/manifests"}
      - fix: sudo systemctl restart kubelet
        note: The kubelet reads its files only when it starts.
  - name: mount without a volume
    setup: |
      sudo sed -i 's/^    name: k8s-certs/    name: k8s-pki/' /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 30
    solution: sudo sed -i s/k8s-pki/k8s-certs/ /etc/kubernetes/manifests/kube-apiserver.yaml
    explanation: A volume had been renamed, but not its mount, which made the Pod invalid.
    walkthrough:
      - look: sudo journalctl -u kubelet | grep -i manifest | tail -3
        tells: "Not found: ... k8s-certs"
        note: Most of the journal is refused connections, so filter it. A mount names a volume that the Pod does not have.
      - look: sudo grep -n k8s- /etc/kubernetes/manifests/kube-apiserver.yaml
        tells: "name: k8s-pki"
        note: The volume has another name than its mount.
      - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
        note: Give the volume the name that the mount uses.
        edit: {replace: k8s-pki, with: k8s-certs}
