import { nodeCameToPass, residentTransition } from '../changes.ts';
import { ANY_ADDRESS, type HostPort, hostPortsOf } from '../demands.ts';
import type { Filter, NodeTest } from '../plugin.ts';

export function clashes(held: HostPort, wanted: readonly HostPort[]): boolean {
  return wanted.some(
    ({ address, protocol, port }) =>
      port === held.port &&
      protocol === held.protocol &&
      (address === held.address || address === ANY_ADDRESS || held.address === ANY_ADDRESS),
  );
}

export const hostPorts: Filter = {
  name: 'NodePorts',
  prepare({ demands }): NodeTest {
    return (node) =>
      node
        .hostPorts()
        .filter((held) => clashes(held, demands.hostPorts))
        .map(({ holder, ...port }) => ({
          message: "node(s) didn't have free ports for the requested pod ports",
          cause: { kind: 'host-port', port, holder },
          preemptable: true,
        }));
  },
  retryAfter(change, pod): boolean {
    const { before, after } = residentTransition(change);
    if (before && !after) return hostPortsOf(before.spec).some((held) => clashes(held, hostPortsOf(pod.spec)));
    return nodeCameToPass(change, () => true);
  },
};
