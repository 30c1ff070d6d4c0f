// Little of a Pod may change once it exists.

import { deepEqual } from '../../../../base/json.ts';
import type { Container, Pod, PodSpec } from '../../../api/generated/types.ts';
import { isMirrorPod } from '../../../api/pods.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import type { Subresource } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { structDiff } from '../../validation/line-diff.ts';
import { validatePodSpec } from '../../validation/pod/spec.ts';
import { internalForm } from '../../validation/printed.ts';

const CHANGEABLE = [
  '`spec.containers[*].image`',
  '`spec.initContainers[*].image`',
  '`spec.activeDeadlineSeconds`',
  '`spec.tolerations` (only additions to existing tolerations)',
  '`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)',
];

function specDiff(old: PodSpec, spec: PodSpec): string {
  const shape = shapeNamed('core/v1.PodSpec');
  return structDiff(internalForm(old, shape), internalForm(spec, shape));
}

function validateDeadline(seconds: number | undefined, old: number | undefined, at: FieldPath): void {
  if (old === undefined) return;
  if (seconds === undefined) at.invalid(null, 'must not update from a positive integer to nil value');
  else if (seconds > old) at.invalid(seconds, 'must be less than or equal to previous value');
}

function validateOnlyAddedTolerations({ tolerations = [] }: PodSpec, old: PodSpec, at: FieldPath): void {
  const isKept = (old.tolerations ?? []).every((before) =>
    tolerations.some((after) => deepEqual({ ...before, tolerationSeconds: after.tolerationSeconds }, after)),
  );
  if (!isKept) at.forbidden('existing toleration can not be modified except its tolerationSeconds');
}

function validateOnlyRemovedGates({ schedulingGates }: PodSpec, old: PodSpec, at: FieldPath): void {
  at.each(schedulingGates, ({ name }, place) => {
    if (old.schedulingGates?.some((gate) => gate.name === name)) return;
    place.child('name').forbidden(`only deletion is allowed, but found new scheduling gate '${name}'`);
  });
}

/** The new spec with every allowed change taken back. */
function withoutAllowedChanges(spec: PodSpec, old: PodSpec): PodSpec {
  const withImages = (containers: Container[], from: Container[] = []): Container[] =>
    containers.map((container, index) => ({ ...container, image: from[index]?.image }));
  const { activeDeadlineSeconds, tolerations, schedulingGates, nodeSelector, affinity } = old;
  return {
    ...spec,
    containers: withImages(spec.containers, old.containers),
    initContainers: spec.initContainers && withImages(spec.initContainers, old.initContainers),
    ...{ activeDeadlineSeconds, tolerations, schedulingGates },
    // A Pod that the scheduler has not yet seen may still be told where to go.
    ...(schedulingGates && { nodeSelector, affinity }),
  };
}

export function validatePodUpdate({ spec }: Pod, { spec: old }: Pod, root: FieldPath): void {
  const at = root.child('spec');
  for (const field of ['containers', 'initContainers'] as const) {
    if (spec[field]?.length === old[field]?.length) continue;
    at.child(field).forbidden('pod updates may not add or remove containers');
    return;
  }
  validateDeadline(spec.activeDeadlineSeconds, old.activeDeadlineSeconds, at.child('activeDeadlineSeconds'));
  validateOnlyAddedTolerations(spec, old, at.child('tolerations'));
  validateOnlyRemovedGates(spec, old, at.child('schedulingGates'));
  const rest = withoutAllowedChanges(spec, old);
  if (deepEqual(rest, old)) return;
  at.forbidden(`pod updates may not change fields other than ${CHANGEABLE.join(',')}\n${specDiff(old, rest)}`);
}

export const ephemeralContainers: Subresource<Pod> = {
  write({ spec: { ephemeralContainers: wanted } }: Pod, old): Pod {
    const { ephemeralContainers: _, ...spec } = old.spec;
    return { ...old, spec: wanted ? { ...spec, ephemeralContainers: wanted } : spec };
  },
  validate({ spec }, old, at): void {
    if (isMirrorPod(old)) at.forbidden('static pods do not support ephemeral containers');
    validatePodSpec(spec, at.child('spec'));
    for (const before of old.spec.ephemeralContainers ?? []) {
      const after = spec.ephemeralContainers?.find(({ name }) => name === before.name);
      if (deepEqual(after, before)) continue;
      const detail = `existing ephemeral containers "${before.name}" may not be ${after ? 'changed' : 'removed'}`;
      at.child('spec.ephemeralContainers').forbidden(detail);
    }
  },
};
