import { partition, uniqBy } from 'es-toolkit';
import { formatSelector, matchesSelector } from '../../../base/labels.ts';
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort, Pod } from '../../../kube/api/generated/types.ts';
import { controllerOf } from '../../../kube/api/objects.ts';
import { allContainers, isPodActive } from '../../../kube/api/pods.ts';
import { podPeer } from '../../../kube/network/peers.ts';
import { type Direction, isolatingPolicies, judge, rulesOf } from '../../../kube/network/policies.ts';
import { listed } from '../../wording.ts';
import { isSystemPod } from '../map/cluster-map.ts';
import type { WorldView } from '../tool.ts';
import { findObject, indented, namesOf, type Subject } from './subject.ts';

const POLICIES = 'networkpolicies.networking.k8s.io';
const MOST_PEERS = 12;
const DNS_PORT = { port: 53, protocol: 'UDP' };

function selected(selector: NetworkPolicyPeer['podSelector'], all: string, some: string): string {
  const isEmpty = Object.keys(selector?.matchLabels ?? {}).length + (selector?.matchExpressions?.length ?? 0) === 0;
  return isEmpty ? all : `${some} with ${formatSelector(selector)}`;
}

function peerText({ ipBlock, podSelector, namespaceSelector }: NetworkPolicyPeer, home: string | undefined): string {
  if (ipBlock)
    return `the addresses ${ipBlock.cidr}${ipBlock.except ? `, but not ${listed(ipBlock.except, 'or')}` : ''}`;
  const place = namespaceSelector ? selected(namespaceSelector, 'any namespace', 'namespaces') : `namespace ${home}`;
  return `${selected(podSelector, 'every Pod', 'Pods')} in ${place}`;
}

function portText({ port, endPort, protocol }: NetworkPolicyPort): string {
  return port === undefined ? `any ${protocol} port` : `${port}${endPort ? `-${endPort}` : ''}/${protocol}`;
}

function ruleLines(policy: NetworkPolicy, direction: Direction): string[] {
  const way = direction === 'Ingress' ? 'from' : 'to';
  const rules = rulesOf(policy, direction).flatMap(({ peers, ports }) => {
    const [first = 'anywhere', ...others] = peers.map((peer) => peerText(peer, policy.metadata.namespace));
    const on = ports.length > 0 ? listed(ports.map(portText)) : 'every port';
    return [`on ${on}, ${way} ${first}`, ...others.map((other) => `  or ${way} ${other}`)];
  });
  return [`${direction} that it allows:`, ...indented(rules.length > 0 ? rules : ['none'])];
}

/** One Pod stands for those of its workload. */
function examplesOf(pods: readonly Pod[]): Pod[] {
  return [...new Map(pods.map((pod) => [controllerOf(pod)?.uid ?? pod.metadata.uid, pod])).values()];
}

const isDns = ({ metadata }: Pod): boolean => metadata.labels?.['k8s-app'] === 'kube-dns';

/** Those that the Pod declares, and those that the rules name by number. */
function portsToTry(target: Pod, policy: NetworkPolicy, direction: Direction): { port: number; protocol: string }[] {
  if (isDns(target)) return [DNS_PORT];
  const declared = allContainers(target.spec).flatMap(({ ports = [] }) => ports);
  const named = rulesOf(policy, direction).flatMap(({ ports }) => ports.filter(({ port }) => port !== DNS_PORT.port));
  const all = [...declared.map(({ containerPort, protocol }) => ({ port: containerPort, protocol })), ...named];
  const numbered = all.flatMap(({ port, protocol = 'TCP' }) => (typeof port === 'number' ? { port, protocol } : []));
  const distinct = uniqBy(numbered, portText);
  return distinct.length > 0 ? distinct : [{ port: 80, protocol: 'TCP' }];
}

function connectionLines(policy: NetworkPolicy, direction: Direction, own: Pod, world: WorldView): string[] {
  const isOfInterest = (pod: Pod): boolean => !isSystemPod(pod, world) || (direction === 'Egress' && isDns(pod));
  const others = world.view.list('pods').filter((pod) => pod !== own && isPodActive(pod) && isOfInterest(pod));
  const lines = examplesOf(others).map((other) => {
    const [from, to] = direction === 'Ingress' ? [other, own] : [own, other];
    const open = portsToTry(to, policy, direction).filter(
      (port) => judge(world.view, direction, { from: podPeer(from), to: podPeer(to), ...port }).allowed,
    );
    const name = `${other.metadata.namespace}/${other.metadata.name}`;
    return open.length > 0 ? `✓ ${name} on ${listed(open.map(portText))}` : `✗ ${name}`;
  });
  const names = isolatingPolicies(world.view, own, direction).map(({ metadata }) => metadata.name);
  const heading = `${direction === 'Ingress' ? 'Who can reach' : 'What can be reached from'} Pod ${own.metadata.name}`;
  return lines.length > 0 ? [`${heading}, under ${listed(names)}:`, ...indented(lines.slice(0, MOST_PEERS))] : [];
}

function policyStory(policy: NetworkPolicy, world: WorldView): string[] {
  const { metadata, spec } = policy;
  const pods = world.view
    .list('pods', metadata.namespace)
    .filter((pod) => isPodActive(pod) && matchesSelector(spec.podSelector ?? {}, pod.metadata.labels));
  const directions = (['Ingress', 'Egress'] as const).filter((direction) => spec.policyTypes?.includes(direction));
  const [onHostNetwork, [example]] = partition(pods, (pod) => Boolean(pod.spec.hostNetwork));
  return [
    `NetworkPolicy ${metadata.name} applies to ${selected(spec.podSelector, 'every Pod', 'Pods')} in namespace ${metadata.namespace}.`,
    ...(pods.length > 0 ? [] : ['✗ No Pod matches that now.']),
    ...examplesOf(onHostNetwork).map(
      (pod) => `✗ Pod ${pod.metadata.name} uses its node's network, where no policy applies.`,
    ),
    ...directions.flatMap((direction) => [
      ...ruleLines(policy, direction),
      ...(example ? connectionLines(policy, direction, example, world) : []),
    ]),
  ];
}

export const policy: Subject = {
  names: namesOf(POLICIES),
  usage: 'netpol NAME',
  summary: 'what its rules mean, and which Pods get through',
  explain: (inquiry) => policyStory(findObject(POLICIES, inquiry), inquiry.world),
};
