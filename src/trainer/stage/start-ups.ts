import type { Pod } from '../../kube/api/generated/types.ts';
import { allContainerStatuses, isPodActive, isPodReady } from '../../kube/api/pods.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { World } from '../../world/world.ts';

const PATIENCE_MS = 60_000;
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

/**
 * The clock stands still in a script, where a person would watch the Pods come up before finishing. So this lets a
 * little time pass while Pods other than `earlier` are starting, and none for those that have already failed.
 */
export async function awaitStartUps(world: World, earlier: readonly Pod[]): Promise<void> {
  const { view, clock } = world;
  const known = new Set(earlier.map(({ metadata }) => metadata.uid));
  const isUnderWay = (): boolean =>
    waitsForMinReadySeconds(view) || view.list('pods').some((pod) => !known.has(pod.metadata.uid) && isStarting(pod));
  const deadline = clock.now() + PATIENCE_MS;
  while (clock.now() < deadline && isUnderWay()) await world.advanceTo(clock.now() + STEP_MS);
}
