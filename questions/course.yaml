# The course: every topic, in an order where each needs only what came before. docs/course.md describes the format.
# A lesson's text is primers/ID.md. Ids are stored with a learner's progress, so they never change.
units:
  - id: first-steps
    title: First steps
    lessons:
      - {skill: cluster-basics, title: What a cluster is}
      - {skill: kubectl, title: The grammar of kubectl}
      - {topic: pods, tasks: [pod-with-command]}
      - {topic: logs, tasks: [logs-filter-lines]}
      - {topic: events, tasks: [events-warnings]}
      - {skill: yaml, title: YAML and manifests}
      - {skill: vim, title: Getting by in vim}
    checkpoint: [pod-with-command, logs-filter-lines, events-warnings]

  - id: running-applications
    title: Running applications
    lessons:
      - {topic: deployments, tasks: [deployment-create, deployment-mend-manifest]}
      - {skill: editing, title: Changing what runs}
      - {topic: rollouts, tasks: [rollout-new-image, rollout-without-downtime]}
      - {topic: image-faults, tasks: [image-will-not-start, image-stalls-rollout]}
    checkpoint: [deployment-create, rollout-new-image, image-will-not-start]

  - id: working-fast
    title: Working fast
    lessons:
      - {skill: generators, title: Let kubectl write the YAML}
      - {skill: explain, title: Finding a field with explain}
      - {skill: jsonpath, title: Picking values with JSONPath}
      - {topic: reports, tasks: [report-pods-by-age]}
      - {topic: top, tasks: [top-busiest-pod, top-trace-the-memory]}
    checkpoint: [report-pods-by-age, top-busiest-pod, rollout-back-to-working]

  - id: inside-a-pod
    title: Inside a Pod
    lessons:
      - {topic: volumes, tasks: [scratch-and-host-volumes, pod-three-containers]}
      - {topic: configmaps, tasks: [configmap-as-environment, configmap-as-files]}
      - {topic: secrets, tasks: [secret-read-value, secret-move-credentials]}
      - {topic: probes, tasks: [probes-add, probes-slow-start]}
      - {topic: sidecars, tasks: [init-writes-a-page, sidecar-streams-a-file]}
    checkpoint: [configmap-change-locked, logs-gather-evidence]

  - id: reaching-pods
    title: Reaching Pods
    lessons:
      - {topic: pod-networking, tasks: [call-a-pod-by-address]}
      - {topic: services, tasks: [expose-inside-the-cluster, two-containers-one-network]}
      - {topic: external-services, tasks: [ask-for-a-load-balancer, node-port-that-keeps-the-client]}
      - {topic: endpoints, tasks: [service-for-an-outside-server]}
      - {topic: named-ports, tasks: [one-service-two-ports, name-a-port-and-publish-it]}
      - {topic: dns, tasks: [names-for-one-workload]}
    checkpoint: [switch-a-service-over, rollout-canary]

  - id: cpu-and-memory
    title: CPU and memory
    lessons:
      - {topic: resources, tasks: [guaranteed-class, fit-beside-a-tenant]}
      - {topic: quotas, tasks: [cap-a-namespace, defaults-under-a-quota]}
      - {topic: oom-kills, tasks: [oom-list-victims, oom-worker-restarts]}
      - {topic: hpa, tasks: [hpa-create, hpa-two-metrics]}
    checkpoint: [hpa-does-not-scale, report-inventory]

  - id: failing-applications
    title: When an application fails
    lessons:
      - {skill: method, title: A method for troubleshooting}
      - {topic: crash-loops, tasks: [crash-loop-worker, crash-loop-one-container]}
      - {topic: config-faults, tasks: [config-pods-wait, config-change-ignored]}
      - {topic: probe-faults, tasks: [probe-never-ready, probe-restarts]}
      - {topic: service-faults, tasks: [node-port-is-silent, service-does-not-answer]}
    checkpoint: [release-with-three-faults, service-does-not-answer]

  - id: placing-pods
    title: Placing Pods
    lessons:
      - {topic: node-affinity, tasks: [select-by-label, affinity-and-or]}
      - {topic: taints, tasks: [taint-and-tolerate, dedicated-pool]}
      - {topic: spreading, tasks: [one-replica-per-node, spread-over-racks]}
      - {topic: priority, tasks: [default-and-patient-priority, make-room-by-priority]}
    checkpoint: [remove-one-taint, run-on-control-plane, production-pool]

  - id: more-workloads
    title: More kinds of workload
    lessons:
      - {topic: daemonsets, tasks: [port-on-every-worker, daemonset-on-every-node]}
      - {topic: statefulsets, tasks: [statefulset-staged-update]}
      - {topic: headless-services, tasks: [statefulset-create, names-for-stateful-pods]}
      - {topic: jobs, tasks: [job-in-parallel, cronjob-and-trial-run]}
      - {topic: scaling, tasks: [scale-the-owners, resize-running-pod]}
    checkpoint: [agent-on-tainted-nodes, write-down-the-names]

  - id: lasting-storage
    title: Storage that lasts
    lessons:
      - {topic: claims, tasks: [static-volume, volume-claim-and-deployment]}
      - {topic: storage-classes, tasks: [new-default-class, local-disk]}
      - {topic: dynamic-provisioning, tasks: [claim-from-a-class, volume-for-each-replica]}
      - {topic: access-modes, tasks: [a-volume-for-one-pod, share-between-nodes]}
      - {topic: reclaim-policies, tasks: [protect-the-volumes, reattach-retained-data]}
      - {topic: volume-expansion, tasks: [expand-a-claim]}
      - {topic: csi, tasks: [csi-driver-class, csi-volume-does-not-mount]}
      - {topic: claim-faults, tasks: [claim-stays-pending, no-volume-is-made]}
    checkpoint: [new-default-class, claim-from-a-class, claim-stays-pending]

  - id: who-may-do-what
    title: Who may do what
    lessons:
      - {topic: rbac, tasks: [role-for-a-reader]}
      - {topic: cluster-roles, tasks: [cluster-wide-auditor, one-role-many-namespaces]}
      - {topic: service-accounts, tasks: [pod-without-a-token, rights-for-a-pipeline]}
      - {topic: kubeconfig, tasks: [kubeconfig-facts, kubeconfig-for-an-account]}
      - {topic: user-certificates, tasks: [approve-a-signing-request, onboard-a-user]}
      - {topic: access-faults, tasks: [broken-kubeconfig, forbidden-application]}
      - {topic: pod-security, tasks: [enforce-baseline, meet-restricted]}
    checkpoint: [trim-excess-rights, events-no-pods-appear]

  - id: network-policies
    title: Network policies
    lessons:
      - {topic: ingress-policies, tasks: [deny-all-incoming, cache-for-the-api-only]}
      - {topic: policy-selectors, tasks: [choose-the-tightest-policy, these-pods-in-those-namespaces]}
      - {topic: egress-policies, tasks: [egress-to-a-range, egress-that-keeps-dns]}
      - {topic: policy-faults, tasks: [blocked-by-a-policy]}
    checkpoint: [choose-the-tightest-policy, egress-that-keeps-dns]

  - id: packages-and-extensions
    title: Helm, Kustomize and operators
    lessons:
      - {topic: helm, tasks: [helm-install-a-version, helm-upgrade-keeping-values]}
      - {topic: kustomize, tasks: [kustomize-generate-config, kustomize-an-overlay]}
      - {topic: crds, tasks: [read-custom-definitions, define-a-custom-resource]}
      - {topic: operators, tasks: [idle-operator, install-an-operator]}
    checkpoint: [helm-template-to-a-file, kustomize-mend-an-overlay]

  - id: traffic-from-outside
    title: Ingress and the Gateway API
    lessons:
      - {topic: ingress, tasks: [ingress-for-one-service, ingress-hosts-and-paths]}
      - {topic: ingress-tls, tasks: [ingress-add-tls, ingress-two-certificates]}
      - {topic: gateways, tasks: [gateway-first-route]}
      - {topic: route-rules, tasks: [route-canary-weights, route-by-header]}
      - {topic: reference-grants, tasks: [grant-a-backend, share-a-gateway]}
      - {topic: ingress-migration, tasks: [ingress-to-a-shared-gateway, ingress-to-gateway]}
      - {topic: routing-faults, tasks: [ingress-not-serving, route-not-serving]}
    checkpoint: [default-ingress-class, gateway-https-and-redirect]

  - id: maintenance
    title: Maintenance
    lessons:
      - {topic: disruption-budgets, tasks: [budget-create, budget-allows-nothing]}
      - {topic: node-maintenance, tasks: [swap-the-cordon, drain-past-a-budget]}
      - {topic: pending-pods, tasks: [pending-after-the-weekend, pending-for-no-taint]}
    checkpoint: [drain-for-maintenance, replicas-never-created]

  - id: inside-a-node
    title: Inside a node
    lessons:
      - {topic: static-pods, tasks: [pod-that-comes-back, static-pod-on-a-worker]}
      - {topic: crictl, tasks: [container-seen-from-node]}
      - {topic: host-setup, tasks: [kernel-for-a-node, pass-the-host-checks]}
      - {topic: cri, tasks: [runtime-shim-from-a-file, one-cgroup-driver]}
      - {topic: kubelet-faults, tasks: [finish-a-node-change, worker-not-ready]}
      - {topic: runtime-faults, tasks: [crictl-does-not-answer, node-starts-no-containers]}
      - {topic: node-pressure, tasks: [report-a-shortage, pods-keep-being-evicted]}
    checkpoint: [static-pod-on-a-worker, worker-lost-at-reboot]

  - id: cluster-network
    title: The cluster's own network
    lessons:
      - {topic: coredns, tasks: [forward-a-domain, extra-names-for-the-cluster]}
      - {topic: dns-faults, tasks: [one-workload-finds-no-names, no-name-resolves]}
      - {topic: proxy-faults, tasks: [cluster-ips-lead-nowhere]}
      - {topic: cni, tasks: [choose-a-network-plugin, flannel-for-this-cluster]}
      - {topic: cni-faults, tasks: [pods-cut-off-across-nodes]}
    checkpoint: [choose-a-network-plugin, no-name-resolves]

  - id: building-a-cluster
    title: Building a cluster
    lessons:
      - {topic: packages, tasks: [match-the-cluster-version, install-node-packages]}
      - {topic: kubeadm-init, tasks: [create-a-cluster, cluster-from-a-file]}
      - {topic: kubeadm-join, tasks: [replace-a-join-token, join-a-worker]}
      - {topic: certificates, tasks: [report-a-certificate, name-for-the-api-server]}
      - {topic: upgrades, tasks: [upgrade-a-worker, upgrade-the-control-plane]}
      - {topic: component-settings, tasks: [harden-the-control-plane, lasting-kubelet-setting]}
    checkpoint: [retire-a-worker, upgrade-a-worker]

  - id: failing-control-plane
    title: When the control plane fails
    lessons:
      - {topic: scheduler-faults, tasks: [pending-without-events, pod-never-placed]}
      - {topic: controller-faults, tasks: [scaling-has-no-effect, nothing-gets-finished]}
      - {topic: apiserver-faults, tasks: [kubectl-is-refused, control-plane-silent]}
      - {topic: etcd-faults, tasks: [evidence-without-kubectl, api-server-keeps-exiting]}
      - {topic: etcd-backup, tasks: [back-up-etcd, restore-etcd]}
    checkpoint: [back-up-etcd, cluster-after-a-move]

  - id: last-steps
    title: High availability, and the exam
    lessons:
      - {topic: control-plane-nodes, tasks: [move-the-scheduler-lead, add-a-control-plane-node]}
      - {topic: etcd-members, tasks: [report-etcd-members, replace-a-lost-member]}
      - {skill: exam-day, title: The day itself}
    checkpoint: [restore-redundancy, hand-over-maintenance]

# Full marks for a task of the placement drill skip its lessons.
placement:
  - {task: image-will-not-start, skips: [cluster-basics, kubectl, pods, logs, events, deployments, editing, image-faults]}
  - {task: rollout-new-image, skips: [cluster-basics, kubectl, pods, deployments, rollouts]}
  - {task: secret-read-value, skips: [jsonpath, configmaps, secrets]}
  - {task: expose-inside-the-cluster, skips: [pod-networking, services]}
  - {task: taint-and-tolerate, skips: [yaml, vim, generators, taints]}
  - {task: role-for-a-reader, skips: [rbac, cluster-roles]}
  - {task: static-volume, skips: [yaml, vim, volumes, claims]}
