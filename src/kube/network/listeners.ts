import { isLoopback } from '../../machine/addresses.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Network, type Peer, type Server, textResponse } from './network.ts';
import { outsideServers } from './outside.ts';

/** The kubelet's health check, and its API, which has a certificate of its own making and admits only the API server. */
const KUBELET_PORTS = new Map<number, Partial<Server>>([
  [10_248, { respond: () => textResponse('ok') }],
  [10_250, { certificate: () => '', respond: () => textResponse('Unauthorized', 401) }],
]);

/** The machine's own services, such as sshd and the kubelet. */
function serviceListeners({ processes }: Machine): Server[] {
  return processes.list().flatMap(({ command: [program = ''], listeners = [] }) =>
    listeners.map(({ address, port }) => ({
      program,
      port,
      protocol: 'TCP' as const,
      loopbackOnly: isLoopback(address),
      respond: () => undefined,
      ...KUBELET_PORTS.get(port),
    })),
  );
}

/** What listens at a peer. Undefined where nobody has the address. */
export function serversAt({ agent, machines }: Network, { address, host, pod }: Peer): Server[] | undefined {
  if (pod) return agent.listeners(pod);
  const machine = machines.get(host ?? '');
  if (!machine) return outsideServers(address);
  const ofPods = agent.hostListeners(machine.hostname);
  return [...ofPods, ...serviceListeners(machine).filter(({ port }) => !ofPods.some((each) => each.port === port))];
}
