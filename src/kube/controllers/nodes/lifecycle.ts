import { withCondition } from '../../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { Node } from '../../api/generated/types.ts';
import type { Heartbeats } from '../../api/heartbeats.ts';
import { conditionOf, hasCondition } from '../../api/objects.ts';
import { isPodReady, setPodCondition } from '../../api/pods.ts';
import { createdAt } from '../common/age.ts';
import { isImitation, taintsDue } from './condition-taints.ts';

const KUBELET_CONDITIONS = ['Ready', 'MemoryPressure', 'DiskPressure', 'PIDPressure'];

const isReady = (node: Node): boolean => hasCondition(node.status, 'Ready');

function markUnknown({ client, clock }: ControllerContext, node: Node): Node {
  return client.modifyStatus('nodes', node, ({ status }) => {
    for (const type of KUBELET_CONDITIONS) {
      const old = conditionOf(status, type);
      if (old?.status === 'Unknown') continue;
      const why = old
        ? { reason: 'NodeStatusUnknown', message: 'Kubelet stopped posting node status.' }
        : { reason: 'NodeStatusNeverUpdated', message: 'Kubelet never posted node status.' };
      const lastHeartbeatTime = old?.lastHeartbeatTime ?? node.metadata.creationTimestamp;
      const condition = { type, status: 'Unknown', lastHeartbeatTime, ...why };
      status.conditions = withCondition(status.conditions, condition, clock.timestamp());
    }
  });
}

function markPodsNotReady({ client, view, clock, report }: ControllerContext, node: Node): void {
  const { name } = node.metadata;
  report(node, { type: 'Normal', reason: 'NodeNotReady', message: `Node ${name} status is now: NodeNotReady` });
  // Only a silent node's Pods are marked. Those of a node that itself says NotReady stay Ready, and keep their traffic.
  if (conditionOf(node.status, 'Ready')?.status !== 'Unknown') return;
  for (const pod of view.podsOn(name).filter(isPodReady)) {
    const condition = { ...conditionOf(pod.status, 'Ready'), type: 'Ready', status: 'False' };
    client.modifyStatus('pods', pod, (copy) => setPodCondition(copy, condition, clock.timestamp()));
    report(pod, { type: 'Warning', reason: 'NodeNotReady', message: 'Node is not ready' });
  }
}

/** Notices a kubelet that has gone silent, and turns a node's conditions into taints. */
export function nodeLifecycle(heartbeats: Heartbeats): Controller {
  return {
    name: 'node-controller',
    runsIn: 'kube-controller-manager',
    start(context): Reconcile {
      const { client, view, clock, watch, enqueue, enqueueAt, report, settings } = context;
      const known = new Map<string, Node>();
      const rounds = new Map<string, number>();
      heartbeats.watch(enqueue);
      // Whether any node may be emptied depends on the state of all the others.
      watch('nodes', ({ object }) => {
        enqueue(object.metadata.name);
        for (const { metadata } of view.list('nodes')) enqueue(metadata.name);
      });

      function announce(node: Node, reason: string, what: string): void {
        report(node, { type: 'Normal', reason, message: `Node ${node.metadata.name} event: ${what}` });
      }

      function isRoundDue({ metadata: { name }, spec }: Node): boolean {
        const time = rounds.get(name) ?? clock.now() + settings().nodeMonitorPeriod;
        const isPending = spec.taints?.some(isImitation) && time > clock.now();
        if (isPending) {
          rounds.set(name, time);
          enqueueAt(name, time);
        } else {
          rounds.delete(name);
        }
        return !isPending;
      }

      function checkHeartbeat(node: Node): Node {
        const { name } = node.metadata;
        const silentSince = heartbeats.silentSince(name);
        if (silentSince === undefined) return node;
        const grace = conditionOf(node.status, 'Ready') ? settings().nodeMonitorGrace : settings().nodeStartupGrace;
        const deadline = Math.max(silentSince, createdAt(node)) + grace;
        if (deadline <= clock.now()) return markUnknown(context, node);
        enqueueAt(name, deadline);
        return node;
      }

      return (name) => {
        const stored = view.get('nodes', { name });
        const before = known.get(name);
        const isSame = before?.metadata.uid === stored?.metadata.uid;
        if (before && !isSame) announce(before, 'RemovingNode', `Removing Node ${name} from Controller`);
        if (stored && !isSame) announce(stored, 'RegisteredNode', `Registered Node ${name} in Controller`);
        known.delete(name);
        if (!stored) return;
        const node = checkHeartbeat(stored);
        known.set(name, node);
        if (before && isSame && isReady(before) && !isReady(node)) markPodsNotReady(context, node);
        const isRound = isRoundDue(node);
        // When every node is down, the fault is taken to lie with the control plane, and no Pod is evicted.
        const mayEvict = view.list('nodes').some(isReady);
        client.modify('nodes', node, ({ spec }) => {
          spec.taints = taintsDue(node, { mayEvict, isRound }, clock.timestamp());
        });
      };
    },
  };
}
