import type { Pod } from '../../kube/api/generated/types.ts';
import { hasCondition } from '../../kube/api/objects.ts';
import { allContainerStatuses, isPodActive, isPodReady } from '../../kube/api/pods.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { World } from '../../world/world.ts';
import type { Snapshot } from '../grader/scene.ts';

const PATIENCE_MS = 60_000;
/** A StatefulSet replaces its Pods one by one, and each may take its whole grace period. */
const LONGEST_WAIT_MS = 300_000;
const STEP_MS = 5_000;
const HARMLESS_WAITS = ['ContainerCreating', 'PodInitializing'];

function isStarting(pod: Pod): boolean {
  if (!pod.spec.nodeName || !isPodActive(pod) || isPodReady(pod)) return false;
  const statuses = allContainerStatuses(pod.status);
  return statuses.every(
    ({ restartCount, state }) =>
      !restartCount && (!state?.waiting || HARMLESS_WAITS.includes(state.waiting.reason ?? '')),
  );
}

function waitsForMinReadySeconds(view: ClusterView): boolean {
  return view
    .list('deployments.apps')
    .some(({ status: { readyReplicas = 0, availableReplicas = 0 } }) => readyReplicas > availableReplicas);
}

/** A Pod on a node that is down stays Terminating, however long one waits. */
function areShuttingDown(view: ClusterView): boolean {
  const isUp = (name = ''): boolean => hasCondition(view.get('nodes', { name })?.status ?? {}, 'Ready');
  return view.list('pods').some(({ metadata, spec }) => metadata.deletionGracePeriodSeconds && isUp(spec.nodeName));
}

/** Whether Pods that are not from the set-up are on their way up, or wait for others to go. Those that have failed do not. */
export function areStartingUp(view: ClusterView, start: Snapshot): boolean {
  if (areShuttingDown(view)) return true;
  const known = new Set(start.list('pods').map(({ metadata }) => metadata.uid));
  return (
    waitsForMinReadySeconds(view) || view.list('pods').some((pod) => !known.has(pod.metadata.uid) && isStarting(pod))
  );
}

/** The clock stands still after a script, and in a task that was left, where a real cluster would go on. */
export async function awaitStartUps(world: World, start: Snapshot): Promise<void> {
  const { view, clock } = world;
  const latest = clock.now() + LONGEST_WAIT_MS;
  let deadline = clock.now() + PATIENCE_MS;
  while (clock.now() < deadline && areStartingUp(view, start)) {
    if (areShuttingDown(view)) deadline = Math.min(clock.now() + PATIENCE_MS, latest);
    await world.advanceTo(clock.now() + STEP_MS);
  }
}
