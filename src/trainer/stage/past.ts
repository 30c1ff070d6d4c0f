// A cluster that a candidate meets was not made a second ago.
import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock.ts';
import { Random } from '../../base/random.ts';
import type { Pod } from '../../kube/api/generated/types.ts';
import { hasCondition } from '../../kube/api/objects.ts';
import { isPodActive, isPodReady } from '../../kube/api/pods.ts';
import { createWorld, type World, type WorldOptions } from '../../world/world.ts';

/** Events last an hour, and those of the set-up must still be there for the learner. */
const SET_UP_TIME = 30 * MINUTE;
/** Of the set-up's time, this much is kept for after its last command. */
const QUIET_END = 10 * MINUTE;

export interface Past {
  /** At the time when its set-up begins. */
  world: World;
  betweenCommands(): Promise<void>;
  /** Brings the clock up to the start time. */
  end(): Promise<void>;
}

/** Whether time would change nothing but ages. */
function isAtRest({ view, agent, evictionDeadlines }: World): boolean {
  // A ready Pod whose liveness probe fails is about to be killed.
  const isFailing = (pod: Pod): boolean => agent.explain(pod).some(({ reason }) => /Unhealthy|Killing/.test(reason));
  const timed = [...view.list('cronjobs.batch'), ...view.list('horizontalpodautoscalers.autoscaling')];
  return (
    timed.length + evictionDeadlines.size === 0 &&
    view.list('jobs.batch').every(({ status }) => status.completionTime) &&
    view.list('nodes').every(({ status }) => hasCondition(status, 'Ready')) &&
    view
      .list('pods')
      .every((pod) => !pod.metadata.deletionTimestamp && ((isPodReady(pod) && !isFailing(pod)) || !isPodActive(pod)))
  );
}

/** A world that is some days old at `startTime`. Its set-up takes minutes, but only while the cluster is at rest. */
export async function worldWithPast(options: WorldOptions): Promise<Past> {
  const { seed, startTime } = options;
  const random = new Random(seed).fork('past');
  const world = await createWorld({ ...options, startTime: startTime - 3 * DAY - random.below(12 * 24) * HOUR });
  const { clock } = world;

  function skipTo(time: number): Promise<void> {
    clock.skipTo(time);
    return world.settle();
  }

  await skipTo(startTime - SET_UP_TIME);
  return {
    world,
    betweenCommands(): Promise<void> {
      const later = Math.min(clock.now() + (20 + random.below(100)) * SECOND, startTime - QUIET_END);
      return later > clock.now() && isAtRest(world) ? skipTo(later) : world.advanceTo(clock.now() + SECOND);
    },
    end: async () => (isAtRest(world) ? skipTo(startTime) : undefined),
  };
}
