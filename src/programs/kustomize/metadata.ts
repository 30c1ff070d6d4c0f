// Names, namespaces, labels and annotations for every object at once.
import { getKey, isObject, setKey } from '../../base/json.ts';
import { objectsAt } from './fields.ts';
import { type Item, isClusterScoped, isSelected, type Manifest, rename } from './item.ts';
import type { Label } from './kustomization.ts';

type Pairs = Readonly<Record<string, string>>;

const KINDS_WITH_FIXED_NAMES = ['Namespace', 'CustomResourceDefinition', 'APIService'];
const POD = ['spec.template.metadata'];

const TEMPLATES: Readonly<Record<string, readonly string[]>> = {
  Deployment: POD,
  ReplicaSet: POD,
  DaemonSet: POD,
  StatefulSet: POD,
  ReplicationController: POD,
  Job: POD,
  CronJob: ['spec.jobTemplate.metadata', 'spec.jobTemplate.spec.template.metadata'],
};

/** Selectors that are made where they are missing. */
const OWN_SELECTORS: Readonly<Record<string, string>> = {
  Service: 'spec.selector',
  ReplicationController: 'spec.selector',
  Deployment: 'spec.selector.matchLabels',
  ReplicaSet: 'spec.selector.matchLabels',
  DaemonSet: 'spec.selector.matchLabels',
  StatefulSet: 'spec.selector.matchLabels',
};

const PLACEMENT_SELECTORS = [
  'topologySpreadConstraints',
  ...['podAffinity', 'podAntiAffinity'].flatMap((rule) => [
    `affinity.${rule}.requiredDuringSchedulingIgnoredDuringExecution`,
    `affinity.${rule}.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm`,
  ]),
].map((path) => `spec.template.spec.${path}.labelSelector`);

/** Selectors that only grow where they already match by labels. */
const OTHER_SELECTORS: Readonly<Record<string, readonly string[]>> = {
  Deployment: PLACEMENT_SELECTORS,
  StatefulSet: PLACEMENT_SELECTORS,
  Job: ['spec.selector'],
  CronJob: ['spec.jobTemplate.spec.selector'],
  PodDisruptionBudget: ['spec.selector'],
  NetworkPolicy: ['spec.podSelector', 'spec.ingress.from.podSelector', 'spec.egress.to.podSelector'],
};

function addPairs(object: Manifest, paths: readonly string[], pairs: Pairs, create = true): void {
  if (Object.keys(pairs).length === 0) return;
  for (const map of paths.flatMap((path) => objectsAt(object, path, create))) {
    for (const [key, value] of Object.entries(pairs)) setKey<unknown>(map, key, value);
  }
}

const fieldsOf = (holders: readonly string[], field: string): string[] => holders.map((path) => `${path}.${field}`);

export function addLabels(item: Item, { pairs = {}, fields = [], ...reach }: Label): void {
  const { object } = item;
  for (const { path = '', create = false, ...type } of fields)
    if (isSelected(item, type)) addPairs(object, [path.replaceAll('/', '.')], pairs, create);
  const { kind } = object;
  const claims = kind === 'StatefulSet' ? ['spec.volumeClaimTemplates[].metadata'] : [];
  const templates =
    reach.includeSelectors || reach.includeTemplates ? [...(getKey(TEMPLATES, kind) ?? []), ...claims] : [];
  addPairs(object, fieldsOf(['metadata', ...templates], 'labels'), pairs);
  if (!reach.includeSelectors) return;
  addPairs(object, [getKey(OWN_SELECTORS, kind) ?? []].flat(), pairs);
  addPairs(object, fieldsOf(getKey(OTHER_SELECTORS, kind) ?? [], 'matchLabels'), pairs, false);
}

export function addAnnotations(object: Manifest, pairs: Pairs): void {
  const holders = ['metadata', ...(getKey(TEMPLATES, object.kind) ?? [])];
  addPairs(object, fieldsOf(holders, 'annotations'), pairs);
}

/** Kustomize rewrites every object's own annotations as text. Labels stay as they were written. */
export function quoteAnnotations({ metadata: { annotations } }: Manifest): void {
  if (!isObject(annotations)) return;
  for (const [key, value] of Object.entries<unknown>(annotations))
    if (typeof value !== 'object') setKey(annotations, key, String(value));
}

/** Such an object only feeds the build, as the source of a replacement for instance. */
export function isLocalConfig({ metadata }: Manifest): boolean {
  return (metadata.annotations?.['config.kubernetes.io/local-config'] ?? 'false') !== 'false';
}

export function moveToNamespace(item: Item, namespace: string): void {
  const { object } = item;
  if (object.kind === 'Namespace') rename(item, { name: namespace });
  else if (!isClusterScoped(object)) rename(item, { namespace });
  if (!object.kind.endsWith('RoleBinding')) return;
  for (const subject of objectsAt(object, 'subjects')) {
    if (subject.name === 'default') subject.namespace = namespace;
  }
}

export function addAffixes(item: Item, prefix: string, suffix: string): void {
  if (KINDS_WITH_FIXED_NAMES.includes(item.object.kind)) return;
  rename(item, { name: prefix + item.object.metadata.name + suffix });
  item.affixes.push(`${prefix}*${suffix}`);
}
