import { apply, DEPLOY, type Examples, pod, RUN, service, UPGRADE_WITH_OLD_FLAG } from './example.ts';

const settings = (mode: string) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'app' }, data: { mode } });
const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'app' }, data: { key: 'b3Blbg==' } };
const ingressClass = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'IngressClass',
  metadata: { name: 'edge', annotations: { 'ingressclass.kubernetes.io/is-default-class': 'true' } },
  spec: { controller: 'example.com/edge' },
};
const policy = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  metadata: { name: 'office' },
  spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: '192.168.0.5/24' } }] }] },
};
const gateway = { apiVersion: 'gateway.networking.k8s.io/v1', metadata: { name: 'web' } };
const route = {
  ...gateway,
  kind: 'HTTPRoute',
  spec: { rules: [{ filters: [{ type: 'RequestRedirect', requestRedirect: { statusCode: 308 } }] }] },
};
const grant = {
  ...gateway,
  kind: 'ReferenceGrant',
  spec: { from: [{ group: '', kind: 'Pod', namespace: 'shop' }], to: [{ group: '', kind: 'Service' }] },
};
const priorityLevel = {
  apiVersion: 'flowcontrol.apiserver.k8s.io/v1',
  kind: 'FlowSchema',
  metadata: { name: 'mine' },
  spec: {
    priorityLevelConfiguration: { name: 'low' },
    rules: [{ subjects: [], nonResourceRules: [{ verbs: ['get'], nonResourceURLs: ['/'] }] }],
  },
};
const work = [{ name: 'work', mountPath: '/work' }];
const counter = {
  name: 'counter',
  image: 'busybox:1.36',
  command: ['sh', '-c', 'echo run >> /work/runs'],
  volumeMounts: work,
};
const restartsAllOnce = {
  command: ['sh', '-c', 'test $(wc -l < /work/runs) = 2 || exit 88; echo ran twice; sleep 1d'],
  volumeMounts: work,
  restartPolicy: 'Never',
  restartPolicyRules: [{ action: 'RestartAllContainers', exitCodes: { operator: 'In', values: [88] } }],
};
const slowStart = {
  initContainers: [
    { name: 'wait', image: 'busybox:1.36', command: ['sleep', '3'], resources: { requests: { cpu: '10m' } } },
  ],
};
const resize = (field: string, name: string, cpu: string) =>
  `kubectl patch pod app --subresource=resize -p '${JSON.stringify({ spec: { [field]: [{ name, resources: { requests: { cpu } } }] } })}'`;

