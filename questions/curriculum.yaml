# Domain > competency > topic. A question names a topic. Ids are stored in histories, so they never change.
troubleshooting:
  title: Troubleshooting
  weight: 30
  competencies:
    troubleshoot-nodes:
      title: Clusters and nodes
      topics:
        kubelet-faults: A failing kubelet
        runtime-faults: A failing container runtime
        node-pressure: Nodes under pressure
        pending-pods: Pending Pods
        access-faults: Forbidden errors and broken kubeconfigs
    troubleshoot-components:
      title: Cluster components
      topics:
        apiserver-faults: A failing API server
        etcd-faults: A failing etcd
        scheduler-faults: A failing scheduler
        controller-faults: A failing controller manager
    resource-usage:
      title: Resource usage
      topics:
        top: The heaviest Pods and nodes
        oom-kills: Running out of memory
        reports: Sorted and filtered reports
        events: Events
    container-output:
      title: Container output
      topics:
        logs: Reading and filtering logs
        crash-loops: Crash loops
        image-faults: Images that cannot be pulled
        config-faults: Missing configuration
        probe-faults: Wrong probes
        crictl: Containers seen from the node
    troubleshoot-networking:
      title: Services and networking faults
      topics:
        service-faults: Services that do not answer
        dns-faults: Broken DNS
        proxy-faults: A broken kube-proxy
        cni-faults: A broken Pod network
        policy-faults: Blocked traffic
        routing-faults: Broken Ingresses and routes

cluster:
  title: Cluster architecture
  weight: 25
  competencies:
    access-control:
      title: Role-based access control
      topics:
        rbac: Roles and bindings
        cluster-roles: Cluster-wide access
        service-accounts: Service accounts
        user-certificates: Users by certificate
        kubeconfig: Kubeconfig files
    infrastructure:
      title: Preparing the infrastructure
      topics:
        host-setup: Swap, kernel modules and sysctl
        packages: Runtime and Kubernetes packages
    kubeadm:
      title: Clusters with kubeadm
      topics:
        kubeadm-init: Creating a cluster
        kubeadm-join: Joining and removing nodes
        certificates: Cluster certificates
        component-settings: Settings of the components
    life-cycle:
      title: The life cycle of a cluster
      topics:
        node-maintenance: Cordon, drain and uncordon
        upgrades: Upgrades
        etcd-backup: Backing up and restoring etcd
    high-availability:
      title: A highly available control plane
      topics:
        control-plane-nodes: Several control-plane nodes
        etcd-members: Members, quorum and leaders
    packaging:
      title: Helm and Kustomize
      topics:
        helm: Helm
        kustomize: Kustomize
    extension-interfaces:
      title: CNI, CSI and CRI
      topics:
        cni: Network plugins
        csi: Storage drivers
        cri: Container runtimes
    custom-resources:
      title: CRDs and operators
      topics:
        crds: Custom resource definitions
        operators: Operators

networking:
  title: Services and networking
  weight: 20
  competencies:
    pod-connectivity:
      title: Connectivity between Pods
      topics:
        pod-networking: Pod addresses and ports
        named-ports: Named ports
    network-policy:
      title: Network policies
      topics:
        ingress-policies: Policies for incoming traffic
        egress-policies: Policies for outgoing traffic
        policy-selectors: Selectors, and choosing among policies
    service-types:
      title: Service types and endpoints
      topics:
        services: ClusterIP Services
        external-services: NodePort and LoadBalancer Services
        headless-services: Headless and ExternalName Services
        endpoints: Endpoints and EndpointSlices
    gateway-api:
      title: The Gateway API
      topics:
        gateways: Gateways and routes
        route-rules: Weights, matches and filters
        reference-grants: Routes across namespaces
        ingress-migration: From Ingress to Gateway
    ingress-resources:
      title: Ingress controllers and resources
      topics:
        ingress: Hosts and paths
        ingress-tls: Ingress with TLS
    cluster-dns:
      title: CoreDNS
      topics:
        dns: Names of Services and Pods
        coredns: Changing the Corefile

workloads:
  title: Workloads and scheduling
  weight: 15
  competencies:
    deploying:
      title: Rolling updates and rollbacks
      topics:
        deployments: Deployments
        rollouts: Updating and rolling back
    configuration:
      title: ConfigMaps and Secrets
      topics:
        configmaps: ConfigMaps
        secrets: Secrets
    autoscaling:
      title: Autoscaling
      topics:
        hpa: Horizontal Pod autoscalers
        scaling: Scaling and resizing by hand
    self-healing:
      title: Self-healing workloads
      topics:
        pods: Pods
        probes: Probes
        sidecars: Sidecars and init containers
        daemonsets: DaemonSets
        statefulsets: StatefulSets
        jobs: Jobs and CronJobs
        static-pods: Static Pods
        disruption-budgets: Disruption budgets
    scheduling:
      title: Admission and scheduling
      topics:
        taints: Taints and tolerations
        node-affinity: Node selectors and affinity
        spreading: Pod affinity and spreading
        priority: Priority and preemption
        resources: Requests, limits and a node's capacity
        quotas: Quotas and limit ranges
        pod-security: Pod security

storage:
  title: Storage
  weight: 10
  competencies:
    provisioning:
      title: StorageClasses and provisioning
      topics:
        storage-classes: StorageClasses
        dynamic-provisioning: Dynamic provisioning
    volume-settings:
      title: Volume types, access modes and reclaim policies
      topics:
        volumes: Volume types
        access-modes: Access modes
        reclaim-policies: Reclaim policies and retained data
    persistent-volumes:
      title: Persistent volumes and claims
      topics:
        claims: Binding and mounting claims
        volume-expansion: Expanding a claim
        claim-faults: Claims that will not bind
