import * as z from 'zod';
import { compareQuantities } from '../../../base/quantity.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/api/generated/types.ts';
import { annotationOf, PROVISIONED_BY, volumeOf } from '../../../kube/api/storage/claims.ts';
import { nodesReaching } from '../../../kube/scheduler/volume-placement.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, Missing, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

export function requireBoundVolume(claim: PersistentVolumeClaim, { view }: Scene): PersistentVolume {
  const volume = claim.status.phase === 'Bound' ? volumeOf(claim, view) : undefined;
  if (volume) return volume;
  const { name, namespace, uid } = claim.metadata;
  const event = view.list('events', namespace).findLast(({ involvedObject }) => involvedObject.uid === uid);
  throw new Missing(`claim ${name} is ${claim.status.phase}`, event && `Its latest event says: ${event.message}.`);
}

export const bound = defineProbe({
  name: 'bound',
  summary: 'A claim is bound.',
  schema: z.strictObject({
    ...targetFields,
    of: z.string().regex(/^(pvc|persistentvolumeclaims?)\/\S+$/, 'must be a claim, such as pvc/data'),
    to: z.string().optional().describe('The name of the volume.'),
    by: z.string().optional().describe('The provisioner that made the volume.'),
    onlyOn: z.string().optional().describe('The one node that reaches the volume.'),
    capacity: scalarText.optional().describe('What the claim really has, which may lag behind its request.'),
  }),
  wanted: ({ to, by, onlyOn, capacity, ...target }) =>
    clauses(
      `${describeTarget(target)} bound to ${to ?? 'a volume'}`,
      by && `made by ${by}`,
      onlyOn && `reached only from ${onlyOn}`,
      capacity && `with ${capacity}`,
    ),
  observe({ to, by, onlyOn, capacity, ...target }, scene) {
    const claim = requireTarget(target, scene) as PersistentVolumeClaim;
    const volume = requireBoundVolume(claim, scene);
    const { name } = volume.metadata;
    const [maker, size] = [annotationOf(volume, PROVISIONED_BY), claim.status.capacity?.storage];
    const nodes = listed(nodesReaching(volume, scene.view));
    const isRightVolume = (to ?? name) === name && (by ?? maker) === maker && (onlyOn ?? nodes) === nodes;
    return {
      passed: isRightVolume && compareQuantities(capacity ?? size, size) === 0,
      found: clauses(
        `it is bound to ${name}`,
        by && `made by ${maker ?? 'hand'}`,
        onlyOn && `reached from ${nodes}`,
        capacity && `with ${size}`,
      ),
    };
  },
});
