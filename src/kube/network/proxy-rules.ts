// The rules that kube-proxy writes for Services, as `iptables-save` prints them. Traffic follows services.ts, not these.
import { createHash } from 'node:crypto';
import { compareText } from '../../base/text.ts';
import type { Service, ServicePort } from '../api/generated/types.ts';
import { keyOf } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';
import { type Backend, backendsOf, externalAddresses } from './services.ts';

export interface Rule {
  table: 'nat' | 'filter';
  chain: string;
  text: string;
}

export interface ProxyNode {
  view: ClusterView;
  host: string;
  podRange: string | undefined;
}

/** One port of a Service. */
interface Portal extends ProxyNode {
  service: Service;
  port: ServicePort;
  /** As `default/web:http`. */
  name: string;
  protocol: string;
  backends: Backend[];
  localBackends: Backend[];
}

const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const MASK = '-j KUBE-MARK-MASQ';
const REJECT = '-j REJECT --reject-with icmp-port-unreachable';

const nat = (chain: string, text: string): Rule => ({ table: 'nat', chain, text });
const filter = (chain: string, text: string): Rule => ({ table: 'filter', chain, text });
const comment = (text: string): string => `-m comment --comment "${text}"`;
const targetOf = ({ address, port }: Backend): string => `${address}:${port}`;

/** The same Service has the same chains in every cluster. */
function chainOf({ name, protocol }: Portal, kind: string, endpoint = ''): string {
  const bits = BigInt(
    `0x${createHash('sha256')
      .update(name + protocol + endpoint)
      .digest('hex')
      .slice(0, 20)}`,
  );
  const digits = [...bits.toString(32).padStart(16, '0')];
  return `KUBE-${kind}-${digits.map((digit) => BASE_32[Number.parseInt(digit, 32)]).join('')}`;
}

function toPort({ name, protocol }: Portal, note: string, port: number | undefined, more = ''): string {
  return `-p ${protocol} ${comment(`${name} ${note}`.trim())} ${more}-m ${protocol} --dport ${port}`;
}

function endpointRules(portal: Portal, backend: Backend): Rule[] {
  const { name, protocol, service } = portal;
  const chain = chainOf(portal, 'SEP', targetOf(backend));
  const remember =
    service.spec.sessionAffinity === 'ClientIP'
      ? `-m recent --set --name ${chain} --mask 255.255.255.255 --rsource `
      : '';
  return [
    nat(chain, `-s ${backend.address}/32 ${comment(name)} ${MASK}`),
    nat(
      chain,
      `-p ${protocol} ${comment(name)} ${remember}-m ${protocol} -j DNAT --to-destination ${targetOf(backend)}`,
    ),
  ];
}

/** Each endpoint gets its share of what the rules before it have left. */
function balancingRules(portal: Portal, kind: string, backends: readonly Backend[]): Rule[] {
  const { sessionAffinity, sessionAffinityConfig } = portal.service.spec;
  const jump = (backend: Backend, match: (chain: string) => string): Rule => {
    const chain = chainOf(portal, 'SEP', targetOf(backend));
    return nat(
      chainOf(portal, kind),
      `${comment(`${portal.name} -> ${targetOf(backend)}`)} ${match(chain)}-j ${chain}`,
    );
  };
  const seconds = sessionAffinityConfig?.clientIP?.timeoutSeconds;
  const recall = (chain: string): string =>
    `-m recent --rcheck --seconds ${seconds} --reap --name ${chain} --mask 255.255.255.255 --rsource `;
  // The kernel keeps a probability as a fraction of 2^31.
  const share = (left: number): string =>
    left > 1 ? `-m statistic --mode random --probability ${(Math.round(2 ** 31 / left) / 2 ** 31).toFixed(11)} ` : '';
  return [
    ...(sessionAffinity === 'ClientIP' ? backends.map((backend) => jump(backend, recall)) : []),
    ...backends.map((backend, index) => jump(backend, () => share(backends.length - index))),
  ];
}

function refusal({ backends }: Portal): { note: string; action: string } {
  return backends.length === 0
    ? { note: 'has no endpoints', action: REJECT }
    : { note: 'has no local endpoints', action: '-j DROP' };
}

