import { compareText } from '../../base/text.ts';
import { groupVersionOf, type Manifest } from './item.ts';

/** What others depend on comes first. */
const FIRST = [
  'Namespace',
  'ResourceQuota',
  'StorageClass',
  'CustomResourceDefinition',
  'ServiceAccount',
  'PodSecurityPolicy',
  'Role',
  'ClusterRole',
  'RoleBinding',
  'ClusterRoleBinding',
  'ConfigMap',
  'Secret',
  'Endpoints',
  'Service',
  'LimitRange',
  'PriorityClass',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'Deployment',
  'StatefulSet',
  'CronJob',
  'PodDisruptionBudget',
];
const LAST = ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'];

const rankOf = ({ kind }: Manifest): number =>
  FIRST.includes(kind) ? FIRST.indexOf(kind) - FIRST.length : LAST.indexOf(kind) + 1;

function sortKey(object: Manifest): string {
  const { group, version } = groupVersionOf(object);
  const { namespace, name } = object.metadata;
  return `${group || '~G'}_${version || '~V'}_${object.kind}\0${namespace || '~X'}|${name}`;
}

export function inOutputOrder(objects: readonly Manifest[]): Manifest[] {
  return objects.toSorted((a, b) => rankOf(a) - rankOf(b) || compareText(sortKey(a), sortKey(b)));
}
