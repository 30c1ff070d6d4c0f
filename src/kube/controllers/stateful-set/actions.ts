// The writes of the StatefulSet controller, each with its event.
import type { ControllerContext } from '../../api/controller.ts';
import { ApiError } from '../../api/errors.ts';
import type { Pod, StatefulSet } from '../../api/generated/types.ts';
import { controlledBy, isBeingDeleted } from '../../api/objects.ts';
import { CLAIMS } from '../../api/storage/claims.ts';
import { type PodDraft, refusalOf } from '../common/pod-control.ts';
import { claimNameOf, POD_NAME_LABEL } from './identity.ts';

function reported(
  { report }: ControllerContext,
  set: StatefulSet,
  {
    verb,
    subject,
    success = 'successful',
  }: { verb: 'Create' | 'Update' | 'Delete'; subject: string; success?: string },
  action: () => void,
): void {
  const deed = `${verb.toLowerCase()} ${subject} in StatefulSet ${set.metadata.name}`;
  const refusal = refusalOf(action);
  // A name that is taken is tried again in silence.
  if (refusal?.reason === 'AlreadyExists') throw refusal;
  if (refusal) {
    report(set, { type: 'Warning', reason: `Failed${verb}`, message: `${deed} failed error: ${refusal.message}` });
    throw refusal;
  }
  report(set, { type: 'Normal', reason: `Successful${verb}`, message: `${deed} ${success}` });
}

function createClaims(context: ControllerContext, set: StatefulSet, podName: string): void {
  const { namespace } = set.metadata;
  for (const template of set.spec.volumeClaimTemplates ?? []) {
    const name = claimNameOf(template, podName);
    const existing = context.view.get(CLAIMS, { namespace, name });
    if (existing && isBeingDeleted(existing)) throw new ApiError('Conflict', `pvc ${name} is being deleted`);
    if (existing) continue;
    const labels = { ...template.metadata.labels, ...set.spec.selector.matchLabels };
    const metadata = { namespace, name, labels, annotations: template.metadata.annotations };
    reported(context, set, { verb: 'Create', subject: `Claim ${name} Pod ${podName}`, success: 'success' }, () => {
      context.client.create(CLAIMS, { metadata, spec: template.spec });
    });
  }
}

export function createStatefulPod(context: ControllerContext, set: StatefulSet, draft: PodDraft): void {
  const { name = '' } = draft.metadata;
  createClaims(context, set, name);
  reported(context, set, { verb: 'Create', subject: `Pod ${name}` }, () => context.client.create('pods', draft));
}

export function restoreNameLabel(context: ControllerContext, set: StatefulSet, pod: Pod): void {
  const { name, labels } = pod.metadata;
  if (labels?.[POD_NAME_LABEL] === name) return;
  reported(context, set, { verb: 'Update', subject: `Pod ${name}` }, () => {
    context.client.patch('pods', pod.metadata, 'merge', { metadata: { labels: { [POD_NAME_LABEL]: name } } });
  });
}

export function deleteStatefulPod(context: ControllerContext, set: StatefulSet, { metadata }: Pod): void {
  reported(context, set, { verb: 'Delete', subject: `Pod ${metadata.name}` }, () => {
    context.client.delete('pods', metadata);
  });
}

/** A claim that is not to be retained is given an owner, so that the garbage collector takes it along. */
export function applyRetention(
  { client, view }: ControllerContext,
  set: StatefulSet,
  pod: Pod,
  isCondemned: boolean,
): void {
  const { whenDeleted, whenScaled } = set.spec.persistentVolumeClaimRetentionPolicy ?? {};
  const bySet = whenDeleted === 'Delete' ? [controlledBy(set)] : [];
  const owners = isCondemned && whenScaled === 'Delete' ? [controlledBy(pod)] : bySet;
  const { namespace, name } = pod.metadata;
  for (const template of set.spec.volumeClaimTemplates ?? []) {
    const claim = view.get(CLAIMS, { namespace, name: claimNameOf(template, name) });
    if (!claim) continue;
    client.modify(CLAIMS, claim, ({ metadata }) => {
      const others = metadata.ownerReferences?.filter(
        ({ uid }) => uid !== set.metadata.uid && uid !== pod.metadata.uid,
      );
      const all = [...(others ?? []), ...owners];
      metadata.ownerReferences = all.length > 0 ? all : undefined;
    });
  }
}
