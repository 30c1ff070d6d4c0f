// The history of a DaemonSet or a StatefulSet, kept as ControllerRevisions.
import { deepEqual } from '../../../base/json.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { ControllerRevision, DaemonSet, PodTemplateSpec, StatefulSet } from '../../api/generated/types.ts';
import { controlledBy } from '../../api/objects.ts';
import { templateHash } from './template-hash.ts';

export const REVISIONS = 'controllerrevisions.apps';
export const REVISION_LABEL = 'controller-revision-hash';

type Owner = DaemonSet | StatefulSet;

/** A revision holds the patch that would bring its template back. */
const patchFor = (template: PodTemplateSpec): unknown => ({ spec: { template: { $patch: 'replace', ...template } } });

export function templateOfRevision({ data }: ControllerRevision): PodTemplateSpec {
  const { metadata, spec } = (data as { spec: { template: PodTemplateSpec } }).spec.template;
  return { metadata, spec };
}

/** The revision of the owner's present template: a new one, or an earlier one moved to the head of the history. */
export function headRevision(
  { client, view }: ControllerContext,
  owner: Owner,
  history: readonly ControllerRevision[],
  hashLabel: string,
): ControllerRevision {
  const { namespace, annotations } = owner.metadata;
  const { template } = owner.spec;
  const data = patchFor(template);
  const latest = Math.max(0, ...history.map(({ revision }) => revision));
  const same = history.findLast((revision) => deepEqual(revision.data, data));
  if (same) {
    return client.modify(REVISIONS, same, (copy) => {
      if (copy.revision < latest) copy.revision = latest + 1;
    });
  }
  for (let collisions = 0; ; collisions++) {
    const hash = templateHash(template, collisions);
    const name = `${owner.metadata.name}-${hash}`;
    if (view.get(REVISIONS, { namespace, name })) continue;
    const labels = { ...template.metadata?.labels, [hashLabel]: hash };
    const metadata = { namespace, name, labels, annotations, ownerReferences: [controlledBy(owner)] };
    return client.create(REVISIONS, { metadata, data, revision: latest + 1 });
  }
}

/** Deletes the oldest of these revisions, so that `keep` remain. */
export function trimRevisions(
  { client }: ControllerContext,
  unused: readonly ControllerRevision[],
  keep: number,
): void {
  const newestFirst = unused.toSorted((a, b) => b.revision - a.revision);
  for (const revision of newestFirst.slice(Math.max(keep, 0))) client.delete(REVISIONS, revision.metadata);
}
