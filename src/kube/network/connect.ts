import { isLoopback } from '../../machine/addresses.ts';
import { listenerOn } from '../api/listeners.ts';
import { isPodFinished } from '../api/pods.ts';
import { isInRange } from '../apiserver/validation/addresses.ts';
import { serversAt } from './listeners.ts';
import {
  type Destination,
  describePeer,
  type Failure,
  type Journey,
  type Network,
  note,
  type Peer,
  type Server,
} from './network.ts';
import { hasRoute, passesPolicies } from './passage.ts';
import { peerAt, podPeer } from './peers.ts';
import type { Flow } from './policies.ts';
import { type Translation, translate } from './services.ts';

export interface OpenConnection {
  server: Server;
  /** Whom it reached in the end. */
  peer: Peer;
  /** The client as the server sees it. */
  clientAddress: string;
}

/** A `hostPort` leads from a node's address to one of its Pods. */
function throughHostPort({ view }: Network, flow: Flow): Flow {
  if (flow.to.pod || !flow.to.host) return flow;
  for (const pod of view.podsOn(flow.to.host).filter((each) => !isPodFinished(each) && !each.spec.hostNetwork)) {
    const mapping = pod.spec.containers
      .flatMap(({ ports = [] }) => ports)
      .find(({ hostPort, protocol }) => hostPort === flow.port && protocol === flow.protocol);
    if (mapping) return { ...flow, to: podPeer(pod), port: mapping.containerPort };
  }
  return flow;
}

/** Whether packets get from the journey's origin to a peer. `flow.from` is whom they seem to come from on arrival. */
export function getsThrough(journey: Journey, flow: Flow): boolean {
  const { origin } = journey;
  if (flow.to.address === origin.address) return true;
  if (!passesPolicies(journey, 'Egress', { ...flow, from: origin }) || !hasRoute(journey, flow.from, flow.to))
    return false;
  if (flow.to.pod && !origin.pod && origin.host === flow.to.host) {
    return note(journey, 'ingress', true, 'A node always reaches its own Pods, whatever the policies say.');
  }
  return passesPolicies(journey, 'Ingress', flow);
}

function nobodyAt(journey: Journey, address: string): Failure {
  const isPodRange = journey.network.view.list('nodes').some(({ spec }) => isInRange(spec.podCIDR ?? '', address));
  note(journey, 'route', false, `No ${isPodRange ? 'Pod' : 'Pod, Service or host'} has the address ${address}.`);
  return isPodRange ? 'unreachable' : 'timeout';
}

function knock(journey: Journey, { from, to, port, protocol }: Flow, overLoopback: boolean): OpenConnection | Failure {
  const servers = serversAt(journey.network, to);
  if (!servers) return nobodyAt(journey, to.address);
  const server = listenerOn(servers, port, protocol);
  const place = `port ${port}/${protocol} of ${describePeer(to)}`;
  if (server && (overLoopback || !server.loopbackOnly)) {
    const claim = server.unknownImage
      ? `The trainer does not know the image ${server.unknownImage}, so it cannot tell whether anything`
      : server.program;
    note(journey, 'listener', true, `${claim} listens on ${place}.`);
    return { server, peer: to, clientAddress: overLoopback ? '127.0.0.1' : from.address };
  }
  const open = servers.map((each) => `${each.port}/${each.protocol}`).join(', ') || 'none';
  const text = server
    ? `${server.program} listens on ${place} only at 127.0.0.1.`
    : `Nothing listens on ${place}. Open ports: ${open}.`;
  note(journey, 'listener', false, text);
  return 'refused';
}

/** A Service's address exists only in kube-proxy's rules for its ports, so it never answers. */
export function answersPing(journey: Journey, address: string): boolean {
  const { network, origin } = journey;
  const to = peerAt(network, address, origin);
  return serversAt(network, to) !== undefined && getsThrough(journey, { from: origin, to, port: 0, protocol: 'ICMP' });
}

function serversBehind({ network, origin }: Journey, { choices }: Translation): Server[] {
  return choices.flatMap(
    ({ address, port, protocol }) =>
      listenerOn(serversAt(network, peerAt(network, address, origin)) ?? [], port, protocol) ?? [],
  );
}

/** Follows a connection to an address: the Service, the client's egress, the route, the ingress, then the port. */
export function connect(journey: Journey, asked: Destination): OpenConnection | Failure {
  const { network, origin } = journey;
  const translation = translate(journey, asked);
  if (typeof translation === 'string') return translation;
  const { address, port, protocol } = translation.destination;
  const flow = throughHostPort(network, {
    from: translation.source,
    to: peerAt(network, address, origin),
    port,
    protocol,
  });
  if (!getsThrough(journey, flow)) return 'timeout';
  const connection = knock(journey, flow, isLoopback(address) && flow.to === origin);
  if (typeof connection !== 'string') journey.onConnect?.(connection.server, () => serversBehind(journey, translation));
  return connection;
}
