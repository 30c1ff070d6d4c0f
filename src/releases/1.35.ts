import type { ReleaseNotes } from './notes.ts';

export const V1_35 = {
  version: 'v1.35.5',
  companions: { etcd: '3.6.6-0', coredns: 'v1.13.1', pause: '3.10.1', kustomize: 'v5.7.1', containerd: '2.1.5' },
  differences: {
    kyamlOutput: ['kubectl', 133327, '`-o kyaml` is on.'],
    setContextShortNamespace: ['kubectl', 134384, '`config set-context` takes `-n`.'],
    asUserExtra: ['kubectl', 134378, '`--as-user-extra` exists.'],
    kubercFromEnvironment: ['kubectl', 135003, '`KUBERC` may name the file of aliases and defaults.'],
    describeAccountWithoutSecrets: [
      'kubectl',
      117160,
      '`describe serviceaccount` has no mountable secrets and no tokens.',
    ],
    describeEventsNameContainer: [
      'kubectl',
      133627,
      'An event in `describe` starts with the container that it is about.',
    ],
    scalePlainNotFound: ['kubectl', 134017, '`scale` reports a missing object as other commands do.'],
    autoscalePrintsNamespace: ['kubectl', 134263, '`autoscale --dry-run=client` keeps the namespace of `-n`.'],
    accountTableWithoutSecrets: ['kube-apiserver', 117160, '`get serviceaccounts` has no SECRETS.'],
    autoscalerTolerance: ['kube-apiserver', 133128, "An HPA's `behavior` keeps `tolerance`."],
    containerRestartRules: [
      'kube-apiserver',
      134631,
      'A container may have its own `restartPolicy` and `restartPolicyRules`.',
    ],
    hostnameOverride: ['kube-apiserver', 134729, 'A Pod keeps `hostnameOverride`.'],
    imageVolumes: ['kube-apiserver', 135195, 'A Pod keeps `image` volumes.'],
    environmentFiles: [
      'kube-apiserver',
      134414,
      'A variable may come from a file in an `emptyDir`, with `fileKeyRef`.',
    ],
    podTopologyLabels: ['kube-apiserver', 135158, "A scheduled Pod gets its node's zone and region labels."],
    preferCloseDeprecated: ['kube-apiserver', 134457, '`trafficDistribution: PreferClose` brings a warning.'],
    terminatingReplicas: [
      'kube-controller-manager',
      133087,
      'Deployments and ReplicaSets report `terminatingReplicas`.',
    ],
    noPodInfraFlag: ['kubelet', 133779, '`--pod-infra-container-image` is gone, and stops the kubelet from starting.'],
    containerEventsWithoutName: ['kubelet', 134043, 'The events say `Container created` and `Container started`.'],
    kubeadmOmitsPodInfraFlag: [
      'kubeadm',
      133778,
      '`kubeadm-flags.env` is empty, and an upgrade removes that flag from it.',
    ],
  },
} as const satisfies ReleaseNotes;
