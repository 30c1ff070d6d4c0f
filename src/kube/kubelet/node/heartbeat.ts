import { MINUTE } from '../../../base/clock.ts';
import { microTimestampOf } from '../../../base/dates.ts';
import { deepEqual } from '../../../base/json.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { Node, NodeCondition } from '../../api/generated/types.ts';
import { conditionOf, hasCondition } from '../../api/objects.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import type { Fleet } from './fleet.ts';
import type { Kubelet } from './kubelet.ts';
import { newNode, nodeConditions, ownStatus, PLATFORM_LABELS, STATUS_CHECK_PERIOD } from './node-status.ts';

/** The renewals in between are not written out: `Heartbeats` stands for them. */
const STATUS_PERIOD = 5 * MINUTE;
const LEASE_SECONDS = 40;

function renewLease({ client, view, clock }: ControllerContext, name: string): void {
  const metadata = { namespace: 'kube-node-lease', name };
  const renewTime = microTimestampOf(clock.now());
  const spec = { holderIdentity: name, leaseDurationSeconds: LEASE_SECONDS, renewTime };
  const lease = view.get('leases.coordination.k8s.io', metadata);
  if (lease) client.modify('leases.coordination.k8s.io', lease, (copy) => Object.assign(copy, { spec }));
  else client.create('leases.coordination.k8s.io', { metadata, spec });
}

function postStatus(
  { client, clock, report }: ControllerContext,
  kubelet: Kubelet,
  process: KubeletProcess,
  node: Node,
): void {
  const now = clock.timestamp();
  const own = nodeConditions(kubelet).map((condition) => {
    const old = conditionOf(node.status, condition.type);
    const isSame = old?.status === condition.status;
    if (old && !isSame) {
      const reason = condition.reason?.replace('Kubelet', 'Node') ?? '';
      report(node, {
        type: 'Normal',
        reason,
        message: `Node ${kubelet.name} status is now: ${reason}`,
        host: kubelet.name,
      });
    }
    return { ...condition, lastHeartbeatTime: now, lastTransitionTime: isSame ? old.lastTransitionTime : now };
  });
  client.modifyStatus('nodes', node, ({ status }) => {
    const others = status.conditions?.filter(({ type }) => !own.some((condition) => condition.type === type)) ?? [];
    Object.assign(status, ownStatus(kubelet.machine, process, status), { conditions: [...others, ...own] });
  });
}

const lacksLabels = ({ metadata }: Node): boolean =>
  Object.entries(PLATFORM_LABELS).some(([key, value]) => metadata.labels?.[key] !== value);

/** Whether someone else has written what the kubelet has to say of its node. */
function isMisreported(kubelet: Kubelet, node: Node): boolean {
  const { machine, process } = kubelet;
  const isAmiss = ({ type, status, reason }: NodeCondition): boolean => {
    const shown = conditionOf(node.status, type);
    return shown?.status !== status || shown.reason !== reason;
  };
  if (lacksLabels(node) || nodeConditions(kubelet).some(isAmiss)) return true;
  return (
    process !== undefined && !deepEqual(node.status, { ...node.status, ...ownStatus(machine, process, node.status) })
  );
}

function reportPressure({ report }: ControllerContext, { name, pressures: [first] }: Kubelet, node: Node): void {
  if (!first || hasCondition(node.status, first.condition)) return;
  const message = `Attempting to reclaim ${first.resource}`;
  report(node, { type: 'Warning', reason: 'EvictionThresholdMet', message, host: name });
}

/** A kubelet registers its node only when it starts, so a deleted Node stays away until a restart. */
function register(context: ControllerContext, kubelet: Kubelet, process: KubeletProcess, isRestart: boolean): void {
  const node = kubelet.node ?? context.client.create('nodes', newNode(kubelet.machine, process));
  if (!isRestart) return;
  const report = (reason: string, message: string): void =>
    context.report(node, { type: 'Normal', reason, message, host: kubelet.name });
  report('Starting', 'Starting kubelet.');
  report('NodeAllocatableEnforced', 'Updated Node Allocatable limit across pods');
  for (const { type, reason = '' } of nodeConditions(kubelet)) {
    const state = reason.replace('Kubelet', 'Node');
    if (type !== 'Ready') report(state, `Node ${kubelet.name} status is now: ${state}`);
  }
}

/** Registers each node, renews its lease and posts its status. */
export function heartbeat(fleet: Fleet): Controller {
  return {
    name: 'kubelet',
    runsIn: 'kube-apiserver',
    start(context): Reconcile {
      const registeredBy = new Map<string, KubeletProcess>();
      fleet.uplink.nodeChanged = context.enqueue;
      context.watch('nodes', ({ type, object, previous }) => {
        const kubelet = fleet.on(object.metadata.name);
        if (type === 'deleted') kubelet?.survey();
        if (!kubelet || !isMisreported(kubelet, object)) return;
        if (previous) context.enqueueAt(kubelet.name, context.clock.now() + STATUS_CHECK_PERIOD);
        else context.enqueue(kubelet.name);
      });
      return (name) => {
        const kubelet = fleet.on(name);
        const process = kubelet?.process;
        if (!kubelet?.isHeard() || !process) return;
        if (registeredBy.get(name) !== process) register(context, kubelet, process, registeredBy.has(name));
        registeredBy.set(name, process);
        kubelet.wasRegistered = true;
        if (!kubelet.node) return;
        renewLease(context, name);
        if (lacksLabels(kubelet.node)) {
          context.client.modify('nodes', kubelet.node, ({ metadata }) => {
            metadata.labels = { ...metadata.labels, ...PLATFORM_LABELS };
          });
        }
        reportPressure(context, kubelet, kubelet.node);
        postStatus(context, kubelet, process, kubelet.node);
        context.enqueueAt(name, context.clock.now() + STATUS_PERIOD);
      };
    },
  };
}
