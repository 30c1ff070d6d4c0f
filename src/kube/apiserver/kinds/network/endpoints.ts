import { dnsLabelProblems, dnsSubdomainProblems, qualifiedNameProblems } from '../../../../base/names.ts';
import { SLICES } from '../../../api/endpoints.ts';
import type {
  Endpoint,
  EndpointAddress,
  EndpointSlice,
  EndpointSubset,
  Endpoints,
} from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { ipProblems, isInRange, PROTOCOLS } from '../../validation/addresses.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';

const ADDRESS_TYPES = ['FQDN', 'IPv4', 'IPv6'];
const SPECIAL_RANGES = [
  ['0.0.0.0/32', 'may not be unspecified (0.0.0.0)'],
  ['127.0.0.0/8', 'may not be in the loopback range (127.0.0.0/8, ::1/128)'],
  ['169.254.0.0/16', 'may not be in the link-local range (169.254.0.0/16, fe80::/10)'],
  ['224.0.0.0/24', 'may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)'],
] as const;

function specialAddressProblems(address: string): string[] {
  if (ipProblems(address).length > 0) return ['must be a valid IP address'];
  return SPECIAL_RANGES.filter(([range]) => isInRange(range, address)).map(([, problem]) => problem);
}

function validateAddress({ ip = '', hostname, nodeName }: EndpointAddress, at: FieldPath): void {
  at.child('ip').follows(ipProblems, ip);
  at.child('hostname').follows(dnsLabelProblems, hostname);
  at.child('nodeName').follows(dnsSubdomainProblems, nodeName);
  at.child('ip').follows(specialAddressProblems, ip);
}

function validateSubset({ addresses, notReadyAddresses, ports = [] }: EndpointSubset, at: FieldPath): void {
  if (!addresses && !notReadyAddresses) at.required('must specify `addresses` or `notReadyAddresses`');
  at.child('addresses').each(addresses, validateAddress);
  at.child('notReadyAddresses').each(notReadyAddresses, validateAddress);
  at.child('ports').each(ports, ({ name, port = 0, protocol, appProtocol }, place) => {
    if (ports.length > 1 || name) place.child('name').requiredName(dnsLabelProblems, name);
    place.child('port').between(port, 1, 65535);
    place.child('protocol').oneOf(protocol, PROTOCOLS);
    place.child('appProtocol').follows(qualifiedNameProblems, appProtocol);
  });
}

export const endpoints: Kind<Endpoints> = {
  resource: 'endpoints',
  createsOnUpdate: true,
  deprecation: 'v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice',
  defaults({ subsets = [] }): void {
    for (const port of subsets.flatMap(({ ports = [] }) => ports)) port.protocol ??= 'TCP';
  },
  validate: ({ subsets }, at) => at.child('subsets').each(subsets, validateSubset),
};

function validateSliceAddress(address: string, addressType: string, at: FieldPath, list: FieldPath): void {
  if (addressType === 'FQDN') at.follows(dnsSubdomainProblems, address);
  else if (ipProblems(address).length > 0) at.follows(ipProblems, address);
  else if (address.includes(':') !== (addressType === 'IPv6'))
    list.invalid(address, `must be an ${addressType} address`);
  else at.follows(specialAddressProblems, address);
}

function validateEndpoint({ addresses, nodeName, hostname }: Endpoint, addressType: string, at: FieldPath): void {
  if (!addresses?.length) at.child('addresses').required('must contain at least 1 address');
  if (ADDRESS_TYPES.includes(addressType)) {
    at.child('addresses').each(addresses, (address, place) =>
      validateSliceAddress(address, addressType, place, at.child('addresses')),
    );
  }
  at.child('nodeName').follows(dnsSubdomainProblems, nodeName);
  at.child('hostname').follows(dnsLabelProblems, hostname);
}

export const endpointSlice: Kind<EndpointSlice> = {
  resource: SLICES,
  defaults({ ports }): void {
    for (const port of ports ?? []) {
      port.name ??= '';
      port.protocol ??= 'TCP';
    }
  },
  prepare(slice): void {
    // The store cannot tell an empty list from none, and these two are always printed.
    for (const field of ['endpoints', 'ports'] as const)
      if (!slice[field]?.length) Object.assign(slice, { [field]: null });
  },
  generationOf: ({ endpoints: all, ports, metadata }) => [all, ports, metadata.labels],
  validate({ addressType, endpoints: all, ports }, at): void {
    at.child('addressType').requiredOneOf(addressType, ADDRESS_TYPES);
    at.child('endpoints').each(all, (endpoint, place) => validateEndpoint(endpoint, addressType, place));
    const names = new Set<string | undefined>();
    at.child('ports').each(ports, ({ name, protocol, appProtocol }, place) => {
      place.child('name').follows(dnsLabelProblems, name || undefined);
      place.child('name').unique(name, names);
      place.child('protocol').oneOf(protocol, PROTOCOLS);
      place.child('appProtocol').follows(qualifiedNameProblems, appProtocol);
    });
  },
  validateUpdate: ({ addressType }, old, at) =>
    validateImmutable(addressType, old.addressType, at.child('addressType')),
  warnings: ({ addressType }) => (addressType === 'FQDN' ? ['spec.addressType: FQDN endpoints are deprecated'] : []),
};
