import { matchesSelector } from '../../base/labels.ts';
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort, Pod } from '../api/generated/types.ts';
import { namedPortOf } from '../api/pods.ts';
import type { ClusterView } from '../api/view.ts';
import { isInRange } from '../apiserver/validation/addresses.ts';
import type { Peer } from './network.ts';

export type Direction = 'Ingress' | 'Egress';

/** A connection as policies see it: after a Service has put a Pod and its port in place of its own. */
export interface Flow {
  from: Peer;
  to: Peer;
  port: number;
  protocol: string;
}

export interface PolicyVerdict {
  allowed: boolean;
  /** The policies that select the Pod for this direction. With none, it is not isolated. */
  isolating: NetworkPolicy[];
  allowing: NetworkPolicy | undefined;
  /** Some rule is for the peer, but not for the port. */
  peerMatched: boolean;
}

type PolicyView = Pick<ClusterView, 'get' | 'list'>;

interface Rule {
  policy: NetworkPolicy;
  peers: NetworkPolicyPeer[];
  ports: NetworkPolicyPort[];
}

export function rulesOf(policy: NetworkPolicy, direction: Direction): Rule[] {
  const { ingress = [], egress = [] } = policy.spec;
  return direction === 'Ingress'
    ? ingress.map(({ from = [], ports = [] }) => ({ policy, peers: from, ports }))
    : egress.map(({ to = [], ports = [] }) => ({ policy, peers: to, ports }));
}

/** Both selectors of one entry must hold; a Pod selector alone means the policy's own namespace. */
function matchesPeer(
  view: PolicyView,
  policy: NetworkPolicy,
  entry: NetworkPolicyPeer,
  { address, pod }: Peer,
): boolean {
  const { ipBlock, namespaceSelector, podSelector = {} } = entry;
  if (ipBlock) return isInRange(ipBlock.cidr, address) && !ipBlock.except?.some((range) => isInRange(range, address));
  if (!pod || !matchesSelector(podSelector, pod.metadata.labels)) return false;
  const { namespace: name = '' } = pod.metadata;
  if (!namespaceSelector) return name === policy.metadata.namespace;
  return matchesSelector(namespaceSelector, view.get('namespaces', { name })?.metadata.labels);
}

function matchesPort({ port, endPort, protocol }: NetworkPolicyPort, flow: Flow): boolean {
  if (protocol !== flow.protocol) return false;
  if (typeof port === 'string')
    return flow.to.pod !== undefined && namedPortOf(flow.to.pod, port, protocol) === flow.port;
  return port === undefined || (port <= flow.port && flow.port <= (endPort ?? port));
}

export function isolatingPolicies(view: PolicyView, { metadata }: Pod, direction: Direction): NetworkPolicy[] {
  return view
    .list('networkpolicies.networking.k8s.io', metadata.namespace)
    .filter(
      ({ spec }) => spec.policyTypes?.includes(direction) && matchesSelector(spec.podSelector ?? {}, metadata.labels),
    );
}

/** Policies only add up: one rule of one policy that matches both peer and port is enough. */
export function judge(view: PolicyView, direction: Direction, flow: Flow): PolicyVerdict {
  const [subject, other] = direction === 'Ingress' ? [flow.to, flow.from] : [flow.from, flow.to];
  const isolating = subject.pod ? isolatingPolicies(view, subject.pod, direction) : [];
  const forPeer = isolating
    .flatMap((policy) => rulesOf(policy, direction))
    .filter(
      ({ policy, peers }) => peers.length === 0 || peers.some((entry) => matchesPeer(view, policy, entry, other)),
    );
  const allowing = forPeer.find(
    ({ ports }) => ports.length === 0 || ports.some((port) => matchesPort(port, flow)),
  )?.policy;
  return {
    allowed: isolating.length === 0 || allowing !== undefined,
    isolating,
    allowing,
    peerMatched: forPeer.length > 0,
  };
}
