// What objects cost against a ResourceQuota. Admission and the quota controller must count alike.

import { getKey } from '../../base/json.ts';
import { matchesRequirement } from '../../base/labels.ts';
import { sumQuantities } from '../../base/quantity.ts';
import type {
  PersistentVolumeClaim,
  Pod,
  ResourceQuota,
  ScopedResourceSelectorRequirement,
  Service,
} from './generated/types.ts';
import type { KubeObject, ResourceKey } from './objects.ts';
import { COMPUTE_RESOURCES, podLimits, podRequests, qosClassOf } from './pod-resources.ts';
import { isPodFinished, podAffinityTermsOf } from './pods.ts';
import type { ClusterView } from './view.ts';

/** Quantities by their name in a quota, such as `requests.cpu`. */
export type Usage = Record<string, string>;

const COUNTED_BY_NAME = ['configmaps', 'replicationcontrollers', 'resourcequotas', 'secrets'];
const BY_STORAGE_CLASS = '.storageclass.storage.k8s.io/';

/** The resource whose objects count under a name in `spec.hard`. */
function resourceCountedBy(name: string): ResourceKey | undefined {
  if (name.startsWith('count/')) return name.slice('count/'.length);
  if (name === 'requests.storage' || name.includes(BY_STORAGE_CLASS)) return 'persistentvolumeclaims';
  if (/^services(\.nodeports|\.loadbalancers)?$/.test(name)) return 'services';
  if ([...COUNTED_BY_NAME, 'pods', 'persistentvolumeclaims'].includes(name)) return name;
  const isCompute = COMPUTE_RESOURCES.includes(name.replace(/^limits\./, '')) || /^(requests\.|hugepages-)/.test(name);
  return isCompute ? 'pods' : undefined;
}

function podUsage(pod: Pod): Usage {
  if (isPodFinished(pod)) return {};
  const usage: Usage = { pods: '1' };
  for (const [name, quantity] of podRequests(pod.spec)) {
    usage[`requests.${name}`] = quantity;
    if (COMPUTE_RESOURCES.includes(name) || name.startsWith('hugepages-')) usage[name] = quantity;
  }
  for (const [name, quantity] of podLimits(pod.spec))
    if (COMPUTE_RESOURCES.includes(name)) usage[`limits.${name}`] = quantity;
  return usage;
}

function serviceUsage({ spec: { type, ports = [], allocateLoadBalancerNodePorts } }: Service): Usage {
  const isExposed = type === 'NodePort' || type === 'LoadBalancer';
  const exposed = ports.filter(({ nodePort }) => isExposed && (nodePort || allocateLoadBalancerNodePorts !== false));
  return {
    services: '1',
    'services.nodeports': String(exposed.length),
    'services.loadbalancers': type === 'LoadBalancer' ? '1' : '0',
  };
}

function claimUsage({ spec: { resources, storageClassName } }: PersistentVolumeClaim): Usage {
  const usage = { persistentvolumeclaims: '1', 'requests.storage': resources?.requests?.storage ?? '0' };
  if (!storageClassName) return usage;
  const ofClass = Object.entries(usage).map(([name, amount]) => [storageClassName + BY_STORAGE_CLASS + name, amount]);
  return { ...usage, ...Object.fromEntries(ofClass) };
}

export function usageOf(resource: ResourceKey, object: KubeObject): Usage {
  const count = { [`count/${resource}`]: '1' };
  if (resource === 'pods') return { ...count, ...podUsage(object as Pod) };
  if (resource === 'services') return { ...count, ...serviceUsage(object as Service) };
  if (resource === 'persistentvolumeclaims') return { ...count, ...claimUsage(object as PersistentVolumeClaim) };
  return COUNTED_BY_NAME.includes(resource) ? { ...count, [resource]: '1' } : count;
}

function hasAffinityAcrossNamespaces({ spec }: Pod): boolean {
  return podAffinityTermsOf(spec).some(({ namespaces, namespaceSelector }) => namespaces || namespaceSelector);
}

function isPodInScope(pod: Pod, { scopeName, operator, values }: ScopedResourceSelectorRequirement): boolean {
  const { activeDeadlineSeconds, priorityClassName } = pod.spec;
  switch (scopeName) {
    case 'Terminating':
      return activeDeadlineSeconds !== undefined;
    case 'NotTerminating':
      return activeDeadlineSeconds === undefined;
    case 'BestEffort':
      return qosClassOf(pod.spec) === 'BestEffort';
    case 'NotBestEffort':
      return qosClassOf(pod.spec) !== 'BestEffort';
    case 'PriorityClass':
      return matchesRequirement(
        { key: 'class', operator, values },
        priorityClassName ? { class: priorityClassName } : {},
      );
    default:
      return scopeName === 'CrossNamespacePodAffinity' && hasAffinityAcrossNamespaces(pod);
  }
}

/** A quota with scopes counts only the Pods that are in all of them. */
export function isInScope({ spec }: ResourceQuota, resource: ResourceKey, object: KubeObject): boolean {
  const scopes = [
    ...(spec.scopes ?? []).map((scopeName) => ({ scopeName, operator: 'Exists' })),
    ...(spec.scopeSelector?.matchExpressions ?? []),
  ];
  return scopes.every((scope) => resource === 'pods' && isPodInScope(object as Pod, scope));
}

/** The `status.used` of a quota, from what its namespace holds now. */
export function quotaUsage(quota: ResourceQuota, view: ClusterView): Usage {
  const names = Object.keys(quota.spec.hard ?? {});
  const used: Usage = {};
  for (const resource of new Set(names.flatMap((name) => resourceCountedBy(name) ?? []))) {
    const counted = view.list(resource, quota.metadata.namespace).filter((each) => isInScope(quota, resource, each));
    const usages = counted.map((object) => usageOf(resource, object));
    for (const name of names.filter((each) => resourceCountedBy(each) === resource)) {
      used[name] = sumQuantities(usages.map((usage) => getKey(usage, name)));
    }
  }
  return used;
}
