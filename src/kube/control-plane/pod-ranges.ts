import type { Controller, Reconcile } from '../api/controller.ts';
import { boundsOf, formatIpv4 } from '../apiserver/validation/addresses.ts';
import type { ControlPlane } from './control-plane.ts';

const NODE_RANGE_BITS = 24;

/** Gives each node its share of the controller manager's `--cluster-cidr`. */
export function podRanges(controlPlane: ControlPlane): Controller {
  return {
    name: 'node-ipam-controller',
    runsIn: 'kube-controller-manager',
    start({ client, view, watch, enqueue }): Reconcile {
      watch('nodes', ({ object }) => object.spec.podCIDR || enqueue(object.metadata.name));
      return (name) => {
        const node = view.get('nodes', { name });
        const clusterCidr = controlPlane.managerSettings?.clusterCidr;
        if (!node || node.spec.podCIDR || !clusterCidr) return;
        const taken = new Set(view.list('nodes').map(({ spec }) => spec.podCIDR));
        const { start, end } = boundsOf(clusterCidr);
        for (let address = start; address < end; address += 2 ** (32 - NODE_RANGE_BITS)) {
          const podCIDR = `${formatIpv4(address)}/${NODE_RANGE_BITS}`;
          if (taken.has(podCIDR)) continue;
          client.modify('nodes', node, ({ spec }) => Object.assign(spec, { podCIDR }));
          return;
        }
      };
    },
  };
}
