import { apply, autoscaler, DEPLOY, type Examples, pod, RUN, service, UPGRADE_WITH_OLD_FLAG } from './example.ts';

const restartsOn42 = {
  command: ['sh', '-c', 'test -e /work/ran && exit 1; touch /work/ran; exit 42'],
  volumeMounts: [{ name: 'work', mountPath: '/work' }],
  restartPolicy: 'Never',
  restartPolicyRules: [{ action: 'Restart', exitCodes: { operator: 'In', values: [42] } }],
};
const work = { volumes: [{ name: 'work', emptyDir: {} }] };
const writer = {
  name: 'writer',
  image: 'busybox:1.36',
  volumeMounts: restartsOn42.volumeMounts,
  command: ['sh', '-c', `echo "MODE='very fast'" > /work/app.env`],
};
const fromFile = {
  env: [{ name: 'MODE', valueFrom: { fileKeyRef: { volumeName: 'work', path: 'app.env', key: 'MODE' } } }],
};

const slowToStop = {
  spec: {
    replicas: 1,
    template: { spec: { containers: [{ name: 'nginx', lifecycle: { preStop: { sleep: { seconds: 20 } } } }] } },
  },
};

export const examples: Examples = {
  kyamlOutput: ['kubectl get configmap kube-root-ca.crt -o kyaml', '---\n{\n  apiVersion: "v1",\n'],
  setContextShortNamespace: [
    'kubectl config set-context --current -n shop; kubectl config view --minify',
    'namespace: shop',
  ],
  asUserExtra: ['kubectl auth whoami --as=ann --as-user-extra=team=red', /Extra: team +\[red\]/],
  kubercFromEnvironment: [
    'KUBERC=absent kubectl get nodes',
    'kuberc error kuberc: open absent: no such file or directory',
  ],
  describeAccountWithoutSecrets: ['kubectl describe serviceaccount default', /Image pull secrets: +<none>\nEvents:/],
  describeEventsNameContainer: [`${RUN}; kubectl describe pod web`, /Started .* kubelet +spec.containers\{web\}: /],
  scalePlainNotFound: [
    'kubectl scale deployment web --replicas=2',
    /^Error from server \(NotFound\): deployments.apps "web" not found\n$/,
  ],
  autoscalePrintsNamespace: [
    `${DEPLOY} -n default --dry-run=client -o yaml | kubectl autoscale -n default -f - --max=2 --dry-run=client -o yaml`,
    '  namespace: default\n',
  ],
  accountTableWithoutSecrets: ['kubectl get serviceaccounts', /^NAME +AGE\n/],
  autoscalerTolerance: [apply(autoscaler({ behavior: { scaleUp: { tolerance: 0.05 } } }), '-o yaml'), 'tolerance: 50m'],
  containerRestartRules: [`${apply(pod(restartsOn42, work))} sleep 60; kubectl get pod app`, /app +0\/1 +Error +1 /],
  hostnameOverride: [
    `${apply(pod({}, { hostnameOverride: 'db.example' }))} kubectl exec app -- hostname`,
    'db.example\n',
  ],
  imageVolumes: [
    apply(
      pod({}, { volumes: [{ name: 'data', image: { reference: 'nginx' } }] }),
      '--dry-run=server -o jsonpath={.spec.volumes[0].image}',
    ),
    '{"pullPolicy":"Always","reference":"nginx"}',
  ],
  environmentFiles: [
    `${apply(pod(fromFile, { ...work, initContainers: [writer] }))} kubectl exec app -- env`,
    'MODE=very fast\n',
  ],
  podTopologyLabels: [
    `kubectl label node worker-1 topology.kubernetes.io/zone=east
    ${apply(pod({}, { nodeSelector: { 'topology.kubernetes.io/zone': 'east' } }))} kubectl get pod app --show-labels`,
    'topology.kubernetes.io/zone=east',
  ],
  preferCloseDeprecated: [
    apply(service({ trafficDistribution: 'PreferClose' })),
    'Warning: spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone"',
  ],
  terminatingReplicas: [
    `${DEPLOY} --replicas=0; kubectl patch deployment web -p '${JSON.stringify(slowToStop)}'; kubectl delete pods --all --wait=false
    kubectl get deployment web -o jsonpath='terminating: {.status.terminatingReplicas}'`,
    'terminating: 1',
  ],
  noPodInfraFlag: [
    `ssh root@worker-2 'echo KUBELET_EXTRA_ARGS=--pod-infra-container-image=pause > /etc/default/kubelet; systemctl restart kubelet
    journalctl -u kubelet -n 5; echo > /etc/default/kubelet; systemctl restart kubelet'`,
    'failed to parse kubelet flag: unknown flag: --pod-infra-container-image',
  ],
  containerEventsWithoutName: [`${RUN}; kubectl events`, /Container created\n.*Container started\n/],
  kubeadmOmitsPodInfraFlag: [
    `cat /var/lib/kubelet/kubeadm-flags.env; ${UPGRADE_WITH_OLD_FLAG}`,
    /^(KUBELET_KUBEADM_ARGS=""\n){2}$/,
  ],
};
