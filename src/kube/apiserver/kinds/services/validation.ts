import {
  dns1035LabelProblems,
  dnsLabelProblems,
  dnsSubdomainProblems,
  qualifiedNameProblems,
} from '../../../../base/names.ts';
import type { Release } from '../../../../releases/index.ts';
import type { Service, ServicePort, ServiceSpec } from '../../../api/generated/types.ts';
import { cidrProblems, ipProblems, PROTOCOLS, validatePort } from '../../validation/addresses.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateLabels } from '../../validation/metadata.ts';
import { internalValue } from '../../validation/printed.ts';
import { hasNodePorts, needsHealthCheckPort } from './allocation.ts';

const TRAFFIC_POLICIES = ['Cluster', 'Local'];

export function serviceNameProblems(name: string, release: Release): string[] {
  return release.has('relaxedServiceNames') ? dnsLabelProblems(name) : dns1035LabelProblems(name);
}

export function isReachedFromOutside(service: Service): boolean {
  return hasNodePorts(service) || (service.spec.type === 'ClusterIP' && service.spec.externalIPs !== undefined);
}

function validateExternalName(spec: ServiceSpec, at: FieldPath): void {
  for (const field of ['clusterIPs', 'ipFamilies', 'ipFamilyPolicy'] as const) {
    if (spec[field]) at.child(field).forbidden('may not be set for ExternalName services');
  }
  at.child('externalName').requiredName(dnsSubdomainProblems, spec.externalName?.replace(/\.$/, ''));
}

function validatePorts(ports: ServicePort[], at: FieldPath): void {
  const names = new Set<string>();
  at.each(ports, ({ name, port, protocol, targetPort, appProtocol }, place) => {
    if (name) {
      place.child('name').follows(dnsLabelProblems, name);
      place.child('name').unique(name, names);
    } else if (ports.length > 1) place.child('name').required();
    validatePort(port, place.child('port'));
    place.child('protocol').oneOf(protocol, PROTOCOLS);
    validatePort(targetPort, place.child('targetPort'));
    place.child('appProtocol').follows(qualifiedNameProblems, appProtocol);
  });
}

function validateDistinctPorts({ type, ports = [] }: ServiceSpec, at: FieldPath): void {
  const isRepeated = (index: number, field: 'port' | 'nodePort'): boolean =>
    ports
      .slice(0, index)
      .some((other) => other[field] === ports[index]?.[field] && other.protocol === ports[index]?.protocol);
  at.each(ports, ({ nodePort }, place) => {
    if (nodePort && type === 'ClusterIP')
      place.child('nodePort').forbidden("may not be used when `type` is 'ClusterIP'");
  });
  at.each(ports, ({ nodePort }, place, index) => {
    if (nodePort && isRepeated(index, 'nodePort')) place.child('nodePort').duplicate(nodePort);
  });
  at.each(ports, ({ port, protocol }, place, index) => {
    if (isRepeated(index, 'port')) place.duplicate(internalValue({ port, protocol }, 'core/v1.ServicePort'));
  });
}

function validateAddresses(spec: ServiceSpec, at: FieldPath): void {
  const { clusterIP, clusterIPs, ipFamilies, ipFamilyPolicy } = spec;
  if (clusterIP !== clusterIPs?.[0]) at.child('clusterIPs').invalid(clusterIPs, 'first value must match `clusterIP`');
  at.child('ipFamilies').each(ipFamilies, (family, place) => place.oneOf(family, ['IPv4', 'IPv6']));
  at.child('ipFamilyPolicy').oneOf(ipFamilyPolicy, ['PreferDualStack', 'RequireDualStack', 'SingleStack']);
  if (clusterIP === 'None') return;
  at.child('clusterIPs').eachFollows(ipProblems, clusterIPs);
  if (ipFamilyPolicy === 'RequireDualStack') {
    at.child('ipFamilyPolicy').invalid(ipFamilyPolicy, 'this cluster is not configured for dual-stack services');
  }
  at.child('ipFamilies').each(ipFamilies, (family, place) => {
    if (family === 'IPv6') place.invalid(family, 'not configured on this cluster');
  });
}

