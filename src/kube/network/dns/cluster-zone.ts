// The records of the Kubernetes DNS specification, as CoreDNS's kubernetes plugin serves them.
import { slicesOf } from '../../api/endpoints.ts';
import type { Endpoint, Service } from '../../api/generated/types.ts';
import type { ClusterView } from '../../api/view.ts';
import { parseIpv4 } from '../../apiserver/validation/addresses.ts';
import { type Directive, directivesNamed } from './corefile.ts';
import { type Answer, addressRecords, answerFrom, bareName, type DnsRecord, type Question } from './records.ts';

interface Zone {
  view: ClusterView;
  domain: string;
  plugin: Directive;
}

interface NamedPort {
  name?: string;
  protocol?: string;
  port?: number;
}

const optionOf = ({ plugin }: Zone, name: string): string[] | undefined => directivesNamed(plugin, name)[0]?.args;

function serviceLocations(name: string, ports: readonly NamedPort[], target: string): DnsRecord[] {
  return ports.flatMap(({ name: portName, protocol = 'TCP', port }) => {
    const names = portName ? [name, `_${portName}._${protocol.toLowerCase()}.${name}`] : [name];
    return names.map((each) => ({ name: each, type: 'SRV', value: `0 100 ${port} ${target}.` }));
  });
}

function labelOf(zone: Zone, { hostname, targetRef, addresses: [address = ''] }: Endpoint): string {
  return hostname ?? (optionOf(zone, 'endpoint_pod_names') && targetRef?.name) ?? address.replaceAll('.', '-');
}

function recordsOf(zone: Zone, service: Service): DnsRecord[] {
  const { metadata, spec } = service;
  const name = `${metadata.name}.${metadata.namespace}.svc.${zone.domain}`;
  if (spec.type === 'ExternalName') return [{ name, type: 'CNAME', value: `${bareName(spec.externalName ?? '')}.` }];
  const isHeadless = spec.clusterIP === 'None';
  const ofEndpoints = slicesOf(zone.view, service.metadata).flatMap(({ endpoints, ports }) =>
    (endpoints ?? [])
      .filter(({ conditions }) => conditions?.ready !== false)
      .flatMap((endpoint) => {
        const [own, address = ''] = [`${labelOf(zone, endpoint)}.${name}`, endpoint.addresses[0]];
        const shared = [{ name, type: 'A', value: address }, ...serviceLocations(name, ports ?? [], own)];
        return [...addressRecords(own, address), ...(isHeadless ? shared : [])];
      }),
  );
  if (isHeadless) return ofEndpoints;
  return [
    ...addressRecords(name, spec.clusterIP ?? ''),
    ...serviceLocations(name, spec.ports ?? [], name),
    ...ofEndpoints,
  ];
}

function podRecords(zone: Zone, name: string, namespace: string): DnsRecord[] {
  const [mode = 'disabled'] = optionOf(zone, 'pods') ?? [];
  const address = name.slice(0, name.indexOf('.')).replaceAll('-', '.');
  if (mode === 'disabled' || parseIpv4(address) === undefined) return [];
  const exists = (): boolean => zone.view.list('pods', namespace).some(({ status }) => status.podIP === address);
  return mode === 'insecure' || exists() ? [{ name, type: 'A', value: address }] : [];
}

function candidates(zone: Zone, { name }: Question): DnsRecord[] {
  const { view, domain } = zone;
  if (name.endsWith('.in-addr.arpa')) return view.list('services').flatMap((service) => recordsOf(zone, service));
  const [kind, namespace = '', serviceName = '', ...more] = name
    .slice(0, -domain.length - 1)
    .split('.')
    .reverse();
  if (!view.get('namespaces', { name: namespace }) || optionOf(zone, 'namespaces')?.includes(namespace) === false)
    return [];
  if (kind === 'pod') return more.length === 0 ? podRecords(zone, name, namespace) : [];
  const service = kind === 'svc' ? view.get('services', { namespace, name: serviceName }) : undefined;
  return service ? recordsOf(zone, service) : [];
}

export function clusterAnswer(view: ClusterView, plugin: Directive, domain: string, question: Question): Answer {
  return { ...answerFrom(candidates({ view, plugin, domain }, question), question), authoritative: true };
}
