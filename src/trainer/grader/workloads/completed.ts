import * as z from 'zod';
import { counted } from '../../../base/text.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { podsOf } from './pods-of.ts';
import { containerProblem, logProblems } from './some-container.ts';

export const completed = defineProbe({
  name: 'completed',
  summary: 'A Pod, or Pods of a Job or CronJob, ran to a successful end.',
  schema: z.strictObject({
    ...targetFields,
    times: z.int().positive().default(1).describe('At least so many Pods.'),
    logs: oneOrMore(scalarText).optional().describe('Some text that each of them logged.'),
  }),
  wanted: ({ times, logs, ...target }) =>
    clauses(`${counted(times, 'successful run')} of ${describeTarget(target)}`, logs && `logging ${listed(logs)}`),
  observe({ times, logs = [], ...target }, scene) {
    const pods = podsOf(requireTarget(target, scene), scene.view);
    if (pods.length === 0) return { passed: false, found: 'it has no Pods' };
    // A learner can write a Pod's status, so its kubelet must say the same.
    const succeeded = pods.filter((pod) =>
      [pod.status, scene.world.agent.statusOf(pod)].every((status) => status?.phase === 'Succeeded'),
    );
    const problem = succeeded
      .map((pod) => containerProblem(pod, undefined, (_, { name }) => logProblems(pod, name, logs, scene)))
      .find(Boolean);
    return {
      passed: !problem && succeeded.length >= times,
      found: problem ?? `${succeeded.length} of ${counted(pods.length, 'Pod')} succeeded`,
    };
  },
});