function clusterIpRules(portal: Portal): Rule[] {
  const { service, port, podRange } = portal;
  const isLocal = service.spec.internalTrafficPolicy === 'Local';
  const to = (note: string): string => `-d ${service.spec.clusterIP}/32 ${toPort(portal, note, port.port)}`;
  if ((isLocal ? portal.localBackends : portal.backends).length === 0) {
    const { note, action } = refusal(portal);
    return [filter('KUBE-SERVICES', `${to(note)} ${action}`)];
  }
  const chain = chainOf(portal, isLocal ? 'SVL' : 'SVC');
  const masking = podRange ? [nat(chain, `! -s ${podRange} ${to('cluster IP')} ${MASK}`)] : [];
  return [nat('KUBE-SERVICES', `${to('cluster IP')} -j ${chain}`), ...masking];
}

/** What the chain for node ports and external addresses does. */
function externalChain(portal: Portal, isLocal: boolean): string[] {
  const about = (traffic: string): string => comment(`${traffic} for ${portal.name} external destinations`);
  const toAll = `-j ${chainOf(portal, 'SVC')}`;
  if (!isLocal) return [`${about('masquerade traffic')} ${MASK}`, toAll];
  return [
    ...(portal.podRange ? [`-s ${portal.podRange} ${about('pod traffic')} ${toAll}`] : []),
    `${about('masquerade LOCAL traffic')} -m addrtype --src-type LOCAL ${MASK}`,
    `${about('route LOCAL traffic')} -m addrtype --src-type LOCAL ${toAll}`,
    ...(portal.localBackends.length > 0 ? [`-j ${chainOf(portal, 'SVL')}`] : []),
  ];
}

function externalRules(portal: Portal): Rule[] {
  const { service, port, backends, localBackends } = portal;
  const addresses = externalAddresses(service).filter((address) => address !== undefined);
  const nodePorts = port.nodePort ? [port.nodePort] : [];
  if (addresses.length + nodePorts.length === 0) return [];
  const isLocal = service.spec.externalTrafficPolicy === 'Local';
  const { note, action } = refusal(portal);
  const refusals = [
    ...addresses.map((address) => `-d ${address}/32 ${toPort(portal, note, port.port)}`),
    ...nodePorts.map((nodePort) => toPort(portal, note, nodePort, '-m addrtype --dst-type LOCAL ')),
  ].map((match) => filter('KUBE-EXTERNAL-SERVICES', `${match} ${action}`));
  if (backends.length === 0) return refusals;
  const chain = chainOf(portal, 'EXT');
  const kindOf = (address: string): string =>
    service.spec.externalIPs?.includes(address) ? 'external IP' : 'loadbalancer IP';
  return [
    ...(isLocal && localBackends.length === 0 ? refusals : []),
    ...addresses.map((address) =>
      nat('KUBE-SERVICES', `-d ${address}/32 ${toPort(portal, kindOf(address), port.port)} -j ${chain}`),
    ),
    ...nodePorts.flatMap((nodePort) => [
      nat(
        'KUBE-NODEPORTS',
        `-d 127.0.0.0/8 ${toPort(portal, '', nodePort)} -m nfacct --nfacct-name  localhost_nps_accepted_pkts -j ${chain}`,
      ),
      nat('KUBE-NODEPORTS', `${toPort(portal, '', nodePort)} -j ${chain}`),
    ]),
    ...externalChain(portal, isLocal).map((text) => nat(chain, text)),
  ];
}

/** Only a chain that some rule jumps to is written. */
function portalRules(portal: Portal): Rule[] {
  const rules = [...clusterIpRules(portal), ...externalRules(portal)];
  const isUsed = (chain: string): boolean => rules.some(({ text }) => text.endsWith(`-j ${chain}`));
  if (isUsed(chainOf(portal, 'SVC'))) rules.push(...balancingRules(portal, 'SVC', portal.backends));
  if (isUsed(chainOf(portal, 'SVL'))) rules.push(...balancingRules(portal, 'SVL', portal.localBackends));
  const reached = portal.backends.filter((backend) => isUsed(chainOf(portal, 'SEP', targetOf(backend))));
  return [...rules, ...reached.flatMap((backend) => endpointRules(portal, backend))];
}

export function serviceRules(node: ProxyNode): Rule[] {
  const services = node.view.list('services').filter(({ spec }) => spec.clusterIP && spec.clusterIP !== 'None');
  return services.flatMap((service) =>
    (service.spec.ports ?? []).flatMap((port) => {
      const backends = backendsOf(node.view, service, port).sort((a, b) => compareText(targetOf(a), targetOf(b)));
      return portalRules({
        ...node,
        service,
        port,
        name: keyOf(service.metadata) + (port.name ? `:${port.name}` : ''),
        protocol: (port.protocol ?? 'TCP').toLowerCase(),
        backends,
        localBackends: backends.filter(({ endpoint }) => endpoint.nodeName === node.host),
      });
    }),
  );
}
