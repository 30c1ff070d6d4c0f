import * as z from 'zod';
import { DAY } from '../../../base/clock.ts';
import { deepEqual } from '../../../base/json.ts';
import type { CronJob, CronJobSpec } from '../../../kube/api/generated/types.ts';
import { runsOf } from '../../../kube/controllers/cron-job/schedule.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

/** Schedules are compared at their next few runs from each of these days, which cover all weekdays and seasons. */
const SAMPLED_DAYS = [0, 1, 2, 3, 4, 5, 6, 45, 100, 190, 280];
const RUNS_FROM_EACH = 4;

function sampleOfRuns(spec: CronJobSpec, now: number): (number | undefined)[] {
  return SAMPLED_DAYS.flatMap((days, index) => {
    // Each sample starts at another time of day.
    let time: number | undefined = now + (days + index / SAMPLED_DAYS.length) * DAY;
    return Array.from({ length: RUNS_FROM_EACH }, () => {
      time = time && runsOf(spec, time, time)?.next;
      return time;
    });
  });
}

function describeSchedule({ schedule, timeZone = 'UTC' }: { schedule: string; timeZone?: string | undefined }): string {
  return `"${schedule}" in ${timeZone}`;
}

export const fires = defineProbe({
  name: 'fires',
  summary: 'A CronJob is not suspended, and runs at the same times as a schedule, however its own is written.',
  schema: z.strictObject({ ...targetFields, schedule: z.string(), timeZone: z.string().default('UTC') }),
  wanted: (args) => `${describeTarget(args)} running at the times of ${describeSchedule(args)}`,
  observe({ schedule, timeZone, ...target }, scene) {
    const { spec } = requireTarget(target, scene) as CronJob;
    if (spec.suspend) return { passed: false, found: 'it is suspended' };
    const passed = deepEqual(sampleOfRuns(spec, scene.now), sampleOfRuns({ ...spec, schedule, timeZone }, scene.now));
    return { passed, found: `its schedule is ${describeSchedule(spec)}` };
  },
});
