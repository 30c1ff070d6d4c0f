title: Cluster IPs lead nowhere
topic: proxy-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  On the workers, Pods reach each other by their addresses, but every connection to a Service times out, and so does every name lookup. Service `notes` in namespace `office` is one of them.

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
    solution: |
      kubectl -n kube-system get daemonset kube-proxy -o yaml | sed 's/proxy\.conf/config.conf/' | kubectl replace -f -
    explanation: kube-proxy's `--config` named a file that its ConfigMap does not hold.
  - name: mode
    setup: |
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: .*/mode: iptable/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy
    solution: |
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: iptable/&s/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-proxy
    explanation: The `mode` in ConfigMap `kube-proxy` was misspelt.
    right:
      - |
        kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: iptable/&s/' | kubectl replace -f -
  - name: node-selector
    setup: kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}}}'
    solution: kubectl -n kube-system patch daemonset kube-proxy -p '{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":null}}}}}'
    explanation: A node selector kept the DaemonSet off the workers, so it looked healthy with one Pod.
checks:
  - title: Services work from every node
    points: 6
    connects: {from: [unlabelled on worker-1, unlabelled on worker-2, unlabelled on controlplane], to: "http://notes.office"}
hints:
  - Pod addresses work, so the Pod network is well. What turns a cluster IP into a Pod's address?
  - Is there a running kube-proxy Pod on each node? Use `-o wide`, and read its log.
  - Compare the DaemonSet's command and node selector with ConfigMap `kube-proxy` and the nodes.
explanation: |
  A cluster IP exists only as rules that kube-proxy writes on the client's node. DNS fails with it, because the name server is a Service too, so do not stop at CoreDNS.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/#is-the-kube-proxy-working
right:
  - |
    kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/mode: .*/mode: nftables/' | kubectl replace -f -
    kubectl -n kube-system get daemonset kube-proxy -o json | jq 'del(.spec.template.spec.nodeSelector)' | sed 's/proxy\.conf/config.conf/' | kubectl replace --force -f -
wrong:
  - fails: Services work from every node
    script: kubectl -n kube-system rollout restart deployment coredns
  - fails: Services work from every node
    script: kubectl -n kube-system rollout restart daemonset kube-proxy
