import { getKey } from '../../../../base/json.ts';
import { dnsLabelProblems, dnsSubdomainProblems, qualifiedNameProblems } from '../../../../base/names.ts';
import { compareQuantities } from '../../../../base/quantity.ts';
import type { PodSpec } from '../../../api/generated/types.ts';
import { podRequests } from '../../../api/pod-resources.ts';
import type { FieldPath } from '../field-path.ts';
import { validateLabels } from '../metadata.ts';
import { validateRequirements } from '../resources.ts';
import { validateContainers } from './containers.ts';
import { validateDnsConfig, validateHostAliases, validateHostNetwork } from './network.ts';
import { PREEMPTION_POLICIES, validateAffinity, validateSpread, validateToleration } from './scheduling.ts';
import { validatePodSecurity } from './security.ts';
import { validateVolumes } from './volumes.ts';

function validateGates({ readinessGates, schedulingGates }: PodSpec, at: FieldPath): void {
  at.child('readinessGates').each(readinessGates, ({ conditionType }, place) =>
    place.child('conditionType').follows(qualifiedNameProblems, conditionType),
  );
  const names = new Set<string>();
  at.child('schedulingGates').each(schedulingGates, ({ name }, place) => {
    place.follows(qualifiedNameProblems, name);
    place.unique(name, names);
  });
}

function validatePodLevelResources({ resources, containers }: PodSpec, at: FieldPath): void {
  if (!resources) return;
  validateRequirements(resources, at.child('resources'));
  for (const [name, needed] of podRequests({ containers })) {
    const request = getKey(resources.requests, name);
    if (request === undefined || compareQuantities(request, needed) >= 0) continue;
    at.child('resources.requests')
      .item(name)
      .invalid(request, `must be greater than or equal to aggregate container requests of ${needed}`);
  }
  at.child('resources.containers').each(containers, (container, place) => {
    for (const [name, limit] of Object.entries(container.resources?.limits ?? {})) {
      const most = getKey(resources.limits, name);
      if (most === undefined || compareQuantities(limit, most) <= 0) continue;
      place.item(name).child('limits').invalid(limit, `must be less than or equal to pod limits of ${most}`);
    }
  });
}

export function validatePodSpec(spec: PodSpec, at: FieldPath): void {
  validateContainers(spec, validateVolumes(spec.volumes, at.child('volumes')), at);
  validatePodLevelResources(spec, at);
  validateHostNetwork(spec, at);
  at.child('restartPolicy').oneOf(spec.restartPolicy, ['Always', 'OnFailure', 'Never']);
  at.child('dnsPolicy').oneOf(spec.dnsPolicy, ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None']);
  validateLabels(spec.nodeSelector, at.child('nodeSelector'));
  validatePodSecurity(spec, at.child('securityContext'));
  if (spec.affinity) validateAffinity(spec.affinity, at.child('affinity'));
  validateDnsConfig(spec, at.child('dnsConfig'));
  validateGates(spec, at);
  validateSpread(spec.topologySpreadConstraints ?? [], at.child('topologySpreadConstraints'));
  for (const field of ['hostNetwork', 'hostPID', 'hostIPC'] as const) {
    if (spec[field] && spec.hostUsers === false) at.child(field).forbidden('when `hostUsers` is false');
  }
  at.child('serviceAccountName').follows(dnsSubdomainProblems, spec.serviceAccountName);
  at.child('nodeName').follows(dnsSubdomainProblems, spec.nodeName);
  at.child('activeDeadlineSeconds').between(spec.activeDeadlineSeconds, 1, 2 ** 31 - 1);
  at.child('hostname').follows(dnsLabelProblems, spec.hostname);
  at.child('subdomain').follows(dnsLabelProblems, spec.subdomain);
  at.child('tolerations').each(spec.tolerations, validateToleration);
  validateHostAliases(spec, at.child('hostAliases'));
  at.child('priorityClassName').follows(dnsSubdomainProblems, spec.priorityClassName);
  at.child('runtimeClassName').follows(dnsSubdomainProblems, spec.runtimeClassName);
  at.child('preemptionPolicy').oneOf(spec.preemptionPolicy, PREEMPTION_POLICIES);
  at.child('os').oneOf(spec.os?.name, ['linux', 'windows']);
}
