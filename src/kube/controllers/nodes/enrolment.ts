import type { Controller, Reconcile } from '../../api/controller.ts';
import type { Node } from '../../api/generated/types.ts';
import { reconcileEach } from '../common/reconcile.ts';

const CACHE_TTL = 'node.alpha.kubernetes.io/ttl';
const PLATFORM_LABELS = ['kubernetes.io/os', 'kubernetes.io/arch'];

function freePodRange(nodes: readonly Node[]): string | undefined {
  const taken = new Set(nodes.map(({ spec }) => spec.podCIDR));
  return Array.from({ length: 256 }, (_, index) => `10.244.${index}.0/24`).find((range) => !taken.has(range));
}

/** Gives a node its share of the Pod network, the old forms of its labels, and the time for which its kubelet caches. */
export const nodeEnrolment: Controller = {
  name: 'node-ipam-controller',
  runsIn: 'kube-controller-manager',
  start: (context): Reconcile =>
    reconcileEach(context, 'nodes', (node) => {
      context.client.modify('nodes', node, ({ metadata, spec }) => {
        metadata.annotations = { ...metadata.annotations, [CACHE_TTL]: '0' };
        for (const label of PLATFORM_LABELS) {
          if (metadata.labels?.[label]) metadata.labels[`beta.${label}`] = metadata.labels[label];
        }
        spec.podCIDR ??= freePodRange(context.view.list('nodes'));
      });
    }),
};
