// Containers and Pod sandboxes as the runtime describes them.
import { timestampOf } from '../../../base/clock.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { allContainers, isPodFinished } from '../../../kube/api/pods.ts';
import { localUidOf } from '../../../kube/kubelet/node/manifests.ts';
import { imageIdOf } from './images.ts';
import { idOf, isRunning, type Sandbox, type Session, sandboxIdOf } from './session.ts';

const nanoseconds = (time: number): string => `${Math.floor(time)}000000`;

export const stateOf = (container: RuntimeContainer): string => (isRunning(container) ? 'Running' : 'Exited');
export const sandboxStateOf = ({ pod }: Sandbox): string => (isPodFinished(pod) ? 'NotReady' : 'Ready');

function podLabels(pod: Pod): Record<string, string | undefined> {
  return {
    'io.kubernetes.pod.name': pod.metadata.name,
    'io.kubernetes.pod.namespace': pod.metadata.namespace,
    'io.kubernetes.pod.uid': localUidOf(pod),
  };
}

export function containerLabels({ name, pod }: RuntimeContainer): Record<string, string | undefined> {
  return { 'io.kubernetes.container.name': name, ...podLabels(pod) };
}

/** A sandbox has its Pod's own labels too, which a container does not. */
export function sandboxLabels({ pod }: Sandbox): Record<string, string | undefined> {
  return { ...pod.metadata.labels, ...podLabels(pod) };
}

export function containerSummary(container: RuntimeContainer): object {
  const { name, attempt, image, pod, startedAt } = container;
  return {
    id: idOf(container),
    podSandboxId: sandboxIdOf(pod),
    metadata: { name, attempt },
    image: { image: imageIdOf(image), userSpecifiedImage: image },
    imageRef: imageIdOf(image),
    state: `CONTAINER_${stateOf(container).toUpperCase()}`,
    createdAt: nanoseconds(startedAt),
    labels: containerLabels(container),
  };
}

export function containerDetails({ host }: Session, container: RuntimeContainer): object {
  const { name, attempt, image, pod, exitCode, startedAt } = container;
  const spec = allContainers(pod.spec).find((each) => each.name === name);
  const status = {
    id: idOf(container),
    metadata: { attempt, name },
    state: `CONTAINER_${stateOf(container).toUpperCase()}`,
    createdAt: timestampOf(startedAt),
    startedAt: timestampOf(startedAt),
    exitCode: exitCode ?? 0,
    image: { image },
    labels: containerLabels(container),
    logPath: `/var/log/pods/${pod.metadata.namespace}_${pod.metadata.name}_${localUidOf(pod)}/${name}/${attempt}.log`,
  };
  const envs = Object.entries(host.agent.environment(pod, name) ?? {}).map(([key, value]) => ({ key, value }));
  const config = { command: spec?.command, args: spec?.args, envs };
  return { info: { config, runtimeType: 'io.containerd.runc.v2', sandboxID: sandboxIdOf(pod) }, status };
}

export function sandboxSummary(sandbox: Sandbox): object {
  const { id, pod, createdAt } = sandbox;
  return {
    id,
    metadata: { name: pod.metadata.name, uid: localUidOf(pod), namespace: pod.metadata.namespace, attempt: 0 },
    state: `SANDBOX_${sandboxStateOf(sandbox).toUpperCase()}`,
    createdAt: nanoseconds(createdAt),
    labels: sandboxLabels(sandbox),
    annotations: pod.metadata.annotations ?? {},
    runtimeHandler: '',
  };
}

export function sandboxDetails(sandbox: Sandbox): object {
  const { pod, createdAt } = sandbox;
  const network = { additionalIps: [], ip: (!pod.spec.hostNetwork && pod.status.podIP) || '' };
  return {
    info: { runtimeType: 'io.containerd.runc.v2' },
    status: { ...sandboxSummary(sandbox), createdAt: timestampOf(createdAt), network },
  };
}
