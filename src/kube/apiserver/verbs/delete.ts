import { SECOND, timestampOf } from '../../../base/clock.ts';
import { clone, deepEqual } from '../../../base/json.ts';
import { matchesSelector } from '../../../base/labels.ts';
import type { Metadata, Pod } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import { isPodHealthy } from '../../api/pods.ts';
import type { DeleteOptions } from '../../api/request.ts';
import { admit } from '../admission/admit.ts';
import type { Call } from '../call.ts';
import { commitOrRemove } from './commit.ts';
import { getStored, methodNotAllowed, presented } from './target.ts';

/** The finalizers by which the garbage collector learns of a propagation policy. */
const POLICY_FINALIZERS = { Orphan: 'orphan', Foreground: 'foregroundDeletion', Background: undefined };

function setPolicy(metadata: Metadata, policy: NonNullable<DeleteOptions['propagationPolicy']>): void {
  const others = metadata.finalizers?.filter((name) => !Object.values(POLICY_FINALIZERS).includes(name)) ?? [];
  const finalizers = others.concat(POLICY_FINALIZERS[policy] ?? []);
  if (finalizers.length > 0) metadata.finalizers = finalizers;
  else delete metadata.finalizers;
}

/** A second deletion may shorten the wait, counted from the first, but never lengthen it. */
function setDeadline(metadata: Metadata, seconds: number, now: number): void {
  const { deletionTimestamp, deletionGracePeriodSeconds: earlier = 0 } = metadata;
  if (deletionTimestamp && seconds >= earlier) return;
  const start = deletionTimestamp ? Date.parse(deletionTimestamp) - earlier * SECOND : now;
  metadata.deletionTimestamp = timestampOf(start + Math.min(seconds, 2 ** 31) * SECOND);
  metadata.deletionGracePeriodSeconds = seconds;
  if (!deletionTimestamp && metadata.generation) metadata.generation++;
}

export function deleteObject(call: Call, old: KubeObject, options: DeleteOptions): KubeObject {
  const { kind, clock } = call;
  const object = clone(old);
  if (options.propagationPolicy) setPolicy(object.metadata, options.propagationPolicy);
  setDeadline(object.metadata, kind.gracePeriod?.(old, options.gracePeriodSeconds) ?? 0, clock.now());
  if (!old.metadata.deletionTimestamp) kind.beginDeletion?.(object);
  return deepEqual(object, old) ? old : commitOrRemove(call, object);
}

/** A deletion asks no budget. The store remembers when a person's went past one, since nothing else would show it. */
function noteOverriddenBudgets(object: KubeObject, { store, user, options }: Call): void {
  if (object.kind !== 'Pod' || options.dryRun || user.name.startsWith('system:') || !isPodHealthy(object as Pod))
    return;
  const { namespace, labels } = object.metadata;
  for (const budget of store.list('poddisruptionbudgets.policy', namespace)) {
    const { selector } = budget.spec;
    if (!matchesSelector(selector, labels)) continue;
    const covered = store.list('pods', namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
    if (covered.filter(isPodHealthy).length <= budget.status.desiredHealthy) store.markOverridden(budget);
  }
}

export function remove(call: Call, options: DeleteOptions = {}): KubeObject {
  if (call.subresource) throw methodNotAllowed();
  const object = getStored(call);
  admit('validate', { operation: 'delete', object, call });
  noteOverriddenBudgets(object, call);
  return presented(call, deleteObject(call, object, options));
}
