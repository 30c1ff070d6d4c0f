// The three ways to debug: beside a Pod's containers, in a copy of the Pod, and on a node.
import { clone } from '../../../../../base/json.ts';
import type { Container, Pod, PodSpec } from '../../../../../kube/api/generated/types.ts';
import { KubectlError } from '../../../errors.ts';
import type { Session } from '../../../session.ts';
import type { DebugFlags } from './flags.ts';
import type { Profile } from './profiles.ts';

export interface DebugRequest {
  session: Session;
  flags: DebugFlags;
  profile: Profile;
  /** The fields that the command line gives to the debugging container. */
  fields: Omit<Container, 'name'>;
}

export interface Debuggee {
  pod: Pod;
  /** Undefined where only images were changed. */
  container: string | undefined;
}

function containerName({ session, flags }: DebugRequest): string {
  if (flags.container) return flags.container;
  const name = `debugger-${session.context.random.nameSuffix()}`;
  if (!flags.quiet) session.io.err(`Defaulting debug container name to ${name}.\n`);
  return name;
}

export function debugBeside(request: DebugRequest, pod: Pod): Debuggee {
  const { session, flags, profile, fields } = request;
  const { namespace, name } = pod.metadata;
  const container = {
    name: containerName(request),
    securityContext: profile.inPod,
    ...fields,
    targetContainerName: flags.target || undefined,
  };
  const body = clone({ spec: { ephemeralContainers: [...(pod.spec.ephemeralContainers ?? []), container] } });
  const target = { resource: 'pods', namespace, name, subresource: 'ephemeralcontainers' };
  return {
    pod: session.client.send<Pod>({ verb: 'patch', ...target, patchType: 'strategic', body }),
    container: container.name,
  };
}

function specToCopy(original: PodSpec, flags: DebugFlags): PodSpec {
  const { ephemeralContainers: _, ...spec } = clone(original);
  if (!flags.sameNode) delete spec.nodeName;
  if (!flags.keepInitContainers) delete spec.initContainers;
  if (flags.shareProcesses && flags.profile !== 'legacy') spec.shareProcessNamespace = true;
  for (const container of flags.profile === 'legacy' ? [] : spec.containers) {
    if (!flags.keepLiveness) delete container.livenessProbe;
    if (!flags.keepReadiness) delete container.readinessProbe;
    if (!flags.keepStartup) delete container.startupProbe;
  }
  for (const [name, image] of flags.setImage.map((pair) => pair.split('='))) {
    const matching = spec.containers.filter((container) => name === '*' || container.name === name);
    for (const container of matching) container.image = image;
  }
  return spec;
}

function putDebugger(request: DebugRequest, spec: PodSpec): string {
  const { fields, profile } = request;
  const name = containerName(request);
  const existing = spec.containers.find((container) => container.name === name);
  if (!existing && !fields.image) throw new KubectlError('you must specify image when creating new container');
  const container = existing ?? { name };
  if (!existing) spec.containers.push(container);
  if (fields.command) delete container.args;
  Object.assign(container, profile.inPod && { securityContext: profile.inPod }, fields);
  return name;
}

export function debugCopy(request: DebugRequest, { metadata, spec: original }: Pod): Debuggee {
  const { session, flags } = request;
  const spec = specToCopy(original, flags);
  const container = flags.container || flags.image ? putDebugger(request, spec) : undefined;
  const labels = flags.keepLabels ? metadata.labels : undefined;
  const annotations = flags.keepAnnotations ? metadata.annotations : undefined;
  const pod = session.client.create('pods', {
    metadata: { name: flags.copyTo, namespace: metadata.namespace, labels, annotations },
    spec,
  });
  if (flags.replace) session.client.delete('pods', metadata, { gracePeriodSeconds: 0 });
  return { pod, container };
}

export function debugNode({ session, flags, profile, fields }: DebugRequest, nodeName: string): Debuggee {
  const name = `node-debugger-${nodeName}-${session.context.random.nameSuffix()}`;
  const container: Container = { name: flags.container || 'debugger', securityContext: profile.onNode, ...fields };
  const spec: PodSpec = {
    nodeName,
    restartPolicy: 'Never',
    tolerations: [{ operator: 'Exists' }],
    containers: [container],
  };
  if (profile.sharesHost) Object.assign(spec, { hostIPC: true, hostNetwork: true, hostPID: true });
  if (profile.mountsHost) {
    spec.volumes = [{ name: 'host-root', hostPath: { path: '/' } }];
    container.volumeMounts = [{ name: 'host-root', mountPath: '/host' }];
  }
  if (!flags.quiet)
    session.io.out(`Creating debugging pod ${name} with container ${container.name} on node ${nodeName}.\n`);
  const metadata = { name, namespace: session.namespace, labels: { 'app.kubernetes.io/managed-by': 'kubectl-debug' } };
  return { pod: session.client.create('pods', { metadata, spec }), container: container.name };
}
