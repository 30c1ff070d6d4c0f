// Addresses and ranges that programs read in different ways, and that later releases therefore refuse.
import { getKey, isObject } from '../../../base/json.ts';
import type { KubeObject, ResourceKey } from '../../api/objects.ts';
import { POD_SPEC_PATHS } from '../pod-spec-place.ts';
import { boundsOf, cidrProblems, ipProblems, parseIpv4 } from './addresses.ts';
import type { FieldPath } from './field-path.ts';

const IN_A_POD = ['dnsConfig.nameservers', 'hostAliases.ip'];
const POLICY_PEERS = ['spec.ingress.from', 'spec.egress.to'];

/** A list on the way stands for each of its items. */
const FIELDS = new Map<ResourceKey, string[]>([
  ['services', ['spec.clusterIPs', 'spec.externalIPs', 'spec.loadBalancerSourceRanges']],
  ['endpoints', ['subsets.addresses.ip', 'subsets.notReadyAddresses.ip']],
  ['endpointslices.discovery.k8s.io', ['endpoints.addresses']],
  ['nodes', ['spec.podCIDRs']],
  [
    'networkpolicies.networking.k8s.io',
    POLICY_PEERS.flatMap((peer) => [`${peer}.ipBlock.cidr`, `${peer}.ipBlock.except`]),
  ],
  ...[...POD_SPEC_PATHS].map(([resource, path]): [ResourceKey, string[]] => [
    resource,
    IN_A_POD.map((field) => `${path}.${field}`),
  ]),
]);

/** Kubernetes names this one field with a capital. */
const pathName = (key: string): string => (key === 'loadBalancerSourceRanges' ? 'LoadBalancerSourceRanges' : key);

function textsAt(value: unknown, keys: readonly string[], at: FieldPath): [string, FieldPath][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => textsAt(item, keys, at.item(index)));
  const [key, ...rest] = keys;
  if (key === undefined) return typeof value === 'string' ? [[value.trim(), at]] : [];
  return isObject(value) ? textsAt(getKey(value, key), rest, at.child(pathName(key))) : [];
}

function ipv6Number(address: string): bigint {
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`);
}

function hasHostBits(range: string): boolean {
  const [address = '', bits] = range.split('/');
  if (!address.includes(':')) return boundsOf(range).start !== parseIpv4(address);
  return ipv6Number(address) % 2n ** BigInt(128 - Number(bits)) !== 0n;
}

/** What is no address at all has been reported already. */
function problemOf(text: string): string | undefined {
  const isRange = text.includes('/');
  if ((isRange ? cidrProblems : ipProblems)(text).length > 0) return undefined;
  const hasLeadingZero = (text.includes(':') ? /\/0\d/ : /\b0\d/).test(text);
  if (hasLeadingZero) return `must not have leading 0s${isRange ? ' in IP or prefix length' : ''}`;
  if (/^::ffff:/i.test(text)) return `must not ${isRange ? 'have' : 'be'} an IPv4-mapped IPv6 address`;
  return isRange && hasHostBits(text) ? 'must not have bits set beyond the prefix length' : undefined;
}

/** A value that the object had before stays allowed, so that an upgrade leaves it editable. */
export function validateStrictAddresses(
  resource: ResourceKey,
  object: KubeObject,
  old: KubeObject | undefined,
  root: FieldPath,
): void {
  const textsOf = (subject: unknown): [string, FieldPath][] =>
    FIELDS.get(resource)?.flatMap((path) => textsAt(subject, path.split('.'), root)) ?? [];
  for (const [text, at] of textsOf(object)) {
    const problem = problemOf(text);
    if (problem && !textsOf(old).some(([before]) => before === text)) at.invalid(text, problem);
  }
}
