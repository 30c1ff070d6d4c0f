import { clone } from '../../../base/json.ts';
import type { ControllerContext } from '../../api/controller.ts';
import { type ApiError, isApiError } from '../../api/errors.ts';
import type { Pod, PodTemplateSpec } from '../../api/generated/types.ts';
import { controlledBy, type Draft, type KubeObject, keyOf } from '../../api/objects.ts';
import { availableFrom } from '../../api/pods.ts';

export type PodDraft = Draft<Pod> & Pick<Pod, 'spec'>;

export function podFromTemplate(owner: KubeObject, template: PodTemplateSpec): PodDraft {
  const { metadata: { labels, annotations, finalizers } = {}, spec } = clone(template);
  const { namespace, name } = owner.metadata;
  const ownerReferences = [controlledBy(owner)];
  return { metadata: { namespace, generateName: `${name}-`, labels, annotations, finalizers, ownerReferences }, spec };
}

/** Gives the server's refusal instead of throwing it, so that the owner's status can be written first. */
export function refusalOf(action: () => void): ApiError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (isApiError(error)) return error;
    throw error;
  }
}

export function createPod({ client, report }: ControllerContext, owner: KubeObject, draft: PodDraft): void {
  const refusal = refusalOf(() => {
    const { name } = client.create('pods', draft).metadata;
    report(owner, { type: 'Normal', reason: 'SuccessfulCreate', message: `Created pod: ${name}` });
  });
  if (!refusal) return;
  report(owner, { type: 'Warning', reason: 'FailedCreate', message: `Error creating: ${refusal.message}` });
  throw refusal;
}

export function deletePod({ client, report }: ControllerContext, owner: KubeObject, pod: Pod): void {
  client.delete('pods', pod.metadata);
  report(owner, { type: 'Normal', reason: 'SuccessfulDelete', message: `Deleted pod: ${pod.metadata.name}` });
}

/** No write marks the end of `minReadySeconds`, so the owner has to look again by itself. */
export function wakeWhenAvailable(
  { clock, enqueueAt }: ControllerContext,
  owner: KubeObject & { spec: { minReadySeconds?: number } },
  pods: readonly Pod[],
): void {
  for (const pod of pods) {
    const time = availableFrom(pod, owner.spec.minReadySeconds) ?? 0;
    if (time > clock.now()) enqueueAt(keyOf(owner.metadata), time);
  }
}
