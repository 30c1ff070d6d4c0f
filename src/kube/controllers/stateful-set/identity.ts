// What makes a StatefulSet's Pod the same one each time it is made: its name, its host name and its claims.
import { LIMITS } from '../../../base/limits.ts';
import type { ControllerRevision, PersistentVolumeClaim, Pod, StatefulSet } from '../../api/generated/types.ts';
import { type PodDraft, podFromTemplate } from '../common/pod-control.ts';
import { REVISION_LABEL, templateOfRevision } from '../common/revisions.ts';

export const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';

/** The number that a name ends in, where the rest of it is `prefix` and a dash. */
export function ordinalIn(name: string, prefix: string): number | undefined {
  const [, stem, digits] = /^(.*)-(\d+)$/.exec(name) ?? [];
  return stem === prefix ? Number(digits) : undefined;
}

export function wantedOrdinals({ spec }: StatefulSet): number[] {
  // One more than the cluster can hold is enough to meet its refusal.
  const length = Math.min(spec.replicas ?? 0, LIMITS.pods + 1);
  return Array.from({ length }, (_, index) => (spec.ordinals?.start ?? 0) + index);
}

export function claimNameOf(template: PersistentVolumeClaim, podName: string): string {
  return `${template.metadata.name}-${podName}`;
}

export function revisionNameOf({ metadata }: Pod): string | undefined {
  return metadata.labels?.[REVISION_LABEL];
}

export function statefulPodFor(set: StatefulSet, revision: ControllerRevision, ordinal: number): PodDraft {
  const { metadata, spec } = podFromTemplate(set, templateOfRevision(revision));
  const name = `${set.metadata.name}-${ordinal}`;
  const labels = {
    ...metadata.labels,
    'apps.kubernetes.io/pod-index': String(ordinal),
    [REVISION_LABEL]: revision.metadata.name,
    [POD_NAME_LABEL]: name,
  };
  const claimed = (set.spec.volumeClaimTemplates ?? []).map((template) => ({
    name: template.metadata.name,
    persistentVolumeClaim: { claimName: claimNameOf(template, name) },
  }));
  const others = spec.volumes?.filter((volume) => !claimed.some((claim) => claim.name === volume.name)) ?? [];
  return {
    metadata: { ...metadata, name, labels },
    spec: { ...spec, hostname: name, subdomain: set.spec.serviceName, volumes: [...claimed, ...others] },
  };
}
