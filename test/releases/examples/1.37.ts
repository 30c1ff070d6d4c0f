import { apply, autoscaler, type Examples, pod, RUN } from './example.ts';

const labels = { app: 'db' };
const statefulSet = (spec: object) => ({
  apiVersion: 'apps/v1',
  kind: 'StatefulSet',
  metadata: { name: 'db' },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: 'db', image: 'nginx:1.27' }] } },
    ...spec,
  },
});
const defaultClass = (name: string) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name, annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
  provisioner: 'example.com/disk',
});
const storage = { storageClassName: '', accessModes: ['ReadWriteOnce'] };
const volume = {
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name: 'data' },
  spec: { ...storage, capacity: { storage: '1Gi' }, hostPath: { path: '/data' } },
};
const claim = {
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data' },
  spec: { ...storage, resources: { requests: { storage: '1Gi' } } },
};
const SHOW_USE = `kubectl get pvc data -o jsonpath='{.status.conditions[?(@.type=="Unused")].reason}{"\\n"}'\n`;
const queue = { type: 'External', external: { metric: { name: 'queue' }, target: { type: 'Value', value: 5 } } };
const large = (name: string, more: object) => ({
  ...pod(
    { resources: { requests: { cpu: '1200m' } } },
    { nodeSelector: { 'kubernetes.io/hostname': 'worker-2' }, ...more },
  ),
  metadata: { name },
});

export const examples: Examples = {
  explainMaxDepth: [
    'kubectl explain deployment.spec.strategy -R --max-depth=1',
    /FIELDS:\n {2}rollingUpdate\t<\w+>\n {2}type\t/,
  ],
  describeStatefulSetPolicies: [
    `${apply(statefulSet({ replicas: 0, serviceName: 'db' }))} kubectl describe statefulset db`,
    /Service Name: +db\nPod Management Policy: +OrderedReady\nReplicas:(.*\n)+Persistent Volume Claim Retention Policy:\n {2}WhenDeleted: +Retain\n {2}WhenScaled: +Retain\nPods Status/,
  ],
  describeProbeThresholds: [
    'kubectl describe pod -n kube-system etcd-controlplane',
    /period=\d+s successThreshold=1 failureThreshold=\d+\n/,
  ],
  runWithoutGenerators: [
    `${RUN} --rm; ${RUN} --port=80 --expose --dry-run=client -o yaml | grep -c -e ---`,
    /^error: --rm should only be used for attached containers\n1\n$/,
  ],
  runListsPolicies: [
    `${RUN} --restart=never`,
    'error: invalid restart policy: never, valid values are: Always, OnFailure, Never\n',
  ],
  runFilenameDeprecated: [
    `${RUN} -f pod.yaml --dry-run=client`,
    'Flag --filename has been deprecated, it is ignored by kubectl run and will be removed in a future release',
  ],
  execRefusesExtraWords: ['kubectl exec web sh -- ls', 'error: exec [POD] [COMMAND] is not supported anymore.'],
  labelColumnsNeedTable: [
    'kubectl get nodes -L a -o custom-columns=N:.metadata.name',
    'error: --label-columns option cannot be used with custom-columns=N:.metadata.name printer',
  ],
  unknownTypeNamesGroup: ['kubectl get pdb.hpa', `error: the server doesn't have a resource type "pdb" in group "hpa"`],
  topPodFieldSelector: [
    'sleep 60; kubectl top pod -n kube-system --field-selector spec.nodeName=controlplane',
    'etcd-controlplane',
  ],
  privateClusterDump: [
    'kubectl cluster-info dump --namespaces=default --output-directory=dump; ls -l dump/nodes.json',
    '-rw------- ',
  ],
  proxyUrlFlag: ['kubectl options', '--proxy-url'],
  storageClassTableOneDefault: [
    `${apply(defaultClass('first'))} sleep 2; ${apply(defaultClass('second'))} kubectl get storageclass`,
    /\nfirst +example.*\nsecond \(default\) /,
  ],
  definitionTableColumns: [
    'kubectl get crd gateways.gateway.networking.k8s.io -o wide',
    /^NAME +SCOPE +VERSIONS +CREATED AT +GROUP +KIND +SHORTNAMES +ESTABLISHED\n\S+ +Namespaced +v1\(storage\),v1beta1 +\S+Z +gateway.networking.k8s.io +Gateway +gtw +true\n/,
  ],
  statefulSetMaxUnavailable: [
    `${apply(statefulSet({ replicas: 3, podManagementPolicy: 'Parallel', updateStrategy: { rollingUpdate: { maxUnavailable: 2 } } }))}
    kubectl set image statefulset db db=nginx:missing; kubectl get pods`,
    /db-0 +1\/1 .*\ndb-1 +0\/1 .*\ndb-2 +0\/1 /,
  ],
  autoscalerToZero: [apply(autoscaler({ minReplicas: 0, metrics: [queue] }), '--dry-run=server'), 'web created'],
  autoscalerGeneration: [
    `${apply(autoscaler({}))} sleep 15; kubectl get hpa web -o yaml`,
    /generation: 1\n(.*\n)* {2}observedGeneration: 1\n/,
  ],
  alphaVolumeAndProbeFields: [
    apply(
      pod({}, { volumes: [{ name: 'work', emptyDir: { mode: 448 } }] }),
      '--dry-run=server -o jsonpath={.spec.volumes[0]}',
    ),
    /^\{"emptyDir":\{\},"name":"work"\}/,
  ],
  clusterTrustBundles: [
    'kubectl api-resources',
    /clustertrustbundles +certificates.k8s.io\/v1 +false +ClusterTrustBundle/,
  ],
  podCertificateRequests: [
    'kubectl api-resources',
    /podcertificaterequests +certificates.k8s.io\/v1 +true +PodCertificateRequest/,
  ],
  storageVersionMigrations: ['kubectl api-versions', 'storagemigration.k8s.io/v1\n'],
  claimUnusedCondition: [
    apply(volume) +
      apply(claim) +
      SHOW_USE +
      apply(pod({}, { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] })) +
      SHOW_USE,
    /NoPodsUsingPVC\n.*\nPodUsingPVC\n/,
  ],
  preemptionNamesNode: [
    `kubectl create priorityclass urgent --value=1000\n${apply(large('low', {})) + apply(large('high', { priorityClassName: 'urgent' }))} kubectl events; kubectl delete pods --all --now`,
    '. preemption: found a potential placement for pod on node worker-2, preempting 1 victims',
  ],
  noConcurrentServiceSyncs: [
    'kubectl run manager --image=registry.k8s.io/kube-controller-manager:$(kubeadm version -o short) -- --concurrent-service-syncs=2; kubectl logs manager',
    'unknown flag: --concurrent-service-syncs',
  ],
  kubeadmWithoutV1beta3: [
    "printf 'apiVersion: kubeadm.k8s.io/v1beta3\\nkind: ClusterConfiguration\\n' > old.yaml; kubeadm config validate --config old.yaml",
    'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta3" (kind: "ClusterConfiguration"). Please use kubeadm v1.36 instead',
  ],
  kubeadmSetsProxyMode: ['kubectl get configmap -n kube-system kube-proxy -o yaml', '    mode: iptables\n'],
  kubeletClientHasOwnRole: [
    'kubectl auth can-i -A get nodes --subresource=proxy --as=kube-apiserver-kubelet-client',
    'yes',
  ],
};
