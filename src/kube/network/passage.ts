// The way between two peers: the Pod network, and the policies at each end.
import { describePeer, type Journey, note, type Peer } from './network.ts';
import { pluginOn } from './node-services.ts';
import { type Direction, type Flow, judge, type PolicyVerdict } from './policies.ts';

function describeVerdict(
  { isolating, allowing, peerMatched }: PolicyVerdict,
  direction: Direction,
  flow: Flow,
): string {
  const [subject, other, way] = direction === 'Ingress' ? [flow.to, flow.from, 'from'] : [flow.from, flow.to, 'to'];
  const kind = direction.toLowerCase();
  const port = `port ${flow.port}/${flow.protocol}`;
  if (isolating.length === 0) return `No NetworkPolicy limits the ${kind} of ${describePeer(subject)}.`;
  if (allowing)
    return `NetworkPolicy ${allowing.metadata.name} allows ${kind} ${way} ${describePeer(other)} on ${port}.`;
  const names = isolating.map(({ metadata }) => metadata.name).join(', ');
  const lack = peerMatched
    ? `The rules that match ${describePeer(other)} do not allow ${port}`
    : `No rule allows traffic ${way} ${describePeer(other)}`;
  return `${describePeer(subject)} is isolated for ${kind} by NetworkPolicy ${names}. ${lack}.`;
}

export function passesPolicies(journey: Journey, direction: Direction, flow: Flow): boolean {
  const { network } = journey;
  const subject = direction === 'Ingress' ? flow.to : flow.from;
  if (!subject.pod) return true;
  const stage = direction === 'Ingress' ? 'ingress' : 'egress';
  const verdict = judge(network.view, direction, flow);
  if (!verdict.allowed && pluginOn(network, subject.host) === 'flannel') {
    return note(journey, stage, true, 'A NetworkPolicy forbids this, but Flannel does not enforce policies.');
  }
  return note(journey, stage, verdict.allowed, describeVerdict(verdict, direction, flow));
}

/** Between nodes, a Pod's address is reached only through the network plugin at both ends. */
export function hasRoute(journey: Journey, from: Peer, to: Peer): boolean {
  const { network } = journey;
  if (from.host === to.host || !to.host || !(from.pod || to.pod)) return true;
  const isNode = (name: string): boolean => network.view.get('nodes', { name }) !== undefined;
  if (to.pod && from.host && !isNode(from.host)) {
    return note(journey, 'route', false, `${from.host} is not a node, so it has no route to the addresses of Pods.`);
  }
  const lacking = [from.host, to.host].find((host) => host && isNode(host) && !pluginOn(network, host));
  const text = `No Pod of a network plugin runs on ${lacking}, so Pod traffic does not pass between it and other nodes.`;
  return lacking === undefined || note(journey, 'route', false, text);
}
