title: One workload cannot find a Service
topic: dns-faults
difficulty: 2
minutes: 4
task: |
  The Pods of Deployment `agent` in namespace `ops` cannot look up `registry`, a Service in their own namespace. Other Pods can.

  Make the names of all Services resolve for them, as they do for other Pods. They must stay on the network that they use now.
setup: |
  kubectl create namespace ops
  kubectl -n ops create service clusterip registry --tcp=5000
  kubectl -n ops create deployment agent --image=busybox:1.36 -- sleep infinity
causes:
  - name: host-network
    setup: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"hostNetwork":true}}}}'
    solution: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirstWithHostNet"}}}}'
    explanation: On the host's network, `ClusterFirst` falls back to the node's resolver. Such Pods need `ClusterFirstWithHostNet`.
  - name: default-policy
    setup: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"Default"}}}}'
    solution: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirst"}}}}'
    explanation: "`dnsPolicy: Default` is not the default: it means the node's resolver, which knows no Services."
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
right:
  - |
    kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"None","dnsConfig":{"nameservers":["10.96.0.10"],"searches":["ops.svc.cluster.local","svc.cluster.local","cluster.local"],"options":[{"name":"ndots","value":"5"}]}}}}}'
wrong:
  - fails: The Pods find Services by name
    script: kubectl -n ops rollout restart deployment agent
  - fails: The Pods find Services by name
    script: kubectl -n ops patch deployment agent -p '{"spec":{"template":{"spec":{"dnsConfig":{"searches":["ops.svc.cluster.local"]}}}}}'
