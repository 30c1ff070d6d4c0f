import { formatSelector } from '../../../base/labels.ts';
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort } from '../../../kube/api/generated/types.ts';
import { selectorText } from '../printers/columns/column.ts';
import { fields, identity, type Lines, labelsAndAnnotations, NONE, section } from './layout.ts';

interface Rule {
  ports?: NetworkPolicyPort[];
  from?: NetworkPolicyPeer[];
  to?: NetworkPolicyPeer[];
}

const DIRECTIONS = {
  Ingress: { rules: 'ingress', title: 'From', party: 'source' },
  Egress: { rules: 'egress', title: 'To', party: 'destination' },
} as const;

function portLine({ port, endPort, protocol = 'TCP' }: NetworkPolicyPort): string {
  return endPort ? `To Port Range: ${port}-${endPort}/${protocol}` : `To Port: ${port ?? '<nil>'}/${protocol}`;
}

function peerLines({ namespaceSelector, podSelector, ipBlock }: NetworkPolicyPeer): Lines {
  if (ipBlock) return section('IPBlock', [`CIDR: ${ipBlock.cidr}`, `Except: ${ipBlock.except?.join(', ') ?? ''}`]);
  return [
    ...(namespaceSelector ? [`NamespaceSelector: ${selectorText(namespaceSelector)}`] : []),
    ...(podSelector ? [`PodSelector: ${selectorText(podSelector)}`] : []),
  ];
}

function directionLines({ spec }: NetworkPolicy, type: keyof typeof DIRECTIONS): Lines {
  const { rules: direction, title, party } = DIRECTIONS[type];
  if (!spec.policyTypes?.includes(type)) return [`Not affecting ${direction} traffic`];
  const rules: Rule[] = spec[direction] ?? [];
  const lines = rules.flatMap(({ ports, from, to }, index) => {
    const peers = (from ?? to ?? []).flatMap((peer) => section(title, peerLines(peer)));
    return [
      ...(index > 0 ? ['----------'] : []),
      ...(ports?.length ? ports.map(portLine) : ['To Port: <any> (traffic allowed to all ports)']),
      ...(peers.length > 0 ? peers : [`${title}: <any> (traffic not restricted by ${party})`]),
    ];
  });
  const isolated = `${NONE} (Selected pods are isolated for ${direction} connectivity)`;
  return section(`Allowing ${direction} traffic`, lines.length > 0 ? lines : [isolated]);
}

export function describeNetworkPolicy(policy: NetworkPolicy): Lines {
  const { metadata, spec } = policy;
  const everyPod = `${NONE} (Allowing the specific traffic to all pods in this namespace)`;
  return [
    ...identity(metadata),
    ...fields({ 'Created on': metadata.creationTimestamp.replace('T', ' ').replace('Z', ' +0000 UTC') }),
    ...labelsAndAnnotations(metadata),
    ...section('Spec', [
      `PodSelector:     ${formatSelector(spec.podSelector) || everyPod}`,
      ...directionLines(policy, 'Ingress'),
      ...directionLines(policy, 'Egress'),
      `Policy Types: ${spec.policyTypes?.join(', ') || NONE}`,
    ]),
  ];
}
