import { compareQuantities } from '../../../base/quantity.ts';
import type { PersistentVolumeClaim, Pod } from '../../api/generated/types.ts';
import { controllerOf, isBeingDeleted } from '../../api/objects.ts';
import {
  annotate,
  annotationOf,
  CLAIMS,
  CLASSES,
  claimNameFor,
  claimNamesOf,
  claimsOf,
  requestOf,
  SELECTED_NODE,
  VOLUMES,
  volumeOf,
  waitsForConsumer,
} from '../../api/storage/claims.ts';
import { reserve } from '../../api/storage/matching.ts';
import type { ClusterView } from '../../api/view.ts';
import type { ClaimFault } from '../cause.ts';
import type { Filter, NodeTest, Objection } from '../plugin.ts';
import { reaches, suppliesOn } from '../volume-placement.ts';

const isBound = ({ status }: PersistentVolumeClaim): boolean => status.phase === 'Bound';

function objection(message: string, claimName: string, fault: ClaimFault): Objection {
  return { message, cause: { kind: 'claim', claimName, fault }, preemptable: false };
}

function unusableClaims(pod: Pod, view: ClusterView): Objection[] {
  const { namespace, uid } = pod.metadata;
  return (pod.spec.volumes ?? []).flatMap((volume) => {
    const name = claimNameFor(pod, volume);
    if (name === undefined) return [];
    const claim = view.get(CLAIMS, { namespace, name });
    const subject = `persistentvolumeclaim "${name}"`;
    if (!claim) {
      const awaited = `waiting for ephemeral volume controller to create the ${subject}`;
      return objection(volume.ephemeral ? awaited : `${subject} not found`, name, 'missing');
    }
    if (claim.status.phase === 'Lost') {
      return objection(`${subject} bound to non-existent persistentvolume "${claim.spec.volumeName}"`, name, 'lost');
    }
    if (isBeingDeleted(claim)) return objection(`${subject} is being deleted`, name, 'deleted');
    if (!volume.ephemeral || controllerOf(claim)?.uid === uid) return [];
    const owner = `pod ${namespace}/${pod.metadata.name}`;
    return objection(`PVC ${namespace}/${name} was not created for ${owner} (pod is not owner)`, name, 'foreign');
  });
}

/** Those for which no volume has been ordered yet, smallest first. */
function undecided(claims: PersistentVolumeClaim[]): PersistentVolumeClaim[] {
  return claims
    .filter((claim) => !isBound(claim) && !annotationOf(claim, SELECTED_NODE))
    .sort((a, b) => compareQuantities(requestOf(a), requestOf(b)));
}

export const volumeBinding: Filter = {
  name: 'VolumeBinding',
  reportsAll: true,
  refuse({ pod, view }): Objection | undefined {
    const [unusable] = unusableClaims(pod, view);
    const unbound = claimsOf(pod, view).find(
      (claim) => !isBound(claim) && (claim.spec.volumeName || !waitsForConsumer(claim, view)),
    );
    const message = 'pod has unbound immediate PersistentVolumeClaims';
    return unusable ?? (unbound && objection(message, unbound.metadata.name, 'unbound'));
  },
  prepare({ pod, view }): NodeTest {
    const claims = claimsOf(pod, view);
    if (claims.length === 0) return () => [];
    return ({ node, name }) => {
      const distant = claims.find((claim) => {
        const volume = volumeOf(claim, view);
        return volume && !reaches(node, volume);
      });
      const unmet =
        claims.find((claim) => !isBound(claim) && (annotationOf(claim, SELECTED_NODE) ?? name) !== name) ??
        suppliesOn(node, undecided(claims), view).find(({ source }) => !source)?.claim;
      return [
        distant &&
          objection("node(s) didn't match PersistentVolume's node affinity", distant.metadata.name, 'elsewhere'),
        unmet &&
          objection("node(s) didn't find available persistent volumes to bind", unmet.metadata.name, 'no-volume'),
      ].flatMap((found) => found ?? []);
    };
  },
  retryAfter({ resource, object: { metadata } }, pod): boolean {
    if (resource === CLAIMS)
      return metadata.namespace === pod.metadata.namespace && claimNamesOf(pod).includes(metadata.name);
    return [VOLUMES, CLASSES, 'nodes'].includes(resource);
  },
  beforeBind(pod, node, { client, view }): boolean {
    const claims = claimsOf(pod, view);
    for (const { claim, source } of suppliesOn(node, undecided(claims), view)) {
      if (source === 'provisioner')
        client.modify(CLAIMS, claim, (copy) => annotate(copy, SELECTED_NODE, node.metadata.name));
      else if (source) client.modify(VOLUMES, source, (copy) => reserve(copy, claim));
    }
    return claims.every(isBound);
  },
};
