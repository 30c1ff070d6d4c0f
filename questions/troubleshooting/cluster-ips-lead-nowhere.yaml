title: No Service can be reached
topic: proxy-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  The workers were rebooted last night. Since then their Pods reach each other by address, but every connection to a Service times out, and so does every name lookup. Service `notes` in namespace `office` is one of them.

  Make Services work again from every node.
setup: |
  kubectl create namespace office
  kubectl -n office create deployment notes --image=nginx:1.27 --port=80
  kubectl -n office expose deployment notes
  kubectl -n office run clerk --image=busybox:1.36 -- sleep infinity
causes:
  - name: config-path
    setup: |
      kubectl -n kube-system get daemonset kube-proxy -o yaml | sed 's/config.conf/proxy.conf/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy
      for node in worker-1 worker-2; do ssh $node sudo reboot || true; done
      sleep 30
    solution: |
      kubectl -n kube-system get daemonset kube-proxy -o yaml | sed 's/proxy\.conf/config.conf/' | kubectl replace -f -
    explanation: kube-proxy's `--config` named a file that its ConfigMap does not hold.
    walkthrough:
      - look: k get pods -l k8s-app=kube-proxy -o wide
        tells: 0/1
        keeps: {pod: '^kube-proxy-\S+'}
        note: Pod addresses work and cluster IPs do not, which points to kube-proxy. Its Pods keep exiting.
      - look: k logs <pod>
        tells: proxy.conf ... no such file
        note: The file that `--config` names is not in the mounted ConfigMap.
      - look: "k describe cm kube-proxy | grep conf:"
        tells: "config.conf:"
        note: Each key of the ConfigMap is a file name.
      - fix: k edit ds kube-proxy
        note: Correct the flag. The DaemonSet then replaces its Pods.
        edit: {at: "containers:", replace: proxy.conf, with: config.conf}
  - name: mode
    setup: |
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: .*/mode: iptable/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy
      for node in worker-1 worker-2; do ssh $node sudo reboot || true; done
      sleep 30
    solution: |
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: iptable/&s/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy
    explanation: The `mode` in ConfigMap `kube-proxy` was misspelt.
    walkthrough:
      - look: k get pods -l k8s-app=kube-proxy -o wide
        tells: 0/1
        keeps: {pod: '^kube-proxy-\S+'}
        note: Pod addresses work and cluster IPs do not, which points to kube-proxy. Its Pods keep exiting.
      - look: k logs <pod>
        tells: iptable
        note: kube-proxy refuses the mode in its configuration, which comes from ConfigMap `kube-proxy`.
      - fix: k edit cm kube-proxy
        note: The mode is called `iptables`.
        edit: {replace: "mode: iptable", with: "mode: iptables"}
      - fix: k delete pod -l k8s-app=kube-proxy --now
        note: New Pods read the ConfigMap at once, without waiting out the back-off.
    right:
      - |
        kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: iptable/&s/' | kubectl replace -f -
  - name: node-selector
    setup: |
      kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}}}'
      for node in worker-1 worker-2; do ssh $node sudo reboot || true; done
      sleep 30
    solution: kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":null}}}}}'
    explanation: A node selector kept the DaemonSet off the workers, so it looked healthy with one Pod.
    walkthrough:
      - look: k get pods -l k8s-app=kube-proxy -o wide
        tells: Running ... controlplane
        keeps: {pod: '^kube-proxy-\S+'}
        note: Pod addresses work and cluster IPs do not, which points to kube-proxy. Only `controlplane` has one of its Pods.
      - look: k get ds kube-proxy
        tells: node-role.kubernetes.io/control-plane
        note: The node selector keeps it off the workers.
      - fix: k edit ds kube-proxy
        note: Remove that label from the selector.
        edit: {at: ["nodeSelector:", "node-role.kubernetes.io/control-plane"], remove: true}
    wrong:
      - fails: Services work from the other nodes
        script: kubectl label node worker-1 node-role.kubernetes.io/control-plane=
checks:
  - title: Services work from worker-1
    points: 3
    connects: {from: unlabelled on worker-1, to: "http://notes.office"}
  - title: Services work from the other nodes
    points: 3
    connects: {from: [unlabelled on worker-2, unlabelled on controlplane], to: "http://notes.office"}
hints:
  - Pod addresses work, so the Pod network is healthy. What turns a cluster IP into a Pod's address?
  - Is there a running kube-proxy Pod on each node? Use `-o wide`, and read its log.
  - Compare the DaemonSet's command and node selector with ConfigMap `kube-proxy` and the nodes.
explanation: |
  A cluster IP exists only as rules that kube-proxy writes on the client's node. DNS fails with it, because the name server is a Service too, so do not stop at CoreDNS. The rules outlive kube-proxy, so the fault lay hidden until the reboot cleared them.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/#is-the-kube-proxy-working
walkthrough:
  - look: k config set-context --current --namespace kube-system
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status ds kube-proxy
    tells: successfully rolled out
    note: kube-proxy runs on every node that it should.
  - verify: k -n office exec clerk -- wget -qO- -T 2 notes
    tells: Welcome to nginx
    note: The lookup and the connection both go through a Service, and both work.
right:
  - |
    kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: .*/mode: nftables/' | kubectl replace -f -
    kubectl -n kube-system get daemonset kube-proxy -o json | jq 'del(.spec.template.spec.nodeSelector)' | sed 's/proxy\.conf/config.conf/' | kubectl replace --force -f -
wrong:
  - fails: [Services work from worker-1, Services work from the other nodes]
    script: kubectl -n kube-system rollout restart deployment coredns
  - fails: [Services work from worker-1, Services work from the other nodes]
    script: kubectl -n kube-system rollout restart daemonset kube-proxy
