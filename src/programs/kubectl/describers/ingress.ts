import { isApiError } from '../../../kube/api/errors.ts';
import type { Ingress, IngressBackend, IngressClass, IngressRule } from '../../../kube/api/generated/types.ts';
import { balancerAddresses } from '../printers/columns/network.ts';
import { eventsSection } from './events.ts';
import {
  annotationsField,
  type DescribeContext,
  fields,
  heading,
  type Lines,
  NONE,
  pairsField,
  section,
} from './layout.ts';
import { backendsText, slicesOf } from './service.ts';

function backendText({ service, resource }: IngressBackend, { metadata }: Ingress, context: DescribeContext): string {
  if (!service) return `APIGroup: ${resource?.apiGroup ?? NONE}, Kind: ${resource?.kind}, Name: ${resource?.name}`;
  const { number, name } = service.port ?? {};
  const label = `${service.name}:${number ?? name}`;
  try {
    const found = context.client.get('services', { namespace: metadata.namespace, name: service.name });
    const port = found.spec.ports?.findLast((each) => (number ? each.port === number : each.name === name));
    return `${label} (${backendsText(slicesOf(found, context), port?.name)})`;
  } catch (error) {
    if (isApiError(error)) return `${label} (<error: ${error.message}>)`;
    throw error;
  }
}

function ruleLines({ host, http }: IngressRule, ingress: Ingress, context: DescribeContext): Lines {
  if (!http) return [];
  const paths = http.paths.map(({ path = '', backend }) => `  \t${path} \t${backendText(backend, ingress, context)}`);
  return [`${host || '*'}\t`, ...paths];
}

export function describeIngress(ingress: Ingress, context: DescribeContext): Lines {
  const { metadata, spec } = ingress;
  const fallback = spec.defaultBackend ? backendText(spec.defaultBackend, ingress, context) : '<default>';
  const rules = (spec.rules ?? []).flatMap((rule) => ruleLines(rule, ingress, context));
  const certificates = (spec.tls ?? []).map(
    ({ secretName, hosts = [] }) => `${secretName ? `${secretName} terminates` : 'SNI routes'} ${hosts.join(',')}`,
  );
  return [
    ...fields({ Name: metadata.name }),
    ...pairsField('Labels', metadata.labels),
    ...fields({
      Namespace: metadata.namespace,
      Address: balancerAddresses(ingress).join(','),
      'Ingress Class': spec.ingressClassName ?? NONE,
      'Default backend': fallback,
    }),
    ...section('TLS', certificates),
    ...section('Rules', [
      'Host\tPath\tBackends',
      '----\t----\t--------',
      ...(rules.length > 0 ? rules : [`*\t*\t${fallback}`]),
    ]),
    ...annotationsField(metadata.annotations),
    ...eventsSection(ingress, context),
  ];
}

export function describeIngressClass(ingressClass: IngressClass, context: DescribeContext): Lines {
  const { controller = '', parameters } = ingressClass.spec;
  return [
    ...heading(ingressClass.metadata),
    ...fields({ Controller: controller }),
    ...section(
      'Parameters',
      fields({ APIGroup: parameters?.apiGroup, Kind: parameters?.kind, Name: parameters?.name }),
    ),
    ...eventsSection(ingressClass, context),
  ];
}
