import type { JsonObject } from '../../base/json.ts';
import { MEBIBYTE, milliOf } from '../../base/quantity.ts';
import { ApiError } from '../api/errors.ts';
import type { Pod, PodStatus } from '../api/generated/types.ts';
import type { ContainerLog, Finding, NodeAgent, RuntimeContainer, Usage } from '../api/node-agent.ts';
import { keyOf } from '../api/objects.ts';
import { allContainerStatuses } from '../api/pods.ts';
import type { ClusterView } from '../api/view.ts';
import { explainPod } from './explain.ts';
import type { NodeImages } from './images/node-images.ts';
import { pull } from './images/pull.ts';
import type { Fleet } from './node/fleet.ts';
import type { ContainerWorker } from './pod/container-worker.ts';
import { writeStatus } from './pod/status.ts';
import type { ContainerRun } from './runtime/container-run.ts';
import { archive, attach, exec } from './runtime/visits.ts';
import { configInForce } from './service/settings.ts';

/** What the operating system, the kubelet and the runtime take. */
const SYSTEM_USAGE: Usage = { cpuMillis: 28, memoryBytes: 540 * MEBIBYTE };

const WAITING_WORDS = new Map([
  ['ErrImagePull', "image can't be pulled"],
  ['ImagePullBackOff', 'trying and failing to pull image'],
]);

/**
 * The API server must reach the kubelet for logs and exec.
 * @param refusal Frames the failure to, given the kubelet's URL and the error of the dial.
 */
function reach(
  fleet: Fleet,
  pod: Pod,
  container: string,
  refusal: (url: string, problem: string) => ApiError,
): ContainerWorker | undefined {
  const kubelet = fleet.on(pod.spec.nodeName);
  if (!pod.spec.nodeName) throw new ApiError('BadRequest', `pod ${pod.metadata.name} does not have a host assigned`);
  if (kubelet?.isActive()) return fleet.workerOf(pod)?.containers.get(container);
  const address = `${kubelet?.machine.address ?? pod.spec.nodeName}:10250`;
  throw refusal(`https://${address}`, `dial tcp ${address}: connect: connection refused`);
}

const pathOf = (pod: Pod, container: string): string => `${keyOf(pod.metadata)}/${container}`;

function reachLogs(fleet: Fleet, pod: Pod, container: string): ContainerWorker | undefined {
  const refusal = (url: string, problem: string): ApiError =>
    new ApiError('Unknown', `Get "${url}/containerLogs/${pathOf(pod, container)}": ${problem}`);
  return reach(fleet, pod, container, refusal);
}

function logsOf(worker: ContainerWorker | undefined, pod: Pod, container: string, previous: boolean): ContainerLog {
  const subject = `container "${container}" in pod "${pod.metadata.name}"`;
  const { current, waiting } = worker ?? {};
  const run = previous && !waiting ? worker?.previous : current;
  if (run) return run.launch.log;
  if (previous) throw new ApiError('BadRequest', `previous terminated ${subject} not found`);
  const statuses = allContainerStatuses(pod.status);
  const reason = statuses.find(({ name }) => name === container)?.state?.waiting?.reason;
  const state = reason ? `waiting to start: ${WAITING_WORDS.get(reason) ?? reason}` : 'not available';
  throw new ApiError('BadRequest', `${subject} is ${state}`);
}

/** @param command Undefined to attach. */
function mustRun(fleet: Fleet, pod: Pod, container: string, command?: readonly string[]): ContainerRun {
  const refusal = (url: string, problem: string): ApiError => {
    const words = (command ?? []).map((word): [string, string] => ['command', word]);
    const query = new URLSearchParams([...words, ['error', '1'], ['output', '1']]);
    const request = `Post "${url}/${command ? 'exec' : 'attach'}/${pathOf(pod, container)}?${query}"`;
    return new ApiError('InternalError', `Internal error occurred: error sending request: ${request}: ${problem}`);
  };
  const run = reach(fleet, pod, container, refusal)?.running();
  if (run) return run;
  const cause = `unable to upgrade connection: container not found ("${container}")`;
  throw new ApiError('InternalError', `Internal error occurred: ${cause}`);
}

