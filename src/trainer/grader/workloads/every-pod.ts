import type { Pod } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireTarget, type Target } from '../target.ts';
import { firstTrouble } from './pod-trouble.ts';
import { isPaused, newestPodsOf, subjectsOf } from './pods-of.ts';

type Observe = (pod: Pod) => Observation;

/** `Pod web`, or `every Pod of Deployment web`. */
export function describePods(target: Target): string {
  const text = describeTarget(target);
  return text.startsWith('Pod ') ? text : `every Pod of ${text}`;
}

/** The template is right, so an old Pod is not to blame: whatever keeps it from being replaced is. */
function whyNotReplaced(failure: Observation, workload: KubeObject, scene: Scene, observe: Observe): Observation {
  const lead = 'the template passes this check, but';
  if (isPaused(workload)) return { passed: false, found: `${lead} the rollout is paused, so the old Pods stay` };
  const renewed = newestPodsOf(workload, scene.view).filter((pod) => observe(pod).passed);
  const trouble = firstTrouble(renewed, scene);
  if (!trouble) return { ...failure, nearMiss: 'The template has no such fault, but this Pod does.' };
  return { ...trouble, passed: false, found: `${lead} the rollout is stuck: the new ${trouble.found}` };
}

/** Holds where `observe` holds for each present and future Pod. Its `found` follows the Pod's name. */
export function observeEveryPod(target: Target, scene: Scene, observe: Observe): Observation {
  const object = requireTarget(target, scene);
  const observations = subjectsOf(object, scene.view).map(({ label, pod }): Observation => {
    const observation = observe(pod);
    return { ...observation, found: `${label} ${observation.found}` };
  });
  const [first = { passed: false, found: 'it has no Pods' }] = observations;
  const failure = observations.find(({ passed }) => !passed);
  return failure && failure !== first ? whyNotReplaced(failure, object, scene, observe) : first;
}
