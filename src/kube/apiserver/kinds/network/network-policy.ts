import type {
  IPBlock,
  NetworkPolicy,
  NetworkPolicyPeer,
  NetworkPolicyPort,
  NetworkPolicySpec,
} from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { boundsOf, cidrProblems, containsRange, formatIpv4, validatePort } from '../../validation/addresses.ts';
import { FieldPath } from '../../validation/field-path.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';

const POLICY_TYPES = ['Ingress', 'Egress'];

interface RuleVisitor {
  port?(port: NetworkPolicyPort, at: FieldPath): void;
  peer?(peer: NetworkPolicyPeer, at: FieldPath): void;
}

function visitRules({ ingress, egress }: NetworkPolicySpec, at: FieldPath, { port, peer }: RuleVisitor): void {
  const visit = (
    ports: NetworkPolicyPort[] | undefined,
    peers: NetworkPolicyPeer[] | undefined,
    side: string,
    place: FieldPath,
  ): void => {
    if (port) place.child('ports').each(ports, port);
    if (peer) place.child(side).each(peers, peer);
  };
  at.child('spec.ingress').each(ingress, (rule, place) => visit(rule.ports, rule.from, 'from', place));
  at.child('spec.egress').each(egress, (rule, place) => visit(rule.ports, rule.to, 'to', place));
}

function validatePolicyPort({ port, endPort, protocol }: NetworkPolicyPort, at: FieldPath): void {
  at.child('protocol').oneOf(protocol, ['TCP', 'UDP', 'SCTP']);
  const end = at.child('endPort');
  if (typeof port === 'string' && endPort !== undefined)
    end.invalid(endPort, 'may not be specified when `port` is non-numeric');
  validatePort(port, at.child('port'));
  if (endPort === undefined || typeof port === 'string') return;
  if (port === undefined) end.invalid(endPort, 'may not be specified when `port` is not specified');
  else {
    if (endPort < port) end.invalid(port, 'must be greater than or equal to `port`');
    end.between(endPort, 1, 65535);
  }
}

function isStrictSubset(inner: string, outer: string): boolean {
  const isNarrower = Number(inner.split('/')[1]) > Number(outer.split('/')[1]);
  return isNarrower && (outer.includes(':') ? inner.includes(':') : containsRange(outer, inner));
}

function validateBlock({ cidr, except }: IPBlock, at: FieldPath): void {
  at.child('cidr').requiredName(cidrProblems, cidr);
  if (!cidr || cidrProblems(cidr).length > 0) return;
  at.child('except').each(except, (range, place) => {
    if (cidrProblems(range).length > 0) place.follows(cidrProblems, range);
    else if (!isStrictSubset(range, cidr)) place.invalid(range, 'must be a strict subset of `cidr`');
  });
}

function validatePeer({ podSelector, namespaceSelector, ipBlock }: NetworkPolicyPeer, at: FieldPath): void {
  validateLabelSelector(podSelector, at.child('podSelector'));
  validateLabelSelector(namespaceSelector, at.child('namespaceSelector'));
  if (ipBlock) validateBlock(ipBlock, at.child('ipBlock'));
  const selects = podSelector ?? namespaceSelector;
  if (!selects && !ipBlock) at.required('must specify a peer');
  if (selects && ipBlock) at.forbidden('may not specify both ipBlock and another peer');
}

function ambiguityOf(range: string, at: FieldPath): string[] {
  const [address, bits] = range.split('/');
  const network = formatIpv4(boundsOf(range).start);
  if (range.includes(':') || network === address) return [];
  return [
    `${at}: CIDR value "${range}" is ambiguous in this context (should be "${network}/${bits}" or "${address}/32"?)`,
  ];
}

export const networkPolicy: Kind<NetworkPolicy> = {
  resource: 'networkpolicies.networking.k8s.io',
  defaults({ spec }): void {
    spec.policyTypes ??= spec.egress ? [...POLICY_TYPES] : ['Ingress'];
    visitRules(spec, new FieldPath(), {
      port(port): void {
        port.protocol ??= 'TCP';
      },
    });
  },
  generationOf: ({ spec }) => spec,
  validate({ spec }, at): void {
    validateLabelSelector(spec.podSelector, at.child('spec.podSelector'));
    visitRules(spec, at, { port: validatePolicyPort, peer: validatePeer });
    const { policyTypes = [] } = spec;
    const place = at.child('spec.policyTypes');
    if (policyTypes.length > POLICY_TYPES.length)
      place.invalid(policyTypes, 'may not specify more than two policyTypes');
    else place.each(policyTypes, (type, item) => item.oneOf(type, POLICY_TYPES));
  },
  warnings({ spec }): string[] {
    const warnings: string[] = [];
    visitRules(spec, new FieldPath(), {
      peer({ ipBlock }, at): void {
        if (ipBlock) warnings.push(...ambiguityOf(ipBlock.cidr, at.child('ipBlock.cidr')));
        at.child('ipBlock.except').each(ipBlock?.except, (range, place) => warnings.push(...ambiguityOf(range, place)));
      },
    });
    return warnings;
  },
};
