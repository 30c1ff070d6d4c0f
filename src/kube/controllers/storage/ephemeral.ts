import { clone } from '../../../base/json.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { Pod, Volume } from '../../api/generated/types.ts';
import { controlledBy, controllerOf, isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import { CLAIMS, claimNameFor, podsUsing } from '../../api/storage/claims.ts';

function ensureClaim({ client, view, report }: ControllerContext, pod: Pod, volume: Volume): void {
  const template = volume.ephemeral?.volumeClaimTemplate;
  if (!template) return;
  const ref = { namespace: pod.metadata.namespace, name: claimNameFor(pod, volume) ?? '' };
  const warn = (why: string): void =>
    report(pod, { type: 'Warning', reason: 'FailedBinding', message: `ephemeral volume ${volume.name}: ${why}` });
  const existing = view.get(CLAIMS, ref);
  if (existing) {
    if (controllerOf(existing)?.uid === pod.metadata.uid) return;
    warn(`PVC ${keyOf(ref)} was not created for pod ${keyOf(pod.metadata)} (pod is not owner)`);
    return;
  }
  const { labels, annotations } = template.metadata ?? {};
  const metadata = { ...ref, labels, annotations, ownerReferences: [controlledBy(pod)] };
  try {
    client.create(CLAIMS, clone({ metadata, spec: template.spec }));
  } catch (error) {
    if (isApiError(error)) warn(`create PVC ${ref.name}: ${error.message}`);
    throw error;
  }
}

/** Gives each generic ephemeral volume a claim, which its Pod owns and so takes along. */
export const ephemeralVolumes: Controller = {
  name: 'ephemeral_volume',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view, watch, enqueue } = context;
    watch('pods', ({ type, object: { metadata, spec } }) => {
      if (type === 'added' && spec.volumes?.some(({ ephemeral }) => ephemeral)) enqueue(keyOf(metadata));
    });
    watch(CLAIMS, ({ type, object: claim }) => {
      if (type === 'deleted') for (const pod of podsUsing(claim, view)) enqueue(keyOf(pod.metadata));
    });
    return (key) => {
      const pod = view.get('pods', refOf(key));
      if (pod && !isBeingDeleted(pod)) for (const volume of pod.spec.volumes ?? []) ensureClaim(context, pod, volume);
    };
  },
};
