import * as z from 'zod';
import type { Probe } from '../../../kube/api/generated/types.ts';
import { clauses } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from './every-pod.ts';

function patienceOf({ initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 }: Probe): number {
  return initialDelaySeconds + periodSeconds * failureThreshold;
}

export const givesUp = defineProbe({
  name: 'givesUp',
  summary: 'A container that never passes its probe is restarted after so long, however the time is made up.',
  schema: z.strictObject({
    ...targetFields,
    probe: z.enum(['livenessProbe', 'startupProbe']),
    after: z.int().positive().optional().describe('At least so many seconds.'),
    within: z.int().positive().describe('At most so many seconds.'),
  }),
  wanted: ({ probe, after, within, ...target }) =>
    clauses(
      `${describePods(target)} with a ${probe} that gives up within ${within} seconds`,
      after !== undefined && `but not before ${after}`,
    ),
  observe: ({ probe, after = 0, within, ...target }, scene) =>
    observeEveryPod(target, scene, ({ spec }) => {
      const found = spec.containers.map((container) => container[probe]).find(Boolean);
      if (!found) return { passed: false, found: `has no ${probe}` };
      const seconds = patienceOf(found);
      return {
        passed: seconds >= after && seconds <= within,
        found: `allows ${seconds} seconds, which is initialDelaySeconds + periodSeconds * failureThreshold`,
      };
    }),
});