function listed(run: ContainerRun): RuntimeContainer {
  const { id, spec, pod, attempt, log } = run.launch;
  const { startedAt, exit } = run;
  return {
    id,
    name: spec.name,
    image: spec.image ?? '',
    pod: pod(),
    attempt,
    startedAt,
    exitCode: exit?.code,
    log,
    exec: (command, caller, streams) => exec(run, command, caller, streams),
    stop: () => run.stop(),
    remove: () => run.remove(),
  };
}

export function createAgent(fleet: Fleet, view: ClusterView, images: NodeImages): NodeAgent {
  const running = (pod: Pod, container: string): ContainerRun | undefined =>
    fleet.workerOf(pod)?.containers.get(container)?.running();
  const withinNode = (name: string, usage: Usage): Usage => {
    const cores = milliOf(view.get('nodes', { name })?.status.capacity?.cpu);
    return { ...usage, cpuMillis: Math.min(usage.cpuMillis, cores) };
  };
  return {
    logs: (pod, container, { previous = false } = {}) =>
      logsOf(reachLogs(fleet, pod, container), pod, container, previous),
    exec: (pod, container, command, caller, streams) =>
      exec(mustRun(fleet, pod, container, command), command, caller, streams),
    attach: (pod, container, caller, streams) => attach(mustRun(fleet, pod, container), caller, streams),
    archive: (pod, container) => archive(mustRun(fleet, pod, container, ['tar'])),
    files: (pod, container) => running(pod, container)?.launch.disk.open(),
    environment: (pod, container) => running(pod, container)?.launch.env,
    usage(pod): Map<string, Usage> {
      const usage = new Map<string, Usage>();
      if (!fleet.on(pod.spec.nodeName)?.isActive()) return usage;
      for (const [name, worker] of fleet.workerOf(pod)?.containers ?? []) {
        const run = worker.running();
        if (run) usage.set(name, withinNode(pod.spec.nodeName ?? '', run.load.usage()));
      }
      return usage;
    },
    nodeUsage(nodeName): Usage | undefined {
      const kubelet = fleet.on(nodeName);
      if (!kubelet?.isActive()) return undefined;
      const total = { ...SYSTEM_USAGE };
      for (const run of kubelet.runs().filter(({ exit }) => !exit)) {
        const { cpuMillis, memoryBytes } = run.load.usage();
        total.cpuMillis += cpuMillis;
        total.memoryBytes += memoryBytes;
      }
      return withinNode(nodeName, total);
    },
    containersOn: (nodeName) => fleet.on(nodeName)?.runs().map(listed) ?? [],
    imagesOn: (nodeName) => images.on(nodeName),
    pullImage(nodeName, image): string | undefined {
      const outcome = pull(image);
      if ('reason' in outcome) return outcome.message;
      images.add(nodeName, image);
      return undefined;
    },
    kubeletConfig(nodeName): JsonObject | undefined {
      const process = fleet.on(nodeName)?.process;
      return process && configInForce(process);
    },
    statusOf(pod): PodStatus | undefined {
      const worker = fleet.workerOf(pod);
      if (!worker) return undefined;
      // Others set the conditions that readiness gates name, so those are carried over.
      const copy = { ...pod, status: { conditions: pod.status.conditions } };
      writeStatus(copy, worker);
      return copy.status;
    },
    explain(pod): Finding[] {
      const { nodeName } = pod.spec;
      const worker = fleet.workerOf(pod);
      if (!nodeName || fleet.on(nodeName)?.isActive()) return worker ? explainPod(worker) : [];
      const explanation = `No kubelet with a container runtime is running on ${nodeName}, so nothing starts, restarts or removes the Pod.`;
      return [{ reason: 'NodeNotReady', explanation }];
    },
    listeners: (pod) => fleet.workerOf(pod)?.ports.all() ?? [],
    listenOnHost: (hostname, listener) => fleet.on(hostname)?.hostPorts.open(listener),
    hostListeners: (nodeName) => fleet.on(nodeName)?.hostPorts.all() ?? [],
  };
}
