import { SECOND } from '../../../base/clock.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { Pod } from '../../api/generated/types.ts';
import { conditionOf, controllerOf, type KubeObject, keyOf } from '../../api/objects.ts';

const FREE_ROUNDS = 3;
const LONGEST_PAUSE = 30 * SECOND;

interface Streak {
  generation: number | undefined;
  rounds: number;
  until: number;
}

const isThrownOut = ({ status }: Pod): boolean =>
  status.phase === 'Failed' || conditionOf(status, 'DisruptionTarget')?.reason === 'DeletionByTaintManager';

/**
 * An owner whose Pods are thrown out as soon as they reach a node makes new ones without end. On a real cluster that
 * takes time; here it would take none, and never settle. The function returned tells whether an owner must pause.
 */
export function churnBrake({ clock, watch, enqueueAt }: ControllerContext): (owner: KubeObject) => boolean {
  const bereaved = new Set<string>();
  const streaks = new Map<string, Streak>();

  watch('pods', ({ object, previous }) => {
    const uid = controllerOf(object)?.uid;
    if (!uid || previous?.status.phase !== 'Pending' || isThrownOut(previous)) return;
    if (isThrownOut(object)) bereaved.add(uid);
    else if (object.status.phase === 'Running') streaks.delete(uid);
  });

  return ({ metadata }) => {
    const { uid, generation } = metadata;
    if (streaks.get(uid)?.generation !== generation) streaks.delete(uid);
    const streak = streaks.get(uid) ?? { generation, rounds: 0, until: 0 };
    if (streak.until <= clock.now() && bereaved.delete(uid)) {
      const excess = ++streak.rounds - FREE_ROUNDS;
      if (excess > 0) streak.until = clock.now() + Math.min(SECOND * 2 ** excess, LONGEST_PAUSE);
      streaks.set(uid, streak);
    }
    if (streak.until <= clock.now()) return false;
    enqueueAt(keyOf(metadata), streak.until);
    return true;
  };
}
