import type {
  EndpointSlice,
  Endpoints,
  Ingress,
  IngressClass,
  IPAddress,
  NetworkPolicy,
  Service,
  ServiceCIDR,
} from '../../../../kube/api/generated/types.ts';
import {
  AGE,
  type Column,
  type ColumnsFor,
  column,
  firstFew,
  labelsText,
  NAME,
  NONE,
  selectorText,
  UNSET,
  wide,
} from './column.ts';

export function balancerAddresses({ status }: Service | Ingress): string[] {
  const addresses = (status.loadBalancer?.ingress ?? []).flatMap(({ ip, hostname }) => ip || hostname || []);
  return [...new Set(addresses)].sort();
}

function externalIpText(service: Service): string | undefined {
  const { type, externalName, externalIPs = [] } = service.spec;
  if (type === 'ExternalName') return externalName;
  if (type !== 'LoadBalancer') return externalIPs.join(',') || NONE;
  return [...balancerAddresses(service), ...externalIPs].join(',') || '<pending>';
}

function portsText({ spec }: Service): string {
  const ports = (spec.ports ?? []).map(
    ({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`,
  );
  return ports.join(',') || NONE;
}

export const serviceColumns: Column<Service>[] = [
  NAME,
  column('TYPE', ({ spec }) => spec.type),
  column('CLUSTER-IP', ({ spec }) => spec.clusterIP || NONE),
  column('EXTERNAL-IP', externalIpText),
  column('PORT(S)', portsText),
  AGE,
  wide('SELECTOR', ({ spec }) => labelsText(spec.selector)),
];

function endpointsText({ subsets }: Endpoints): string {
  if (!subsets?.length) return NONE;
  return firstFew(
    subsets.flatMap(({ addresses = [], ports }) => {
      const suffixes = ports?.length ? ports.map(({ port }) => `:${port}`) : [''];
      return suffixes.flatMap((suffix) => addresses.map(({ ip }) => ip + suffix));
    }),
  );
}

export const endpointsColumns: Column<Endpoints>[] = [NAME, column('ENDPOINTS', endpointsText), AGE];

export const endpointSliceColumns: Column<EndpointSlice>[] = [
  NAME,
  column('ADDRESSTYPE', ({ addressType }) => addressType),
  column('PORTS', ({ ports }) => firstFew((ports ?? []).map(({ port, name }) => String(port ?? name ?? '*'))) || UNSET),
  column('ENDPOINTS', ({ endpoints }) => firstFew((endpoints ?? []).flatMap(({ addresses }) => addresses)) || UNSET),
  AGE,
];

export const ingressColumns: Column<Ingress>[] = [
  NAME,
  column('CLASS', ({ spec }) => spec.ingressClassName ?? NONE),
  column('HOSTS', ({ spec }) => firstFew((spec.rules ?? []).flatMap(({ host }) => host || [])) || '*'),
  column('ADDRESS', (ingress) => balancerAddresses(ingress).join(',')),
  column('PORTS', ({ spec }) => (spec.tls?.length ? '80, 443' : '80')),
  AGE,
];

function parametersText({ spec: { parameters } }: IngressClass): string {
  if (!parameters) return NONE;
  return `${parameters.kind}${parameters.apiGroup ? `.${parameters.apiGroup}` : ''}/${parameters.name}`;
}

const MARKED_CLASS_NAME = column('NAME', ({ metadata: { name, annotations } }) =>
  annotations?.['ingressclass.kubernetes.io/is-default-class'] === 'true' ? `${name} (default)` : name,
);

export const ingressClassColumns: ColumnsFor<IngressClass> = (release) => [
  release.has('ingressClassTableDefault') ? MARKED_CLASS_NAME : NAME,
  column('CONTROLLER', ({ spec }) => spec.controller),
  column('PARAMETERS', parametersText),
  AGE,
];

export const networkPolicyColumns: Column<NetworkPolicy>[] = [
  NAME,
  column('POD-SELECTOR', ({ spec }) => selectorText(spec.podSelector)),
  AGE,
];

export const serviceCidrColumns: Column<ServiceCIDR>[] = [
  NAME,
  column('CIDRS', ({ spec }) => spec.cidrs?.join(',')),
  AGE,
];

export const ipAddressColumns: Column<IPAddress>[] = [
  NAME,
  column('PARENTREF', ({ spec: { parentRef } }) => {
    const resource = [parentRef.resource, parentRef.group].filter(Boolean).join('.');
    return [resource, parentRef.namespace, parentRef.name].filter(Boolean).join('/');
  }),
];
