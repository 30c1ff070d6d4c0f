title: A worker is NotReady
topic: kubelet-faults
difficulty: 2
minutes: 6
grace: 30
params:
  node: [worker-1, worker-2]
task: |
  Node `__node__` is NotReady. Find out why, and bring it back to Ready.

  The repair must last through a reboot of the node. Do not remove the node from the cluster.
setup: |
  kubectl create namespace shop
  kubectl create deployment storefront -n shop --image=nginx:1.27 --replicas=2
checks:
  - title: The node is Ready
    points: 3
    nodeReady: {node: __node__}
  - title: It would be Ready after a reboot
    points: 1
    all:
      - nodeReady: {node: __node__}
      - unit: {name: kubelet, host: __node__, active: true, enabled: true}
  - title: The node was not removed
    penalty: 2
    unchanged: {of: node/__node__, fields: metadata.uid}
hints:
  - "`Unknown` in the conditions of `kubectl describe node __node__` means that nothing on the node reports any more."
  - "`ssh __node__`, then `systemctl status kubelet` and `sudo journalctl -u kubelet | tail`."
  - The last error names a file or an address. `systemctl cat kubelet` lists the files that the kubelet starts from. Restart it after the repair.
explanation: |
  Work from the outside in: the node's conditions, the state of the unit, then its journal. The kubelet reads its files only when it starts, and systemd reads unit files only at `daemon-reload`.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/
walkthrough:
  - look: k describe node __node__ | grep -A8 Conditions
    tells: Ready Unknown ... Kubelet stopped posting node status
    note: "`Unknown` means that nothing on the node reports any more, so the fault is in its kubelet or on the way to the API server."
  - look: ssh __node__
    note: A kubelet is a service of the host, so go there.
  - steps: cause
  - verify: exit
    note: Go back to where kubectl is set up.
  - verify: k wait --for=condition=Ready node/__node__
    tells: condition met
    note: The kubelet reports again, and the node is Ready.
wrong:
  - fails: The node was not removed
    script: |
      kubectl delete node __node__
      ssh __node__ sudo systemctl restart kubelet
causes:
  - name: stopped and disabled
    setup: |
      ssh __node__ sudo systemctl disable --now kubelet
      sleep 60
    solution: ssh __node__ sudo systemctl enable --now kubelet
    explanation: The kubelet was stopped and disabled. `start` alone would have lasted until the next reboot.
    walkthrough:
      - look: systemctl status kubelet
        tells: kubelet.service; disabled
        note: The unit is `inactive`, and this line says that it is also `disabled`, so it would not start after a reboot.
      - fix: sudo systemctl enable --now kubelet
        note: "`enable` is for the next boot, and `--now` starts it as well."
    right:
      - ssh __node__ 'sudo systemctl enable kubelet && sudo reboot'
    wrong:
      - fails: It would be Ready after a reboot
        script: ssh __node__ sudo systemctl start kubelet
  - name: path of the binary
    setup: |
      ssh root@__node__ 'sed -i s#/usr/bin/kubelet#/usr/local/bin/kubelet# /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf && systemctl daemon-reload && systemctl restart kubelet'
      sleep 60
    solution: |
      ssh __node__
      sudo sed -i s#/usr/local/bin/kubelet#/usr/bin/kubelet# /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf
      sudo systemctl daemon-reload
      sudo systemctl restart kubelet
      exit
    explanation: "`ExecStart` in the unit's drop-in named `/usr/local/bin/kubelet`, hence `203/EXEC`. `which kubelet` gives the right path."
    walkthrough:
      - look: systemctl status kubelet
        tells: status=203/EXEC
        note: 203/EXEC means that systemd could not run the program at all. The same line has the path that it tried, and `Drop-In` names the file that sets it.
      - look: which kubelet
        tells: /usr/bin/kubelet
        note: The program is in another folder.
      - fix: sudo vim /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf
        note: Correct the path in `ExecStart`.
        edit: {replace: /usr/local/bin/kubelet, with: /usr/bin/kubelet}
      - fix: sudo systemctl daemon-reload && sudo systemctl restart kubelet
        note: systemd reads a changed unit only at `daemon-reload`.
    right:
      - ssh __node__ sudo ln -s /usr/bin/kubelet /usr/local/bin/kubelet
    wrong:
      - fails: The node is Ready
        script: ssh root@__node__ 'sed -i s#/local/bin#/bin# /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf; systemctl restart kubelet'
  - name: path of the authority
    setup: |
      ssh root@__node__ 'sed -i s#pki/ca.crt#pki/cluster-ca.crt# /var/lib/kubelet/config.yaml && systemctl restart kubelet'
      sleep 60
    solution: |
      ssh __node__
      sudo sed -i s#cluster-ca.crt#ca.crt# /var/lib/kubelet/config.yaml
      sudo systemctl restart kubelet
      exit
    explanation: "`clientCAFile` in `/var/lib/kubelet/config.yaml` named a file that does not exist."
    walkthrough:
      - look: systemctl status kubelet
        tells: activating (auto-restart)
        note: The kubelet starts and exits again and again. Its journal will say why.
      - look: sudo journalctl -u kubelet | tail
        tells: cluster-ca.crt ... no such file
        note: It cannot read the certificate of its authority at this path.
      - look: ls /etc/kubernetes/pki
        tells: ca.crt
        note: The file has another name.
      - fix: sudo vim /var/lib/kubelet/config.yaml
        note: The path is a setting of the kubelet's own configuration file.
        edit: {replace: cluster-ca.crt, with: ca.crt}
      - fix: sudo systemctl restart kubelet
        note: The kubelet reads that file only when it starts.
    right:
      - ssh __node__ sudo kubeadm upgrade node phase kubelet-config
    wrong:
      - fails: The node is Ready
        script: ssh root@__node__ 'touch /etc/kubernetes/pki/cluster-ca.crt; systemctl restart kubelet'
  - name: port of the API server
    setup: |
      ssh root@__node__ 'sed -i s/:6443/:6433/ /etc/kubernetes/kubelet.conf && systemctl restart kubelet'
      sleep 60
    solution: |
      ssh __node__
      sudo sed -i s/:6433/:6443/ /etc/kubernetes/kubelet.conf
      sudo systemctl restart kubelet
      exit
    explanation: "`/etc/kubernetes/kubelet.conf` had port 6433 for the API server. The unit was `active` all along; only its journal showed the refused connections."
    walkthrough:
      - look: systemctl status kubelet
        tells: active (running)
        note: The kubelet runs, so it probably cannot reach the API server.
      - look: sudo journalctl -u kubelet | tail
        tells: 6433 ... connection refused
        note: It dials port 6433, and the API server listens on 6443.
      - fix: sudo vim /etc/kubernetes/kubelet.conf
        note: This kubeconfig tells the kubelet where the API server is.
        edit: {replace: ":6433", with: ":6443"}
      - fix: sudo systemctl restart kubelet
        note: The kubelet reads that file only when it starts.
    right:
      - ssh root@__node__ 'kubectl config set-cluster default-cluster --server https://192.0.2.10:6443 --kubeconfig /etc/kubernetes/kubelet.conf; reboot'
    wrong:
      - fails: The node is Ready
        script: ssh __node__ sudo sed -i s/:6433/:6443/ /etc/kubernetes/kubelet.conf
