title: One workload cannot find a Service
topic: dns-faults
difficulty: 2
minutes: 4
task: |
  The Pods of Deployment `agent` in namespace `ops` cannot look up `registry`, a Service in their own namespace. Other Pods can.

  Make the names of all Services resolve for them, as they do for other Pods. Do not change whether they use the host's network.
setup: |
  kubectl create namespace ops
  kubectl -n ops create service clusterip registry --tcp=5000
  kubectl -n ops create deployment agent --image=busybox:1.36 -- sleep infinity
causes:
  - name: host-network
    setup: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"hostNetwork":true}}}}'
    solution: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirstWithHostNet"}}}}'
    explanation: On the host's network, `ClusterFirst` falls back to the node's resolver. Such Pods need `ClusterFirstWithHostNet`.
    walkthrough:
      - look: k get deploy agent -o yaml | grep -E 'dnsPolicy|hostNetwork'
        tells: "hostNetwork: true"
        note: On the host's network, `ClusterFirst` falls back to the node's resolver.
      - fix: k edit deploy agent
        note: This policy keeps the cluster's DNS for such Pods.
        edit: {at: "dnsPolicy:", becomes: "dnsPolicy: ClusterFirstWithHostNet"}
  - name: default-policy
    setup: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"Default"}}}}'
    solution: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirst"}}}}'
    explanation: "`dnsPolicy: Default` is not the default: it means the node's resolver, which knows no Services."
    walkthrough:
      - look: k get deploy agent -o yaml | grep -E 'dnsPolicy|hostNetwork'
        tells: "dnsPolicy: Default"
        note: Despite its name, `Default` is not the default. It means the node's resolver.
      - fix: k edit deploy agent
        note: "`ClusterFirst` is what other Pods have."
        edit: {at: "dnsPolicy:", becomes: "dnsPolicy: ClusterFirst"}
checks:
  - title: The Pods find Services by name
    points: 3
    all:
      - resolves: {from: deployment/agent in ops, name: registry, to: service/registry in ops}
      - resolves: {from: deployment/agent in ops, name: kubernetes.default, to: service/kubernetes}
  - title: They stay on their network
    penalty: 2
    unchanged: {of: deployment/agent, namespace: ops, fields: spec.template.spec.hostNetwork}
hints:
  - Compare `/etc/resolv.conf` in one of these Pods with that of another.
  - The kubelet writes that file from two fields of the Pod's spec.
  - See `kubectl explain pod.spec.dnsPolicy`, and whether `hostNetwork` is set.
explanation: |
  When only one workload fails, CoreDNS is not at fault. Look at the Pod's resolver file, and at egress policies.

  Read: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#pod-s-dns-policy
walkthrough:
  - look: k config set-context --current --namespace ops
    note: Several commands follow in this namespace, so set it once.
  - look: k exec deploy/agent -- cat /etc/resolv.conf
    tells: nameserver
    note: This is the node's resolver, and not the cluster IP of `kube-dns`. The kubelet chooses it from two fields of the Pod.
  - steps: cause
  - verify: k rollout status deploy agent
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
  - verify: k get pods --sort-by=.metadata.creationTimestamp | tail -1
    tells: Running
    keeps: {pod: '^\S+'}
    note: Take the newest Pod, since the old one is still stopping.
  - verify: k exec <pod> -- nslookup registry.ops.svc.cluster.local
    tells: "Name: registry.ops.svc.cluster.local"
    note: The new Pod asks the cluster's DNS.
right:
  - |
    kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"None","dnsConfig":{"nameservers":["10.96.0.10"],"searches":["ops.svc.cluster.local","svc.cluster.local","cluster.local"],"options":[{"name":"ndots","value":"5"}]}}}}}'
wrong:
  - fails: The Pods find Services by name
    script: kubectl -n ops rollout restart deployment agent
  - fails: The Pods find Services by name
    script: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsConfig":{"searches":["ops.svc.cluster.local"]}}}}}'
