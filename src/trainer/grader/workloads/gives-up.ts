import * as z from 'zod';
import type { Probe } from '../../../kube/api/generated/types.ts';
import { clauses } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from './every-pod.ts';

/** The initial delay passes only once, so it adds nothing for a container that fails later. */
function patienceOf(probe: Probe, working: boolean): { seconds: number; reckoning: string } {
  const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = probe;
  const failing = periodSeconds * failureThreshold;
  if (!working) {
    return {
      seconds: initialDelaySeconds + failing,
      reckoning: 'initialDelaySeconds + periodSeconds * failureThreshold',
    };
  }
  if (initialDelaySeconds > failing) return { seconds: initialDelaySeconds, reckoning: 'initialDelaySeconds' };
  return { seconds: failing, reckoning: 'periodSeconds * failureThreshold' };
}

export const givesUp = defineProbe({
  name: 'givesUp',
  summary: 'A container that never passes its probe is restarted after so long, however the time is made up.',
  schema: z.strictObject({
    ...targetFields,
    probe: z.enum(['livenessProbe', 'startupProbe']),
    after: z.int().positive().optional().describe('At least so many seconds.'),
    within: z.int().positive().describe('At most so many seconds.'),
    working: z.boolean().default(false).describe('It fails after having worked, so the delay counts by itself.'),
  }),
  wanted: ({ probe, after, within, ...target }) =>
    clauses(
      `${describePods(target)} with a ${probe} that gives up within ${within} seconds`,
      after !== undefined && `but not before ${after}`,
    ),
  observe: ({ probe, after = 0, within, working, ...target }, scene) =>
    observeEveryPod(target, scene, ({ spec }) => {
      const found = spec.containers.map((container) => container[probe]).find(Boolean);
      if (!found) return { passed: false, found: `has no ${probe}` };
      const { seconds, reckoning } = patienceOf(found, working);
      return {
        passed: seconds >= after && seconds <= within,
        found: `allows ${seconds} seconds, which is ${reckoning}`,
      };
    }),
});
