import type { ReleaseNotes } from './notes.ts';

export const V1_37 = {
  version: 'v1.37.3',
  companions: { etcd: '3.7.0-0', coredns: 'v1.14.6', pause: '3.10.2', kustomize: 'v5.8.1', containerd: '2.2.1' },
  differences: {
    explainMaxDepth: ['kubectl', 138809, '`explain --recursive` takes `--max-depth`.'],
    describeStatefulSetPolicies: ['kubectl', 137547, '`describe statefulset` shows the Service and the two policies.'],
    describeProbeThresholds: [
      'kubectl',
      'kubectl 5c1c16b00',
      '`describe` says `successThreshold=1` in place of `#success=1`.',
    ],
    runWithoutGenerators: [
      'kubectl',
      138291,
      '`run` words its errors anew, and prints one `---` between two documents.',
    ],
    runListsPolicies: [
      'kubectl',
      138188,
      '`run` lists the valid values after a wrong `--restart` or `--image-pull-policy`.',
    ],
    runFilenameDeprecated: ['kubectl', 138671, '`run -f` is deprecated.'],
    execRefusesExtraWords: ['kubectl', 138214, '`exec POD WORD -- COMMAND` is refused.'],
    labelColumnsNeedTable: ['kubectl', 138094, '`get -L` with `custom-columns` is refused.'],
    unknownTypeNamesGroup: ['kubectl', 140759, 'The error for an unknown type names the group.'],
    topPodFieldSelector: ['kubectl', 139107, "`top pod --field-selector` takes the Pods' own fields."],
    privateClusterDump: ['kubectl', 140189, 'Only their owner can read the files of `cluster-info dump`.'],
    proxyUrlFlag: ['kubectl', 139862, '`--proxy-url` exists, and is not simulated.'],
    storageClassTableOneDefault: [
      'kube-apiserver',
      135964,
      '`get storageclass` marks only the default that is in effect.',
    ],
    definitionTableColumns: [
      'kube-apiserver',
      131599,
      '`get crd` has SCOPE and VERSIONS, and with `-o wide` GROUP and more.',
    ],
    statefulSetMaxUnavailable: ['kube-apiserver', 139466, "A StatefulSet's rolling update has `maxUnavailable`."],
    autoscalerToZero: ['kube-apiserver', 139648, 'An HPA with an Object or External metric may have `minReplicas: 0`.'],
    autoscalerGeneration: ['kube-apiserver', 138228, 'An HPA has a `generation`.'],
    alphaVolumeAndProbeFields: [
      'kube-apiserver',
      140244,
      'New alpha fields, such as `emptyDir.mode`, are dropped, not refused.',
    ],
    clusterTrustBundles: ['kube-apiserver', 139437, 'ClusterTrustBundle is served.'],
    podCertificateRequests: ['kube-apiserver', 139579, 'PodCertificateRequest is served.'],
    storageVersionMigrations: ['kube-apiserver', 138560, 'StorageVersionMigration is served.'],
    claimUnusedCondition: ['kube-controller-manager', 139620, 'A bound claim has the condition `Unused`.'],
    preemptionNamesNode: [
      'kube-scheduler',
      140180,
      '`FailedScheduling` says where preemption has found room, and nothing of claims.',
    ],
    noConcurrentServiceSyncs: ['kube-controller-manager', 138002, '`--concurrent-service-syncs` is gone.'],
    kubeadmWithoutV1beta3: ['kubeadm', 136016, 'A configuration of `kubeadm.k8s.io/v1beta3` is refused.'],
    kubeadmSetsProxyMode: ['kubeadm', 139777, "kube-proxy's configuration says `mode: iptables`."],
    kubeletClientHasOwnRole: [
      'kubeadm',
      138957,
      'The API server reaches kubelets through the role `system:kubelet-api-admin`.',
    ],
  },
} as const satisfies ReleaseNotes;
