# Domain > competency > topic. A question names a topic. Ids are stored in histories, so they never change.
# A topic's weight is how often exams draw it, against the others of its domain: 1 seldom, 2 usually, 4 often.
# Taints, our home ground, have enough for a third of exams.
troubleshooting:
  title: Troubleshooting
  weight: 30
  competencies:
    troubleshoot-nodes:
      title: Clusters and nodes
      topics:
        kubelet-faults: {weight: 4, title: A failing kubelet}
        runtime-faults: {weight: 2, title: A failing container runtime}
        node-pressure: {weight: 1, title: Nodes under pressure}
        pending-pods: {weight: 2, title: Pending Pods}
        access-faults: {weight: 2, title: Forbidden errors and broken kubeconfigs}
    troubleshoot-components:
      title: Cluster components
      topics:
        apiserver-faults: {weight: 4, title: A failing API server}
        etcd-faults: {weight: 2, title: A failing etcd}
        scheduler-faults: {weight: 2, title: A failing scheduler}
        controller-faults: {weight: 1, title: A failing controller manager}
    resource-usage:
      title: Resource usage
      topics:
        top: {weight: 2, title: The heaviest Pods and nodes}
        oom-kills: {weight: 1, title: Running out of memory}
        reports: {weight: 1, title: Sorted and filtered reports}
        events: {weight: 1, title: Events}
    container-output:
      title: Container output
      topics:
        logs: {weight: 2, title: Reading and filtering logs}
        crash-loops: {weight: 2, title: Crash loops}
        image-faults: {weight: 2, title: Images that cannot be pulled}
        config-faults: {weight: 2, title: Missing configuration}
        probe-faults: {weight: 2, title: Wrong probes}
        crictl: {weight: 1, title: Containers seen from the node}
    troubleshoot-networking:
      title: Services and networking faults
      topics:
        service-faults: {weight: 2, title: Services that do not answer}
        dns-faults: {weight: 2, title: Broken DNS}
        proxy-faults: {weight: 1, title: A broken kube-proxy}
        cni-faults: {weight: 2, title: A broken Pod network}
        policy-faults: {weight: 2, title: Blocked traffic}
        routing-faults: {weight: 1, title: Broken Ingresses and routes}

cluster:
  title: Cluster architecture
  weight: 25
  competencies:
    access-control:
      title: Role-based access control
      topics:
        rbac: {weight: 4, title: Roles and bindings}
        cluster-roles: {weight: 2, title: Cluster-wide access}
        service-accounts: {weight: 2, title: Service accounts}
        user-certificates: {weight: 1, title: Users by certificate}
        kubeconfig: {weight: 2, title: Kubeconfig files}
    infrastructure:
      title: Preparing the infrastructure
      topics:
        host-setup: {weight: 2, title: "Swap, kernel modules and sysctl"}
        packages: {weight: 1, title: Runtime and Kubernetes packages}
    kubeadm:
      title: Clusters with kubeadm
      topics:
        kubeadm-init: {weight: 1, title: Creating a cluster}
        kubeadm-join: {weight: 2, title: Joining and removing nodes}
        certificates: {weight: 2, title: Cluster certificates}
        component-settings: {weight: 1, title: Settings of the components}
    life-cycle:
      title: The life cycle of a cluster
      topics:
        node-maintenance: {weight: 2, title: "Cordon, drain and uncordon"}
        upgrades: {weight: 2, title: Upgrades}
        etcd-backup: {weight: 2, title: Backing up and restoring etcd}
    high-availability:
      title: A highly available control plane
      topics:
        control-plane-nodes: {weight: 1, title: Several control-plane nodes}
        etcd-members: {weight: 1, title: "Members, quorum and leaders"}
    packaging:
      title: Helm and Kustomize
      topics:
        helm: {weight: 4, title: Helm}
        kustomize: {weight: 2, title: Kustomize}
    extension-interfaces:
      title: CNI, CSI and CRI
      topics:
        cni: {weight: 4, title: Network plugins}
        csi: {weight: 1, title: Storage drivers}
        cri: {weight: 4, title: Container runtimes}
    custom-resources:
      title: CRDs and operators
      topics:
        crds: {weight: 4, title: Custom resource definitions}
        operators: {weight: 1, title: Operators}

