import type { PersistentVolume } from '../../../kube/api/generated/types.ts';
import { isBeingDeleted, keyOf } from '../../../kube/api/objects.ts';
import { VOLUMES } from '../../../kube/api/storage/claims.ts';
import { nodesReaching } from '../../../kube/scheduler/volume-placement.ts';
import { listed } from '../../wording.ts';
import { findObject, namesOf, type Subject } from './subject.ts';

/** Whose it is, and what keeps other claims from it. */
export function describeOwner({ spec: { claimRef }, status }: PersistentVolume): string {
  if (!claimRef) return 'it is free for any claim that it fits';
  const owner = keyOf({ name: '', ...claimRef });
  if (status.phase === 'Bound') return `it is bound to ${owner}`;
  if (!claimRef.uid) return `its claimRef reserves it for ${owner}`;
  return `it is ${status.phase}: its claimRef still names the deleted claim ${owner}, and must be removed first`;
}

export const volume: Subject = {
  names: namesOf(VOLUMES),
  usage: 'pv NAME',
  summary: 'whose a volume is, and which nodes reach it',
  explain(inquiry): string[] {
    const found = findObject(VOLUMES, inquiry);
    const { metadata, spec, status } = found;
    const nodes = `Nodes that may use it: ${listed(nodesReaching(found, inquiry.world.view))}.`;
    return [
      `Volume ${metadata.name}: ${describeOwner(found)}.`,
      isBeingDeleted(found) && status.phase === 'Bound' && 'It is being deleted, and stays until its claim is gone.',
      status.message && `✗ Its policy ${spec.persistentVolumeReclaimPolicy} failed: ${status.message}`,
      nodes,
      spec.hostPath &&
        !spec.nodeAffinity &&
        `Each of them has its own ${spec.hostPath.path}, so the data does not follow a Pod.`,
    ].flatMap((line) => line || []);
  },
};