export const examples: Examples = {
  describeEventsOnlyForOne: [
    `${DEPLOY} --replicas=2 > /dev/null
    for words in '-l app=web' web- '-l app=web --show-events' "$(kubectl get pods -o name | cut -d/ -f2 | head -1)"; do
      kubectl describe pod $words | grep -c ^Events:
    done`,
    /^0\n0\n2\n1\n$/,
  ],
  describeAppProtocol: [
    `${apply(service({ ports: [{ port: 80, appProtocol: 'http' }] }))} kubectl describe service web`,
    /TargetPort: +80\/TCP\nAppProtocol: +http\n/,
  ],
  describeTimeZone: [
    "kubectl create cronjob tick --image=busybox --schedule='0 0 1 1 *'; kubectl describe cronjob tick",
    /Suspend: +False\nTime Zone: +<unset>\n/,
  ],
  describeWithoutProxyVersion: ['kubectl describe node worker-1', /Kubelet Version: .*\nPodCIDR:/],
  describeJoinsAcronyms: [`${apply(priorityLevel)} kubectl describe flowschema mine`, 'Non Resource URLs:'],
  explainShortRecursive: ['kubectl explain -R deployment.spec.strategy', '    maxSurge\t<IntOrString>'],
  waitForSeveral: [
    `${RUN}; kubectl wait pod/web --for=condition=Ready=false --for=create --timeout=1s`,
    'timed out waiting for the condition on pods/web',
  ],
  debugGeneralProfile: [`${RUN}; kubectl debug web --image=busybox:1.36; kubectl get pod web -o yaml`, '- SYS_PTRACE'],
  undoWarnsAfterApply: [
    `${DEPLOY} --save-config; kubectl rollout restart deployment web; kubectl rollout undo deployment web`,
    "Warning: resource deployments/web was previously managed with 'kubectl apply'. Rolling back will not update the kubectl.kubernetes.io/last-applied-configuration annotation",
  ],
  applyDryRunMerges: [
    apply(settings('old')) +
      apply(settings('old'), '--dry-run=client') +
      apply(settings('new'), '--dry-run=client -o jsonpath={.data.mode}'),
    /configmap\/app unchanged \(dry run\)\nnew$/,
  ],
  scalePrintsNewCount: [
    `${DEPLOY} --replicas=0; kubectl scale deployment web --replicas=3 --dry-run=client -o yaml`,
    '  replicas: 3\n',
  ],
  labelSaysModified: [
    'kubectl label serviceaccount default a=1; kubectl label serviceaccount default a- b=2',
    'serviceaccount/default modified',
  ],
  diffShowSecrets: [`echo '${JSON.stringify(secret)}' | kubectl diff --show-secrets -f -`, '+  key: b3Blbg=='],
  logsFollowWaits: [
    `${apply(pod({ command: ['echo', 'done'] }, { ...slowStart, restartPolicy: 'Never' }))} kubectl logs -f app -c app`,
    /\ncontainer "app" in pod "app" is waiting to start: PodInitializing\ndone\n$/,
  ],
  wrongContainerListsNames: [
    `${RUN}; kubectl logs web -c db; kubectl exec web -c db -- ls`,
    /(error: container db is not valid for pod web out of: web\n){2}/,
  ],
  resumeHintHasNamespace: [
    'kubectl run box --image=busybox:1.36 -it --restart=Never -- sh',
    "Session ended, resume using 'kubectl attach box -c box -n resumehinthasnamespace -i -t' command\n",
  ],
  detachKeys: ['kubectl attach web --detach-keys=ctrl-a', 'not simulated: kubectl attach --detach-keys'],
  drainSaysCannotDeleteOnce: [
    `${apply(pod({}, { nodeName: 'worker-1' }))} kubectl drain worker-1 --ignore-daemonsets --dry-run=client`,
    /\ncannot delete Pods that declare no controller \(use --force to override\): /,
  ],
  moreSuggestions: [
    'kubectl inspect; kubectl list',
    /Did you mean this\?\n\tdescribe\n(.*\n)*Did you mean this\?\n\tget\n\n?$/,
  ],
  kubercCommand: [
    'kubectl kuberc set --section aliases --name gn --command get --prependarg nodes --option output=name; kubectl gn worker-1; rm -f ~/.kube/kuberc',
    /Updated \/home\/student\/.kube\/kuberc\nnode\/worker-1\n/,
  ],
  nodeTableArchitecture: ['kubectl get nodes -o wide', /-generic \(amd64\) +containerd:/],
  ingressClassTableDefault: [`${apply(ingressClass)} kubectl get ingressclass`, 'edge (default) '],
  strictAddresses: [
    apply(policy),
    'ipBlock.cidr: Invalid value: "192.168.0.5/24": must not have bits set beyond the prefix length',
  ],
  relaxedServiceNames: ['kubectl create service clusterip 1st --tcp=80', 'service/1st created'],
  externalIpsDeprecated: [
    apply(service({ externalIPs: ['192.0.2.77'] })),
    'Warning: spec.externalIPs is deprecated and may no longer be implemented in some clusters',
  ],
  restartAllContainers: [
    `${apply(pod(restartsAllOnce, { initContainers: [counter], volumes: [{ name: 'work', emptyDir: {} }] }))} sleep 30; kubectl logs app -c app`,
    'ran twice',
  ],
  resizeMustFitNode: [
    apply(pod({ resources: { requests: { cpu: '10m' } } })) + resize('containers', 'app', '64'),
    `pods "app" is forbidden: node didn't have enough allocatable resources: cpu, requested: 64000, allocatable: 2000`,
  ],
  initContainerResize: [apply(pod({}, slowStart)) + resize('initContainers', 'wait', '20m'), 'pod/app patched'],
  alphaSchedulingGroup: [
    apply(pod({}, { schedulingGroup: { podGroupName: 'a' } }), '--dry-run=server'),
    /^pod\/app created/,
  ],
  mutatingAdmissionPolicies: [
    'kubectl api-resources -o name',
    'mutatingadmissionpolicies.admissionregistration.k8s.io\nmutatingadmissionpolicybindings.',
  ],
  kubeadmLeavesPodInfraFlag: [UPGRADE_WITH_OLD_FLAG, '--pod-infra-container-image=pause'],
  gatewayApi15: [apply(route) + apply(grant), /httproute.* created\nreferencegrant.* created\n/],
};
