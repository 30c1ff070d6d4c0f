// Stands in for the kubelets: nodes are Ready, bound Pods run at once, and a Job's Pods succeed at once.
import { createHash, randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Container, Node, Pod } from '../../../src/kube/api/generated/types.ts';
import type { ApiClient } from './api-client.ts';

const now = (): string => new Date().toISOString().replace(/\.\d+/, '');
const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
const ignore = (): void => {};

const NODE_CONDITIONS = [
  ['MemoryPressure', 'False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
  ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
  ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
  ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
];
const NODE_INFO = {
  architecture: 'amd64',
  operatingSystem: 'linux',
  osImage: 'Ubuntu 24.04.3 LTS',
  kernelVersion: '6.8.0-85-generic',
  containerRuntimeVersion: 'containerd://2.1.4',
  kubeletVersion: 'v1.34.3',
  machineID: digest('machine').slice(0, 32),
  systemUUID: randomUUID(),
  bootID: randomUUID(),
};

function containerStatus(pod: Pod, { name, image = '' }: Container, isRunning: boolean): object {
  const terminated = { exitCode: 0, reason: 'Completed', startedAt: now(), finishedAt: now() };
  return {
    name,
    image,
    restartCount: 0,
    ready: isRunning,
    started: isRunning,
    imageID: `sha256:${digest(image)}`,
    containerID: `containerd://${digest(pod.metadata.uid + name)}`,
    state: isRunning ? { running: { startedAt: now() } } : { terminated },
  };
}

function podStatus(pod: Pod, node: Node, hostNumber: number): object {
  const runs = !pod.metadata.ownerReferences?.some(({ kind }) => kind === 'Job');
  const hostIP = node.status?.addresses?.[0]?.address;
  const holds = {
    PodReadyToStartContainers: runs,
    Initialized: true,
    Ready: runs,
    ContainersReady: runs,
    PodScheduled: true,
  };
  return {
    phase: runs ? 'Running' : 'Succeeded',
    hostIP,
    podIP: pod.spec.hostNetwork ? hostIP : node.spec?.podCIDR?.replace(/0\/24$/, String(hostNumber)),
    startTime: now(),
    conditions: Object.entries(holds).map(([type, isTrue]) => ({
      type,
      status: isTrue ? 'True' : 'False',
      lastTransitionTime: now(),
    })),
    initContainerStatuses: pod.spec.initContainers?.map((init) =>
      containerStatus(pod, init, init.restartPolicy === 'Always'),
    ),
    containerStatuses: pod.spec.containers.map((container) => containerStatus(pod, container, runs)),
  };
}

async function reportStart(api: ApiClient, { metadata: { namespace, name, uid }, spec }: Pod): Promise<void> {
  for (const container of spec.containers) {
    const fieldPath = `spec.containers{${container.name}}`;
    const messages = {
      Pulled: `Container image "${container.image}" already present on machine`,
      Created: `Created container: ${container.name}`,
      Started: `Started container ${container.name}`,
    };
    for (const [reason, message] of Object.entries(messages)) {
      const nanoseconds = BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6));
      await api.call('POST', `/api/v1/namespaces/${namespace}/events`, {
        metadata: { name: `${name}.${nanoseconds.toString(16)}` },
        involvedObject: { apiVersion: 'v1', kind: 'Pod', namespace, name, uid, fieldPath },
        type: 'Normal',
        reason,
        message,
        count: 1,
        firstTimestamp: now(),
        lastTimestamp: now(),
        source: { component: 'kubelet', host: spec.nodeName },
      });
    }
  }
}

async function keepReady(api: ApiClient, name: string, stopped: AbortSignal): Promise<void> {
  const booted = now();
  const heartbeat = (): Promise<string> => {
    const times = { lastHeartbeatTime: now(), lastTransitionTime: booted };
    const conditions = NODE_CONDITIONS.map(([type, status, reason, message]) => ({
      type,
      status,
      reason,
      message,
      ...times,
    }));
    return api.call('PATCH', `/api/v1/nodes/${name}/status`, { status: { nodeInfo: NODE_INFO, conditions } });
  };
  await heartbeat();
  await api.call('POST', '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases', {
    metadata: { name },
    spec: { holderIdentity: name, leaseDurationSeconds: 40, renewTime: booted.replace('Z', '.000000Z') },
  });
  const timer = setInterval(() => heartbeat().catch(ignore), 30_000);
  stopped.addEventListener('abort', () => clearInterval(timer));
}

/** A case may delete a Pod or a node at any moment, so a request that fails later on is no fault. */
export async function startKubelets(api: ApiClient, stopped: AbortSignal): Promise<void> {
  const nodes: Node[] = JSON.parse(await api.call('GET', '/api/v1/nodes')).items;
  await Promise.all(nodes.map(({ metadata }) => keepReady(api, metadata.name, stopped)));

  const started = new Set<string>();
  async function sync({ type, object: pod }: { type: string; object: Pod }): Promise<void> {
    const node = nodes.find(({ metadata }) => metadata.name === pod.spec.nodeName);
    if (type === 'DELETED' || !node) return;
    const { namespace, name, uid, deletionTimestamp } = pod.metadata;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    if (deletionTimestamp) await api.call('DELETE', path, { gracePeriodSeconds: 0, preconditions: { uid } });
    else if (pod.status?.phase === 'Pending' && !started.has(uid)) {
      started.add(uid);
      await api
        .call('PATCH', `${path}/status`, { status: podStatus(pod, node, 2 + (started.size % 250)) })
        .catch(ignore);
      await reportStart(api, pod);
    }
  }
  const watch = await api.open('GET', '/api/v1/pods?watch=true&resourceVersion=0');
  createInterface({ input: watch })
    .on('error', ignore)
    .on('line', (line) => sync(JSON.parse(line)).catch(ignore));
  stopped.addEventListener('abort', () => watch.destroy());
}
