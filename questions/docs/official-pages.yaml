# The official documentation, as a task points to it. A question names its own page, with `Read:` in its explanation.

# For a question that names none, and in an exam for a task whose page would give the cause away.
domains:
  troubleshooting: https://kubernetes.io/docs/tasks/debug/
  cluster: https://kubernetes.io/docs/tasks/administer-cluster/
  networking: https://kubernetes.io/docs/concepts/services-networking/
  workloads: https://kubernetes.io/docs/concepts/workloads/
  storage: https://kubernetes.io/docs/concepts/storage/

# What to search for, by the last part of a page's address. By default it is the words of that part.
searches:
  adding-linux-nodes: adding worker nodes
  assign-memory-resource: assign memory resources
  assign-pod-node: node affinity
  assign-pods-nodes: assign pods to nodes
  certificate-issue-client-csr: issue client certificate
  configure-access-multiple-clusters: kubeconfig multiple clusters
  configure-liveness-readiness-startup-probes: liveness readiness startup probes
  configure-pdb: disruption budget
  configure-pod-configmap: pod configmap
  configure-service-account: service accounts for pods
  configure-upgrade-etcd: operating etcd
  control-plane-flags: customizing components kubeadm
  create-cluster-kubeadm: creating a cluster kubeadm
  cron-jobs: cronjob
  debug: troubleshooting
  debug-cluster: troubleshooting clusters
  distribute-credentials-secure: distribute credentials secrets
  dns-custom-nameservers: customizing dns service
  dns-pod-service: dns for services and pods
  enforce-standards-namespace-labels: pod security namespace labels
  environment-variable-expose-pod-information: expose pod information
  gateway: gateway api
  ha-topology: highly available topology
  high-availability: highly available kubeadm
  horizontal-pod-autoscale: horizontal pod autoscaling
  horizontal-pod-autoscale-walkthrough: horizontalpodautoscaler walkthrough
  implementation-details: kubeadm implementation details
  kubeadm-certs: certificate management kubeadm
  kubeadm-reconfigure: reconfiguring kubeadm
  kubeadm-upgrade: upgrading kubeadm clusters
  kustomization: kustomize
  manage-resources-containers: resource management containers
  management: managing workloads
  network-policies: network policy
  networking: cluster networking
  pod-qos: quality of service classes
  rbac: rbac role binding
  services-networking: services load balancing networking
  virtual-ips: virtual ips service proxies
