import { MINUTE, SECOND } from '../../../base/clock.ts';
import type { Controller, ControllerContext } from '../../api/controller.ts';
import type { Node } from '../../api/generated/types.ts';
import { conditionOf } from '../../api/objects.ts';
import type { Fleet } from './fleet.ts';
import type { Kubelet } from './kubelet.ts';
import { newNode, nodeConditions, systemInfo } from './node-status.ts';

/** A real kubelet renews every 10 s. A last renewal when it stops makes a longer period look the same. */
const RENEWAL_PERIOD = 30 * SECOND;
const STATUS_PERIOD = 5 * MINUTE;
const LEASE_SECONDS = 40;

interface Memory {
  /** The start of the kubelet's process that last spoke. */
  start: number;
  wasHeard: boolean;
  statusAt: number;
  isStatusDue: boolean;
}

function renewLease({ client, view, clock }: ControllerContext, name: string): void {
  const metadata = { namespace: 'kube-node-lease', name };
  const renewTime = new Date(clock.now()).toISOString().replace('Z', '000Z');
  const spec = { holderIdentity: name, leaseDurationSeconds: LEASE_SECONDS, renewTime };
  const lease = view.get('leases.coordination.k8s.io', metadata);
  if (lease) client.modify('leases.coordination.k8s.io', lease, (copy) => Object.assign(copy, { spec }));
  else client.create('leases.coordination.k8s.io', { metadata, spec });
}

function postStatus({ client, clock, report }: ControllerContext, kubelet: Kubelet, node: Node): void {
  const now = clock.timestamp();
  const own = nodeConditions(kubelet).map((condition) => {
    const old = conditionOf(node.status, condition.type);
    const isSame = old?.status === condition.status;
    if (old && !isSame) {
      const reason = condition.reason?.replace('Kubelet', 'Node') ?? '';
      report(node, { type: 'Normal', reason, message: `Node ${kubelet.name} status is now: ${reason}`, host: kubelet.name });
    }
    return { ...condition, lastHeartbeatTime: now, lastTransitionTime: isSame ? old.lastTransitionTime : now };
  });
  client.modifyStatus('nodes', node, ({ status }) => {
    const others = status.conditions?.filter(({ type }) => !own.some((condition) => condition.type === type)) ?? [];
    const pods = String(kubelet.settings.maxPods);
    status.conditions = [...others, ...own];
    status.nodeInfo = systemInfo(kubelet);
    status.capacity = { ...status.capacity, pods };
    status.allocatable = { ...status.capacity, ...status.allocatable, pods };
  });
}

function isMisreported(kubelet: Kubelet, node: Node): boolean {
  return nodeConditions(kubelet).some(({ type, reason }) => conditionOf(node.status, type)?.reason !== reason);
}

/** A kubelet registers its node only when it starts, so a deleted Node stays away until a restart. */
function announce(context: ControllerContext, kubelet: Kubelet, memory: Memory): void {
  const node = kubelet.node ?? context.client.create('nodes', newNode(kubelet));
  if (memory.start > 0) {
    context.report(node, { type: 'Normal', reason: 'Starting', message: 'Starting kubelet.', host: kubelet.name });
  }
  memory.start = kubelet.starts;
}

function beat(context: ControllerContext, kubelet: Kubelet, memory: Memory): void {
  const now = context.clock.now();
  const isHeard = kubelet.isRunning() && kubelet.settings.reachesApi();
  if (kubelet.isRunning()) context.enqueueAt(kubelet.name, now + RENEWAL_PERIOD);
  if (isHeard && memory.start !== kubelet.starts) announce(context, kubelet, memory);
  const { node } = kubelet;
  if (node && (isHeard || memory.wasHeard)) renewLease(context, kubelet.name);
  if (isHeard && !memory.wasHeard) kubelet.resync();
  memory.wasHeard = isHeard;
  if (!node || !isHeard) return;
  if (memory.isStatusDue || now >= memory.statusAt + STATUS_PERIOD || isMisreported(kubelet, node)) {
    postStatus(context, kubelet, node);
    Object.assign(memory, { statusAt: now, isStatusDue: false });
  }
}

/** Registers each node, renews its lease and posts its status. */
export function heartbeat(fleet: Fleet): Controller {
  return {
    name: 'kubelet',
    runsIn: 'kube-apiserver',
    start(context) {
      const memories = new Map<string, Memory>();
      const memoryOf = (name: string): Memory => {
        const memory = memories.get(name) ?? { start: 0, wasHeard: false, statusAt: 0, isStatusDue: true };
        memories.set(name, memory);
        return memory;
      };
      fleet.uplink.nodeChanged = (name): void => {
        memoryOf(name).isStatusDue = true;
        context.enqueue(name);
      };
      context.watch('nodes', ({ object, previous }) => {
        const kubelet = fleet.on(object.metadata.name);
        if (object.spec.podCIDR !== previous?.spec.podCIDR) kubelet?.survey();
        if (kubelet && isMisreported(kubelet, object)) context.enqueue(kubelet.name);
      });
      return (name) => {
        const kubelet = fleet.on(name);
        if (kubelet) beat(context, kubelet, memoryOf(name));
      };
    },
  };
}