function validateLoadBalancer(service: Service, at: FieldPath): void {
  const { spec } = service;
  const onlyHere = "may only be used when `type` is 'LoadBalancer'";
  if (spec.type !== 'LoadBalancer') {
    if (spec.loadBalancerSourceRanges) at.child('LoadBalancerSourceRanges').forbidden(onlyHere);
    if (spec.allocateLoadBalancerNodePorts !== undefined) at.child('allocateLoadBalancerNodePorts').forbidden(onlyHere);
    if (spec.loadBalancerClass !== undefined) at.child('loadBalancerClass').forbidden(onlyHere);
  }
  at.child('LoadBalancerSourceRanges').each(spec.loadBalancerSourceRanges, (range, place) =>
    place.follows(cidrProblems, range.trim()),
  );
  const policyPath = at.child('externalTrafficPolicy');
  if (isReachedFromOutside(service)) policyPath.oneOf(spec.externalTrafficPolicy, TRAFFIC_POLICIES);
  else if (spec.externalTrafficPolicy) {
    policyPath.invalid(spec.externalTrafficPolicy, 'may only be set for externally-accessible services');
  }
  if (spec.healthCheckNodePort && !needsHealthCheckPort(service)) {
    const detail = "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'";
    at.child('healthCheckNodePort').invalid(spec.healthCheckNodePort, detail);
  }
}

function externalAddressProblems(address: string): string[] {
  const isLoopback = address.startsWith('127.') || address === '::1';
  return isLoopback ? ['may not be in the loopback range (127.0.0.0/8, ::1/128)'] : ipProblems(address);
}

export function validateService(service: Service, root: FieldPath): void {
  const { spec } = service;
  const at = root.child('spec');
  const isHeadless = spec.clusterIP === 'None';
  if (!spec.ports && !isHeadless && spec.type !== 'ExternalName') at.child('ports').required();
  if (isHeadless && hasNodePorts(service)) {
    at.child('clusterIPs').item(0).invalid('None', `may not be set to 'None' for ${spec.type} services`);
  }
  if (spec.type === 'ExternalName') validateExternalName(spec, at);
  validatePorts(spec.ports ?? [], at.child('ports'));
  validateLabels(spec.selector, at.child('selector'));
  at.child('sessionAffinity').oneOf(spec.sessionAffinity, ['ClientIP', 'None']);
  const timeout = spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 1;
  if (timeout <= 0 || timeout > 86400) {
    at.child('sessionAffinityConfig.clientIP.timeoutSeconds').invalid(
      timeout,
      'must be greater than 0 and less than 86400',
    );
  }
  if (spec.type !== 'ExternalName') validateAddresses(spec, at);
  at.child('externalIPs').eachFollows(externalAddressProblems, spec.externalIPs);
  at.child('type').oneOf(spec.type, ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']);
  validateDistinctPorts(spec, at.child('ports'));
  validateLoadBalancer(service, at);
  at.child('internalTrafficPolicy').oneOf(spec.internalTrafficPolicy, TRAFFIC_POLICIES);
  at.child('trafficDistribution').oneOf(spec.trafficDistribution, ['PreferClose', 'PreferSameZone', 'PreferSameNode']);
}

export function validateServiceUpdate({ spec }: Service, old: Service, at: FieldPath): void {
  if (spec.clusterIP && old.spec.clusterIP && spec.clusterIP !== old.spec.clusterIP) {
    at.child('spec.clusterIPs').item(0).invalid(spec.clusterIPs, 'may not change once set');
    // Kubernetes reports this ahead of the other faults.
    at.errors.unshift(...at.errors.splice(-1));
  }
}

export function serviceWarnings({ spec }: Service, _old: Service | undefined, release: Release): string[] {
  const isHeadless = spec.clusterIP === 'None';
  const cases: [unknown, string][] = [
    [
      spec.externalIPs && !isHeadless && spec.type !== 'ExternalName' && release.has('externalIpsDeprecated'),
      'spec.externalIPs is deprecated and may no longer be implemented in some clusters',
    ],
    [isHeadless && spec.loadBalancerIP, 'spec.loadBalancerIP is ignored for headless services'],
    [isHeadless && spec.externalIPs, 'spec.externalIPs is ignored for headless services'],
    [isHeadless && spec.sessionAffinity !== 'None', 'spec.SessionAffinity is ignored for headless services'],
    [spec.type === 'ExternalName' && spec.externalIPs, 'spec.externalIPs is ignored when spec.type is "ExternalName"'],
    [
      spec.type !== 'ExternalName' && spec.externalName,
      'spec.externalName is ignored when spec.type is not "ExternalName"',
    ],
    [
      spec.trafficDistribution === 'PreferClose' && release.has('preferCloseDeprecated'),
      'spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone"',
    ],
  ];
  return cases.filter(([applies]) => applies).map(([, warning]) => warning);
}
