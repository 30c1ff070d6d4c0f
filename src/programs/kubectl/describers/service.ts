import type { EndpointSlice, Service, ServicePort } from '../../../kube/api/generated/types.ts';
import { firstFew, labelsText } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, heading, type Lines, listRelated, NONE, UNSET } from './layout.ts';

export function slicesOf({ metadata }: Service, context: DescribeContext): readonly EndpointSlice[] {
  const labelSelector = `kubernetes.io/service-name=${metadata.name}`;
  return listRelated(context, 'endpointslices.discovery.k8s.io', metadata.namespace, { labelSelector }) ?? [];
}

/** The ready addresses behind one port of a Service. */
export function backendsText(slices: readonly EndpointSlice[], portName = ''): string {
  if (slices.length === 0) return NONE;
  const backends = slices.flatMap(({ ports, endpoints }) => {
    const ready = (endpoints ?? []).filter(({ conditions }) => conditions?.ready !== false);
    const matching = (ports ?? []).filter(({ name = '' }) => name === portName);
    const suffixes = ports?.length ? matching.map(({ port }) => `:${port}`) : [''];
    return suffixes.flatMap((suffix) => ready.map(({ addresses }) => addresses[0] + suffix));
  });
  return firstFew(backends);
}

function portLines(
  { name, port, protocol, targetPort, nodePort, appProtocol }: ServicePort,
  slices: readonly EndpointSlice[],
  { release }: DescribeContext,
): Lines {
  return fields({
    Port: `${name || UNSET}\t${port}/${protocol}`,
    TargetPort: `${targetPort}/${protocol}`,
    AppProtocol: release.has('describeAppProtocol') ? appProtocol : undefined,
    NodePort: nodePort ? `${name || UNSET}\t${nodePort}/${protocol}` : undefined,
    Endpoints: backendsText(slices, name),
  });
}

export function describeService(service: Service, context: DescribeContext): Lines {
  const { metadata, spec, status } = service;
  const slices = slicesOf(service, context);
  const entrances = (status.loadBalancer?.ingress ?? []).map(({ ip, ipMode, hostname }) =>
    ip && ipMode ? `${ip} (${ipMode})` : ip || hostname,
  );
  return [
    ...heading(metadata),
    ...fields({
      Selector: labelsText(spec.selector),
      Type: spec.type,
      'IP Family Policy': spec.ipFamilyPolicy,
      'IP Families': spec.ipFamilies?.join(',') || NONE,
      IP: spec.clusterIP ?? '',
      IPs: spec.clusterIPs?.join(',') || NONE,
      'External IPs': spec.externalIPs?.join(','),
      'Desired LoadBalancer IP': spec.loadBalancerIP,
      'External Name': spec.externalName,
      'LoadBalancer Ingress': entrances.join(', ') || undefined,
    }),
    ...(spec.ports ?? []).flatMap((port) => portLines(port, slices, context)),
    ...fields({
      'Session Affinity': spec.sessionAffinity,
      'External Traffic Policy': spec.externalTrafficPolicy,
      'Internal Traffic Policy': spec.internalTrafficPolicy,
      'HealthCheck NodePort': spec.healthCheckNodePort,
      'LoadBalancer Source Ranges': spec.loadBalancerSourceRanges?.join(','),
      'Traffic Distribution': spec.trafficDistribution,
    }),
    ...eventsSection(service, context),
  ];
}
