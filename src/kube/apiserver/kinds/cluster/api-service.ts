import { compareText } from '../../../../base/text.ts';
import type { APIService } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import type { Kind } from '../../call.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { DEFINITIONS } from '../custom/cleanup.ts';

const RESOURCE = 'apiservices.apiregistration.k8s.io';
/** The priority of each built-in group, and of the version within it. */
const BUILT_IN: Record<string, [number, number]> = {
  'v1.': [18000, 1],
  'v1.admissionregistration.k8s.io': [16700, 15],
  'v1.apiextensions.k8s.io': [16700, 15],
  'v1.apps': [17800, 15],
  'v1.authentication.k8s.io': [17700, 15],
  'v1.authorization.k8s.io': [17600, 15],
  'v1.autoscaling': [17500, 15],
  'v1.batch': [17400, 15],
  'v1.certificates.k8s.io': [17300, 15],
  'v1.coordination.k8s.io': [16500, 15],
  'v1.discovery.k8s.io': [16200, 15],
  'v1.events.k8s.io': [17750, 15],
  'v1.flowcontrol.apiserver.k8s.io': [16100, 21],
  'v1.networking.k8s.io': [17200, 15],
  'v1.node.k8s.io': [16300, 15],
  'v1.policy': [17100, 15],
  'v1.rbac.authorization.k8s.io': [17000, 15],
  'v1.resource.k8s.io': [16200, 21],
  'v1.scheduling.k8s.io': [16600, 15],
  'v1.storage.k8s.io': [16800, 15],
  'v2.autoscaling': [17500, 30],
};
const CUSTOM: [number, number] = [1000, 100];

/** @param origin The object since whose creation the version has been served. */
function localService(name: string, origin: KubeObject): APIService {
  const [version, ...group] = name.split('.');
  const [groupPriorityMinimum, versionPriority] = BUILT_IN[name] ?? CUSTOM;
  const { uid, creationTimestamp } = origin.metadata;
  const labels = { 'kube-aggregator.kubernetes.io/automanaged': name in BUILT_IN ? 'onstart' : 'true' };
  const available = { type: 'Available', status: 'True', reason: 'Local', lastTransitionTime: creationTimestamp };
  return {
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name, uid, creationTimestamp, labels },
    spec: { ...(group[0] && { group: group.join('.') }), version, groupPriorityMinimum, versionPriority },
    status: { conditions: [{ ...available, message: 'Local APIServices are always available' }] },
  };
}

/** Those of the server's own groups follow from what it serves; only those of other servers are stored. */
export const apiService: Kind<APIService> = {
  resource: RESOURCE,
  nameRule: pathSegmentProblems,
  computeList({ store }): APIService[] {
    const system = store.get('namespaces', { name: 'kube-system' });
    const builtIn = system ? Object.keys(BUILT_IN).map((name) => localService(name, system)) : [];
    const custom = store.list(DEFINITIONS).flatMap((definition) => {
      const { group, versions } = definition.spec;
      return versions.filter(({ served }) => served).map(({ name }) => localService(`${name}.${group}`, definition));
    });
    const byName = new Map([...custom, ...builtIn, ...store.list(RESOURCE)].map((each) => [each.metadata.name, each]));
    return [...byName.values()].sort((a, b) => compareText(a.metadata.name, b.metadata.name));
  },
};
