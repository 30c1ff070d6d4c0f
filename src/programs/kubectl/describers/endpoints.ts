import type { Endpoint, EndpointSlice, EndpointSubset, Endpoints } from '../../../kube/api/generated/types.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, heading, indent, type Lines, NONE, section, table, UNSET } from './layout.ts';

function portsSection(ports: { name?: string; port?: number; protocol?: string }[] | undefined): Lines {
  const rows = (ports ?? []).map(({ name, port, protocol }) => [name || UNSET, port ?? UNSET, protocol]);
  return section('Ports', table(['Name', 'Port', 'Protocol'], rows));
}

function subsetLines({ addresses, notReadyAddresses, ports }: EndpointSubset): Lines {
  const lines = fields({
    Addresses: addresses?.map(({ ip }) => ip).join(',') || NONE,
    NotReadyAddresses: notReadyAddresses?.map(({ ip }) => ip).join(',') || NONE,
  });
  return [...indent([...lines, ...portsSection(ports)]), ''];
}

export function describeEndpoints(endpoints: Endpoints, context: DescribeContext): Lines {
  return [
    ...heading(endpoints.metadata),
    'Subsets:',
    ...(endpoints.subsets ?? []).flatMap(subsetLines),
    ...eventsSection(endpoints, context),
  ];
}

function endpointLines({ addresses, conditions, hostname, targetRef, nodeName, zone }: Endpoint): Lines {
  return [
    `- Addresses:\t${addresses.join(', ') || NONE}`,
    ...indent([
      ...section('Conditions', fields({ Ready: conditions?.ready ?? UNSET })),
      ...fields({
        Hostname: hostname ?? UNSET,
        TargetRef: targetRef && `${targetRef.kind}/${targetRef.name}`,
        NodeName: nodeName ?? UNSET,
        Zone: zone ?? UNSET,
      }),
    ]),
  ];
}

export function describeEndpointSlice(slice: EndpointSlice, context: DescribeContext): Lines {
  const { metadata, addressType, ports, endpoints } = slice;
  return [
    ...heading(metadata),
    ...fields({ AddressType: addressType }),
    ...(ports?.length ? portsSection(ports) : [`Ports: ${UNSET}`]),
    ...(endpoints?.length ? section('Endpoints', endpoints.flatMap(endpointLines)) : [`Endpoints: ${NONE}`]),
    ...eventsSection(slice, context),
  ];
}
