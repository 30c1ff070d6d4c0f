import { deepEqual, isObject } from '../../base/json.ts';
import { toYaml } from '../../base/yaml/write.ts';
import type { KubeObject, ResourceKey } from '../../kube/api/objects.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { Snapshot } from '../grader/scene.ts';
import type { CheckResult } from '../history/records.ts';
import { diffLines } from '../review/diff-lines.ts';

const CONTEXT_LINES = 6;
/** With more lines changed than this, it is another object and no near miss. */
const MOST_CHANGES = 20;
/** The cluster writes these objects, and fills in these fields. */
const DERIVED = /^(events|endpoints|leases|secrets|certificatesigningrequests)\b/;
const FILLED_IN = [
  'status',
  'uid',
  'creationTimestamp',
  'resourceVersion',
  'generation',
  'managedFields',
  'finalizers',
];
const CHOSEN_BY_THE_CLUSTER = [
  'nodeName',
  'clusterIP',
  'clusterIPs',
  'nodePort',
  'volumeName',
  'timeAdded',
  'claimRef',
];
const TRAIL_OF_TOOLS = /^(kubectl|deployment|pv|volume)\.(beta\.)?kubernetes\.io\/|^kube-api-access-/;

/** A learner's object, as a diff towards one that passes. */
export interface NearFit {
  object: string;
  lines: string[];
}

/** Only what a person writes. */
function written(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => !TRAIL_OF_TOOLS.test(item?.name ?? '')).map(written);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([key]) => !FILLED_IN.includes(key) && !TRAIL_OF_TOOLS.test(key));
  const kept = fields.map(([key, field]) => [key, written(field)] as const);
  return Object.fromEntries(kept.filter(([key, field]) => key !== 'annotations' || !deepEqual(field, {})));
}

/** The passing object with the learner's choices, wherever the task left the choice open. */
function withOwnChoices(passing: unknown, own: unknown, task: string): unknown {
  if (Array.isArray(passing) && Array.isArray(own)) {
    return passing.map((item, index) => withOwnChoices(item, own[index], task));
  }
  if (!isObject(passing) || !isObject(own)) return passing;
  const isOpen = (key: string): boolean =>
    (key === 'name' || CHOSEN_BY_THE_CLUSTER.includes(key)) && key in own && !task.includes(String(passing[key]));
  const keepsLabels = !/label/i.test(task) && 'labels' in own;
  const fields = Object.keys(passing).map((key) => [
    key,
    isOpen(key) ? own[key] : withOwnChoices(passing[key], own[key], task),
  ]);
  return { ...Object.fromEntries(fields), ...(keepsLabels ? { labels: own.labels } : {}) };
}

interface Clusters {
  start: Snapshot;
  own: ClusterView;
  passing: ClusterView;
}

/** The object of the same name or, where the name was free, the only new one of its kind. */
function counterpartOf(
  resource: ResourceKey,
  { metadata }: KubeObject,
  { start, own }: Clusters,
): KubeObject | undefined {
  const added = own.list(resource, metadata.namespace).filter((each) => !start.get(resource, each.metadata));
  return own.get(resource, metadata) ?? (added.length === 1 ? added[0] : undefined);
}

/** For each object that both the solution and the learner changed, and that differs a little, what differs. */
export function nearFitsOf(clusters: Clusters, task: string, failed: readonly CheckResult[]): NearFit[] {
  const { start, passing } = clusters;
  const isChanged = (resource: ResourceKey, object: KubeObject): boolean =>
    !object.metadata.ownerReferences?.length &&
    !deepEqual(written(object), written(start.get(resource, object.metadata)));
  const resources = passing.resources().filter((resource) => !DERIVED.test(resource));
  const fits = resources.flatMap((resource) =>
    passing.list(resource).flatMap((wanted) => {
      const own = isChanged(resource, wanted) && counterpartOf(resource, wanted, clusters);
      if (!own || !isChanged(resource, own)) return [];
      const after = toYaml(withOwnChoices(written(wanted), written(own), task));
      const lines = diffLines({ before: toYaml(written(own)), after }, CONTEXT_LINES);
      const changes = lines.filter((line) => /^[+-]/.test(line)).length;
      return changes > 0 && changes <= MOST_CHANGES ? { object: `${own.kind} ${own.metadata.name}`, lines } : [];
    }),
  );
  // Another right way differs from the solution too, so those objects go first of which a failed check speaks.
  const complaints = failed.map(({ title, wanted, found }) => `${title} ${wanted} ${found}`).join(' ');
  const blamed = fits.filter(({ object }) => complaints.includes(object));
  return blamed.length > 0 ? blamed : fits;
}
