// Whether policies allow too much. What is tried comes from the edges of their own rules, so no extra rule slips by.
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import { deepEqual } from '../../../base/json.ts';
import { formatLabels } from '../../../base/labels.ts';
import type { NetworkPolicyPeer, NetworkPolicyPort, Pod } from '../../../kube/api/generated/types.ts';
import { allContainers, isPodActive } from '../../../kube/api/pods.ts';
import { boundsOf, formatIpv4 } from '../../../kube/apiserver/validation/addresses.ts';
import { describePeer, type Peer } from '../../../kube/network/network.ts';
import { podPeer } from '../../../kube/network/peers.ts';
import { type Direction, type Flow, isolatingPolicies, judge, rulesOf } from '../../../kube/network/policies.ts';
import { defineProbe, type Observation, oneOrMore, type Probe } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { type Allowance, allowanceSchema, covers, describeAllowance, parsePorts } from './allowances.ts';
import { awaitedLabels } from './awaited-labels.ts';
import { withImaginedNamespaces } from './imagined-namespaces.ts';
import { describeParty, labelsOf, parseParty, podsOfParty, UNLABELLED } from './parties.ts';

const PROTOCOLS = ['TCP', 'UDP', 'SCTP'];
const COMMON_PORT = 80;
const LAST_PORT = 65_535;
const FAR_ADDRESS = '203.0.113.1';

interface Candidate {
  peer: Peer;
  name: string;
}

/** Entries that the set-up wrote are left out, since selecting nothing may be the very fault to be found. */
function addedEntries(
  entries: readonly NetworkPolicyPeer[],
  direction: Direction,
  { start }: Scene,
): NetworkPolicyPeer[] {
  const earlier = start
    .list('networkpolicies.networking.k8s.io')
    .flatMap((policy) => rulesOf(policy, direction))
    .flatMap(({ peers }) => peers);
  return entries.filter((entry) => !earlier.some((each) => deepEqual(each, entry)));
}

/**
 * The Pods that exist, and imagined ones in every namespace, present or awaited: one without labels, and one with
 * each set of labels that is allowed or awaited.
 */
function podCandidates(
  allowances: readonly Allowance[],
  entries: readonly NetworkPolicyPeer[],
  scene: Scene,
): Candidate[] {
  const { view } = scene;
  const present = view.list('pods').filter(isPodActive).map(podPeer);
  const words = allowances.flatMap(({ peer }) => peer.map((text) => parseParty(text).word));
  const labelled = words.filter((word) => Object.keys(labelsOf(word)).length > 0);
  const awaited = entries.flatMap(({ podSelector = {} }) => awaitedLabels(podSelector, view.list('pods')));
  const kinds = [UNLABELLED, ...labelled, ...awaited.map(formatLabels)];
  const namespaces = view.list('namespaces');
  const homes = [
    ...namespaces.map(({ metadata }) => metadata.name),
    ...entries.flatMap(({ namespaceSelector = {} }) => awaitedLabels(namespaceSelector, namespaces)).map(formatLabels),
  ];
  const imagined = homes.flatMap((home) => kinds.map((word) => parseParty(`${word} in ${home}`)));
  return [
    ...present.filter(({ address }) => address).map((peer) => ({ peer, name: describePeer(peer) })),
    ...imagined.flatMap((party) =>
      podsOfParty(party, 'client', scene).map((pod) => ({ peer: podPeer(pod), name: describeParty(party) })),
    ),
  ];
}

function addressCandidates(entries: readonly NetworkPolicyPeer[]): Candidate[] {
  const edges = entries
    .flatMap(({ ipBlock }) => (ipBlock && !ipBlock.cidr.includes(':') ? boundsOf(ipBlock.cidr) : []))
    .flatMap(({ start, end }) => [start, end - 1].map(formatIpv4));
  return [FAR_ADDRESS, ...edges].map((address) => ({ peer: { address }, name: address }));
}

function portCandidates(ports: readonly NetworkPolicyPort[], allowances: readonly Allowance[], to: Peer): number[] {
  const ruled = ports.flatMap(({ port, endPort }) => [port, endPort]).filter((port) => typeof port === 'number');
  const declared = (to.pod ? allContainers(to.pod.spec) : []).flatMap(({ ports: own = [] }) => own);
  const beside = allowances
    .flatMap(({ port }) => port.map(parsePorts))
    .flatMap(({ first, last }) => [first - 1, last + 1]);
  const all = [...ruled, ...declared.map(({ containerPort }) => containerPort), COMMON_PORT, ...beside];
  return uniq(all).filter((port) => port > 0 && port <= LAST_PORT);
}

function excessOf(pod: Pod, direction: Direction, allowances: Allowance[], scene: Scene): Observation | undefined {
  const view = withImaginedNamespaces(scene.view);
  const own = podPeer(pod);
  const rules = isolatingPolicies(view, pod, direction).flatMap((policy) => rulesOf(policy, direction));
  const ruledPorts = rules.flatMap(({ ports }) => ports);
  const entries = rules.flatMap(({ peers }) => peers);
  const added = addedEntries(entries, direction, scene);
  const candidates = [...podCandidates(allowances, added, scene), ...addressCandidates(entries)];
  for (const { peer, name } of candidates.filter((each) => each.peer.address !== own.address)) {
    const [from, to, way] = direction === 'Ingress' ? [peer, own, 'from'] : [own, peer, 'to'];
    const excess = portCandidates(ruledPorts, allowances, to)
      .flatMap((port) => PROTOCOLS.map((protocol): Flow => ({ from, to, port, protocol })))
      .filter(({ port, protocol }) => !allowances.some((allowance) => covers(allowance, peer, port, protocol)))
      // What the far end turns away is not reached.
      .find((flow) => judge(view, direction, flow).allowed && judge(view, 'Ingress', flow).allowed);
    if (!excess) continue;
    const { allowing } = judge(view, direction, excess);
    return {
      passed: false,
      found: `traffic ${way} ${name} gets through on port ${excess.port}/${excess.protocol}`,
      nearMiss: allowing ? `NetworkPolicy ${allowing.metadata.name} allows it.` : 'No NetworkPolicy limits it.',
    };
  }
  return undefined;
}

function tightnessProbe(name: string, direction: Direction, verb: string): Probe {
  return defineProbe({
    name,
    summary: `The policies leave some Pods ${verb} nothing but the listed peers, each on its ports.`,
    schema: z.strictObject({
      pods: z.string().describe('Such as `deployment/web in shop`.'),
      allow: oneOrMore(allowanceSchema).default([]),
    }),
    wanted: ({ pods, allow }) =>
      `${describeParty(parseParty(pods))} ${verb} nothing${allow.length > 0 ? ' but ' : ''}${allow.map(describeAllowance).join(', and ')}`,
    observe: ({ pods, allow }, scene) =>
      podsOfParty(parseParty(pods), 'server', scene)
        .map((pod) => excessOf(pod, direction, allow, scene))
        .find(Boolean) ?? { passed: true, found: 'no other traffic gets through' },
  });
}

export const acceptsOnly = tightnessProbe('acceptsOnly', 'Ingress', 'accepting');
export const reachesOnly = tightnessProbe('reachesOnly', 'Egress', 'reaching');
