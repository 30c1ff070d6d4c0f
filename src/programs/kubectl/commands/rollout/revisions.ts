import { formatSelector } from '../../../../base/labels.ts';
import type { PodTemplateSpec } from '../../../../kube/api/generated/types.ts';
import { controllerOf, type KubeObject, type ObjectOf, type ResourceKey } from '../../../../kube/api/objects.ts';
import { REVISIONS, templateOfRevision } from '../../../../kube/controllers/common/revisions.ts';
import { numberIn, REVISION } from '../../../../kube/controllers/deployment/annotations.ts';
import type { Release } from '../../../../releases/index.ts';
import { podTemplateSection } from '../../describers/pod-template.ts';
import { prefixFailure } from '../../errors.ts';
import type { Session } from '../../session.ts';
import { isDeployment, type Workload } from './workloads.ts';

export interface Revision {
  number: number;
  template: PodTemplateSpec;
  /** Those of the ReplicaSet or the ControllerRevision that keeps it. */
  annotations: Readonly<Record<string, string>>;
  /** What `history -o` prints for it. */
  object: KubeObject;
}

function listOwned<Key extends ResourceKey>(
  { client }: Session,
  resource: Key,
  { metadata, spec }: Workload,
): ObjectOf<Key>[] {
  const selected = client.list(resource, metadata.namespace, { labelSelector: formatSelector(spec.selector) });
  return selected.filter((object) => controllerOf(object)?.uid === metadata.uid);
}

function keptRevisions(session: Session, workload: Workload): Revision[] {
  if (isDeployment(workload)) {
    const failure = `failed to retrieve replica sets from deployment ${workload.metadata.name}: `;
    const sets = prefixFailure(failure, () => listOwned(session, 'replicasets.apps', workload));
    return sets.map((set) => ({
      number: numberIn(set, REVISION),
      template: set.spec.template ?? workload.spec.template,
      annotations: set.metadata.annotations ?? {},
      object: set,
    }));
  }
  return listOwned(session, REVISIONS, workload).map((kept) => {
    const template = templateOfRevision(kept);
    const object = { ...workload, spec: { ...workload.spec, template } };
    return { number: kept.revision, template, annotations: kept.metadata.annotations ?? {}, object };
  });
}

/** Oldest first. */
export function revisionsOf(session: Session, workload: Workload): Revision[] {
  return keptRevisions(session, workload).sort((a, b) => a.number - b.number);
}

/** As `describe` has it, but with its tabs left in. */
export function templateText(release: Release, template: PodTemplateSpec): string {
  return podTemplateSection(release, template)
    .map((line) => `${line.replace(/^ +\t/, '\t')}\n`)
    .join('');
}
