import { deepEqual } from '../../../../base/json.ts';
import type { Service, ServiceSpec } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import { allocate, hasNodePorts, needsHealthCheckPort } from './allocation.ts';
import {
  isReachedFromOutside,
  serviceNameProblems,
  serviceWarnings,
  validateService,
  validateServiceUpdate,
} from './validation.ts';

/** The fields that only some Services have, each with the test for them. */
const CONDITIONAL_FIELDS: [(keyof ServiceSpec)[], (service: Service) => boolean][] = [
  [
    ['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy', 'internalTrafficPolicy'],
    ({ spec }) => spec.type !== 'ExternalName',
  ],
  [['allocateLoadBalancerNodePorts', 'loadBalancerClass'], ({ spec }) => spec.type === 'LoadBalancer'],
  [['externalTrafficPolicy'], isReachedFromOutside],
  [['healthCheckNodePort'], needsHealthCheckPort],
];

/** A manifest that is applied again need not repeat what the server chose. */
function keepAllocations(service: Service, old: Service): void {
  const { spec } = service;
  if (spec.type !== 'ExternalName' && old.spec.clusterIP) {
    spec.clusterIP ??= old.spec.clusterIP;
    if (spec.clusterIP !== old.spec.clusterIP && deepEqual(spec.clusterIPs, old.spec.clusterIPs))
      delete spec.clusterIPs;
  }
  if (needsHealthCheckPort(service) && old.spec.healthCheckNodePort)
    spec.healthCheckNodePort ??= old.spec.healthCheckNodePort;
  if (!hasNodePorts(service)) return;
  for (const port of spec.ports ?? []) {
    const nodePort = old.spec.ports?.find(({ name }) => name === port.name)?.nodePort;
    if (nodePort && !spec.ports?.some((other) => other.nodePort === nodePort)) port.nodePort ??= nodePort;
  }
}

/** A change of type takes with it the fields of the old type, unless the same update changes them too. */
function dropFieldsOfOldType(service: Service, old: Service): void {
  const { spec } = service;
  for (const [fields, applies] of CONDITIONAL_FIELDS) {
    if (applies(service) || !applies(old)) continue;
    for (const field of fields) if (deepEqual(spec[field], old.spec[field])) delete spec[field];
  }
  const wasAllocated = ({ nodePort }: { nodePort?: number }): boolean =>
    !nodePort || (old.spec.ports ?? []).some((port) => port.nodePort === nodePort);
  if (!hasNodePorts(service) && spec.ports?.every(wasAllocated)) for (const port of spec.ports) delete port.nodePort;
  if (spec.type !== 'LoadBalancer') service.status = { ...service.status, loadBalancer: {} };
}

export const service: Kind<Service> = {
  resource: 'services',
  createsOnUpdate: true,
  nameRule: serviceNameProblems,
  defaults(object): void {
    const { spec } = object;
    spec.type ??= 'ClusterIP';
    spec.sessionAffinity ??= 'None';
    if (spec.sessionAffinity === 'None') delete spec.sessionAffinityConfig;
    if (spec.sessionAffinity === 'ClientIP') {
      spec.sessionAffinityConfig = { clientIP: { timeoutSeconds: 10800, ...spec.sessionAffinityConfig?.clientIP } };
    }
    for (const port of spec.ports ?? []) {
      port.protocol ??= 'TCP';
      port.targetPort ||= port.port;
    }
    if (isReachedFromOutside(object)) spec.externalTrafficPolicy ??= 'Cluster';
    if (spec.type !== 'ExternalName') spec.internalTrafficPolicy ??= 'Cluster';
    if (spec.type === 'LoadBalancer') spec.allocateLoadBalancerNodePorts ??= true;
  },
  prepare(object, old, call): void {
    const { spec } = object;
    if (old) {
      keepAllocations(object, old);
      dropFieldsOfOldType(object, old);
    }
    if (spec.clusterIP) spec.clusterIPs ??= [spec.clusterIP];
    if (spec.type !== 'ExternalName') {
      const standsAlone = spec.clusterIP === 'None' && !spec.selector;
      spec.ipFamilyPolicy ??= old?.spec.ipFamilyPolicy ?? (standsAlone ? 'RequireDualStack' : 'SingleStack');
      spec.ipFamilies ??= standsAlone && spec.ipFamilyPolicy !== 'SingleStack' ? ['IPv4', 'IPv6'] : ['IPv4'];
    }
    allocate(object, old, call);
  },
  validate: validateService,
  validateUpdate: validateServiceUpdate,
  warnings: serviceWarnings,
  subresources: {
    status: {
      write(body: Service, old): Service {
        for (const entrance of body.status?.loadBalancer?.ingress ?? []) if (entrance.ip) entrance.ipMode ??= 'VIP';
        return withStatusOf(body, old);
      },
    },
  },
  fields: { 'spec.clusterIP': ({ spec }) => spec.clusterIP, 'spec.type': ({ spec }) => spec.type },
};
