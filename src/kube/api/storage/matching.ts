// Which volume a claim gets. The binder, the scheduler and `why` all decide by these rules.
import { matchesSelector } from '../../../base/labels.ts';
import { compareQuantities } from '../../../base/quantity.ts';
import type { ObjectReference, PersistentVolume, PersistentVolumeClaim } from '../generated/types.ts';
import { isBeingDeleted } from '../objects.ts';
import { annotate, BOUND_BY_CONTROLLER, classNameOf, requestOf } from './claims.ts';

const RULES = {
  taken: (volume, claim) => !volume.spec.claimRef || isReservedFor(volume, claim),
  deleted: (volume) => !isBeingDeleted(volume),
  size: ({ spec }, claim) => compareQuantities(spec.capacity?.storage, requestOf(claim)) >= 0,
  class: (volume, claim) => (classNameOf(volume) ?? '') === (classNameOf(claim) ?? ''),
  attributes: ({ spec }, claim) =>
    (spec.volumeAttributesClassName ?? '') === (claim.spec.volumeAttributesClassName ?? ''),
  volumeMode: ({ spec }, claim) => spec.volumeMode === claim.spec.volumeMode,
  accessModes: ({ spec }, claim) => (claim.spec.accessModes ?? []).every((mode) => spec.accessModes?.includes(mode)),
  selector: ({ metadata }, { spec }) => !spec.selector || matchesSelector(spec.selector, metadata.labels),
} satisfies Record<string, (volume: PersistentVolume, claim: PersistentVolumeClaim) => boolean>;

export type Mismatch = keyof typeof RULES;

/** A `claimRef` without a uid reserves the volume for any claim of that name. */
export function isReservedFor({ spec: { claimRef } }: PersistentVolume, { metadata }: PersistentVolumeClaim): boolean {
  if (claimRef?.name !== metadata.name || claimRef.namespace !== metadata.namespace) return false;
  return !claimRef.uid || claimRef.uid === metadata.uid;
}

/** Where one side names the other, less is compared; where both do, nothing. */
function waivedRules(volume: PersistentVolume, claim: PersistentVolumeClaim): readonly string[] {
  const isNamed = claim.spec.volumeName === volume.metadata.name;
  if (isReservedFor(volume, claim)) return isNamed ? Object.keys(RULES) : ['class', 'selector'];
  return isNamed ? ['selector'] : [];
}

export function mismatchesOf(volume: PersistentVolume, claim: PersistentVolumeClaim): Mismatch[] {
  const waived = waivedRules(volume, claim);
  return (Object.keys(RULES) as Mismatch[]).filter((rule) => !waived.includes(rule) && !RULES[rule](volume, claim));
}

export function bySize(a: PersistentVolume, b: PersistentVolume): number {
  return compareQuantities(a.spec.capacity?.storage, b.spec.capacity?.storage);
}

/** Those that would do, best first: one reserved for the claim, then the fewest access modes, then the smallest. */
export function fittingVolumes(volumes: readonly PersistentVolume[], claim: PersistentVolumeClaim): PersistentVolume[] {
  const fitting = volumes.filter((volume) => RULES.taken(volume, claim) && mismatchesOf(volume, claim).length === 0);
  const reserved = fitting.filter((volume) => isReservedFor(volume, claim));
  const modesOf = ({ spec }: PersistentVolume): number => spec.accessModes?.length ?? 0;
  return reserved.length > 0 ? reserved : fitting.sort((a, b) => modesOf(a) - modesOf(b) || bySize(a, b));
}

export function referenceTo({ apiVersion, kind, metadata }: PersistentVolumeClaim): ObjectReference {
  const { namespace, name, uid, resourceVersion } = metadata;
  return { apiVersion, kind, namespace, name, uid, resourceVersion };
}

/** Points a copy of a volume at its claim. */
export function reserve(copy: PersistentVolume, claim: PersistentVolumeClaim): void {
  if (!isReservedFor(copy, claim)) annotate(copy, BOUND_BY_CONTROLLER, 'yes');
  if (copy.spec.claimRef?.uid !== claim.metadata.uid) copy.spec.claimRef = referenceTo(claim);
}
