import { getPath } from '../../base/json.ts';
import type { PodSpec } from '../api/generated/types.ts';
import type { KubeObject, ResourceKey } from '../api/objects.ts';

const IN_TEMPLATE = 'spec.template.spec';

/** Where the objects of a resource hold the spec of a Pod. */
export const POD_SPEC_PATHS: ReadonlyMap<ResourceKey, string> = new Map([
  ['pods', 'spec'],
  ['podtemplates', 'template.spec'],
  ['replicationcontrollers', IN_TEMPLATE],
  ['replicasets.apps', IN_TEMPLATE],
  ['deployments.apps', IN_TEMPLATE],
  ['daemonsets.apps', IN_TEMPLATE],
  ['statefulsets.apps', IN_TEMPLATE],
  ['jobs.batch', IN_TEMPLATE],
  ['cronjobs.batch', `spec.jobTemplate.${IN_TEMPLATE}`],
]);

export function podSpecIn(resource: ResourceKey, object: KubeObject): { spec: PodSpec; path: string } | undefined {
  const path = POD_SPEC_PATHS.get(resource);
  const spec = path && getPath(object, path.split('.'));
  return path && spec ? { spec: spec as PodSpec, path } : undefined;
}
