import { setKey } from '../../../../base/json.ts';
import { formatQuantity, parseQuantity } from '../../../../base/quantity.ts';
import type {
  Container,
  DownwardAPIVolumeFile,
  HTTPGetAction,
  Pod,
  PodSpec,
  Probe,
  Volume,
} from '../../../api/generated/types.ts';
import { podRequests } from '../../../api/pod-resources.ts';
import { allContainers, everyContainer } from '../../../api/pods.ts';

const FILE_MODE = 0o644;
const NANOS_PER_MILLI = 1_000_000n;

function pullPolicyOf(image = ''): string {
  const [, tag, digest] = /^[a-zA-Z0-9][\w.:/-]*?(?::([\w][\w.-]*))?(@.+)?$/.exec(image) ?? [];
  const path = image.replace(/^[^/]*[.:][^/]*\//, '').replace(/[:@].*/, '');
  const isValid = /^[a-z0-9]([a-z0-9._/-]*[a-z0-9])?$/.test(path) && !image.endsWith(':');
  return isValid && (tag === 'latest' || (!tag && !digest)) ? 'Always' : 'IfNotPresent';
}

/** Resources are counted in thousandths at the finest. */
function roundUp(resources: Record<string, string> | undefined): void {
  for (const [name, text] of Object.entries(resources ?? {})) {
    const quantity = /[nu]$/.test(text) ? parseQuantity(text) : undefined;
    if (!resources || !quantity || quantity.nanos < 0n) continue;
    const nanos = ((quantity.nanos + NANOS_PER_MILLI - 1n) / NANOS_PER_MILLI) * NANOS_PER_MILLI;
    setKey(resources, name, formatQuantity({ ...quantity, nanos }));
  }
}

function defaultHttpGet(action: HTTPGetAction | undefined): void {
  if (!action) return;
  action.path ??= '/';
  action.scheme ??= 'HTTP';
}

function defaultProbe(probe: Probe | undefined): void {
  if (!probe) return;
  probe.timeoutSeconds ??= 1;
  probe.periodSeconds ??= 10;
  probe.successThreshold ??= 1;
  probe.failureThreshold ??= 3;
  defaultHttpGet(probe.httpGet);
  if (probe.grpc) probe.grpc.service ??= '';
}

function defaultFieldReference(source: Pick<DownwardAPIVolumeFile, 'fieldRef'> | undefined): void {
  if (source?.fieldRef) source.fieldRef.apiVersion ??= 'v1';
}

function defaultContainer(container: Container): void {
  container.imagePullPolicy ??= pullPolicyOf(container.image);
  container.terminationMessagePath ??= '/dev/termination-log';
  container.terminationMessagePolicy ??= 'File';
  for (const port of container.ports ?? []) port.protocol ??= 'TCP';
  for (const { valueFrom } of container.env ?? []) {
    defaultFieldReference(valueFrom);
    if (valueFrom?.fileKeyRef) valueFrom.fileKeyRef.optional ??= false;
  }
  for (const probe of [container.livenessProbe, container.readinessProbe, container.startupProbe]) defaultProbe(probe);
  defaultHttpGet(container.lifecycle?.postStart?.httpGet);
  defaultHttpGet(container.lifecycle?.preStop?.httpGet);
  roundUp(container.resources?.limits);
  roundUp(container.resources?.requests);
}

function defaultVolume(volume: Volume): void {
  if (Object.keys(volume).length === 1) volume.emptyDir = {};
  for (const source of [volume.configMap, volume.secret, volume.downwardAPI, volume.projected]) {
    if (source) source.defaultMode ??= FILE_MODE;
  }
  if (volume.image) volume.image.pullPolicy ??= pullPolicyOf(volume.image.reference);
  if (volume.hostPath) volume.hostPath.type ??= '';
  if (volume.ephemeral?.volumeClaimTemplate) volume.ephemeral.volumeClaimTemplate.spec.volumeMode ??= 'Filesystem';
  volume.downwardAPI?.items?.forEach(defaultFieldReference);
  for (const { downwardAPI, serviceAccountToken } of volume.projected?.sources ?? []) {
    downwardAPI?.items?.forEach(defaultFieldReference);
    if (serviceAccountToken) serviceAccountToken.expirationSeconds ??= 3600;
  }
}

/** The defaults that Pods and Pod templates share. */
export function defaultPodSpec(spec: PodSpec): void {
  spec.containers ??= [];
  spec.dnsPolicy ??= 'ClusterFirst';
  spec.restartPolicy ??= 'Always';
  spec.schedulerName ??= 'default-scheduler';
  spec.securityContext ??= {};
  spec.terminationGracePeriodSeconds ??= 30;
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account) Object.assign(spec, { serviceAccountName: account, serviceAccount: account });
  for (const container of everyContainer(spec)) defaultContainer(container);
  spec.volumes?.forEach(defaultVolume);
}

export function defaultPod({ spec }: Pod): void {
  defaultPodSpec(spec);
  spec.enableServiceLinks ??= true;
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0) spec.terminationGracePeriodSeconds = 1;
  for (const { resources, ports = [] } of allContainers(spec)) {
    if (resources?.limits) resources.requests = { ...resources.limits, ...resources.requests };
    if (spec.hostNetwork) for (const port of ports) port.hostPort ??= port.containerPort;
  }
  if (!spec.resources?.limits) return;
  const needed = [...podRequests({ containers: spec.containers, initContainers: spec.initContainers })].filter(
    ([name]) => name === 'cpu' || name === 'memory',
  );
  spec.resources.requests = { ...spec.resources.limits, ...Object.fromEntries(needed), ...spec.resources.requests };
}