networking:
  title: Services and networking
  weight: 20
  competencies:
    pod-connectivity:
      title: Connectivity between Pods
      topics:
        pod-networking: {weight: 1, title: Pod addresses and ports}
        named-ports: {weight: 1, title: Named ports}
    network-policy:
      title: Network policies
      topics:
        ingress-policies: {weight: 2, title: Policies for incoming traffic}
        egress-policies: {weight: 2, title: Policies for outgoing traffic}
        policy-selectors: {weight: 4, title: "Selectors, and choosing among policies"}
    service-types:
      title: Service types and endpoints
      topics:
        services: {weight: 2, title: ClusterIP Services}
        external-services: {weight: 4, title: NodePort and LoadBalancer Services}
        headless-services: {weight: 1, title: Headless and ExternalName Services}
        endpoints: {weight: 1, title: Endpoints and EndpointSlices}
    gateway-api:
      title: The Gateway API
      topics:
        gateways: {weight: 2, title: Gateways and routes}
        route-rules: {weight: 2, title: "Weights, matches and filters"}
        reference-grants: {weight: 1, title: Routes across namespaces}
        ingress-migration: {weight: 4, title: From Ingress to Gateway}
    ingress-resources:
      title: Ingress controllers and resources
      topics:
        ingress: {weight: 4, title: Hosts and paths}
        ingress-tls: {weight: 2, title: Ingress with TLS}
    cluster-dns:
      title: CoreDNS
      topics:
        dns: {weight: 2, title: Names of Services and Pods}
        coredns: {weight: 2, title: Changing the Corefile}

workloads:
  title: Workloads and scheduling
  weight: 15
  competencies:
    deploying:
      title: Rolling updates and rollbacks
      topics:
        deployments: {weight: 2, title: Deployments}
        rollouts: {weight: 2, title: Updating and rolling back}
    configuration:
      title: ConfigMaps and Secrets
      topics:
        configmaps: {weight: 4, title: ConfigMaps}
        secrets: {weight: 2, title: Secrets}
    autoscaling:
      title: Autoscaling
      topics:
        hpa: {weight: 4, title: Horizontal Pod autoscalers}
        scaling: {weight: 1, title: Scaling and resizing by hand}
    self-healing:
      title: Self-healing workloads
      topics:
        pods: {weight: 1, title: Pods}
        probes: {weight: 2, title: Probes}
        sidecars: {weight: 4, title: Sidecars and init containers}
        daemonsets: {weight: 1, title: DaemonSets}
        statefulsets: {weight: 1, title: StatefulSets}
        jobs: {weight: 1, title: Jobs and CronJobs}
        static-pods: {weight: 2, title: Static Pods}
        disruption-budgets: {weight: 1, title: Disruption budgets}
    scheduling:
      title: Admission and scheduling
      topics:
        taints: {weight: 15, title: Taints and tolerations}
        node-affinity: {weight: 2, title: Node selectors and affinity}
        spreading: {weight: 1, title: Pod affinity and spreading}
        priority: {weight: 4, title: Priority and preemption}
        resources: {weight: 4, title: "Requests, limits and a node's capacity"}
        quotas: {weight: 1, title: Quotas and limit ranges}
        pod-security: {weight: 1, title: Pod security}

storage:
  title: Storage
  weight: 10
  competencies:
    provisioning:
      title: StorageClasses and provisioning
      topics:
        storage-classes: {weight: 4, title: StorageClasses}
        dynamic-provisioning: {weight: 2, title: Dynamic provisioning}
    volume-settings:
      title: Volume types, access modes and reclaim policies
      topics:
        volumes: {weight: 2, title: Volume types}
        access-modes: {weight: 1, title: Access modes}
        reclaim-policies: {weight: 2, title: Reclaim policies and retained data}
    persistent-volumes:
      title: Persistent volumes and claims
      topics:
        claims: {weight: 4, title: Binding and mounting claims}
        volume-expansion: {weight: 1, title: Expanding a claim}
        claim-faults: {weight: 2, title: Claims that will not bind}
