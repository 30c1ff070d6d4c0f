import type { ControllerContext } from '../../api/controller.ts';
import type { PersistentVolumeClaim } from '../../api/generated/types.ts';
import { keyOf, type ResourceKey } from '../../api/objects.ts';
import { CLAIMS, claimNamesOf } from '../../api/storage/claims.ts';

/** Enqueues the claims of a Pod when it appears, gets a node, changes phase or goes. */
export function followUsers(
  { view, watch, enqueue }: ControllerContext,
  matters: (claim: PersistentVolumeClaim) => boolean,
): void {
  watch('pods', ({ type, object: pod, previous }) => {
    const isSame = previous?.spec.nodeName === pod.spec.nodeName && previous?.status.phase === pod.status.phase;
    if (type === 'modified' && isSame) return;
    for (const name of claimNamesOf(pod)) {
      const claim = view.get(CLAIMS, { namespace: pod.metadata.namespace, name });
      if (claim && matters(claim)) enqueue(keyOf(claim.metadata));
    }
  });
}

/** Enqueues all claims that pass a test when any object of a resource changes. */
export function revisitClaimsOn(
  { view, watch, enqueue }: ControllerContext,
  resource: ResourceKey,
  matters: (claim: PersistentVolumeClaim) => boolean,
): void {
  watch(resource, () => {
    for (const claim of view.list(CLAIMS)) if (matters(claim)) enqueue(keyOf(claim.metadata));
  });
}
