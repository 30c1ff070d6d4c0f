import type { Pod } from '../../../kube/api/generated/types.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireTarget, type Target } from '../target.ts';
import { subjectsOf } from './pods-of.ts';

const STALE_PODS = 'The template is right, but not every Pod comes from it: is the rollout paused or stuck?';

/** `Pod web`, or `every Pod of Deployment web`. */
export function describePods(target: Target): string {
  const text = describeTarget(target);
  return text.startsWith('Pod ') ? text : `every Pod of ${text}`;
}

/** Holds where `observe` holds for each present and future Pod. Its `found` follows the Pod's name. */
export function observeEveryPod(target: Target, scene: Scene, observe: (pod: Pod) => Observation): Observation {
  const observations = subjectsOf(requireTarget(target, scene), scene.view).map(({ label, pod }): Observation => {
    const observation = observe(pod);
    return { ...observation, found: `${label} ${observation.found}` };
  });
  const [first = { passed: false, found: 'no Pods' }] = observations;
  const failure = observations.find(({ passed }) => !passed);
  return failure && failure !== first ? { ...failure, nearMiss: STALE_PODS } : first;
}
