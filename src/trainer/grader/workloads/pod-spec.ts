import * as z from 'zod';
import { formatDifferences } from '../objects/difference-text.ts';
import { portsOfSpecs } from '../objects/named-ports.ts';
import { differences, patternSchema } from '../objects/pattern.ts';
import { formatPattern } from '../objects/pattern-text.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from './every-pod.ts';

export const podSpec = defineProbe({
  name: 'podSpec',
  summary: "A Pod's spec has these fields; for a workload, its template's and all its Pods' do.",
  schema: z.strictObject({ ...targetFields, has: patternSchema }),
  wanted: (args) => `${describePods(args)} with ${formatPattern(args.has)}`,
  observe: (args, scene) =>
    observeEveryPod(args, scene, ({ spec }) => {
      const found = differences(args.has, spec, portsOfSpecs([spec]));
      if (found.length === 0) return { passed: true, found: `has ${formatPattern(args.has)}` };
      return { passed: false, found: `is not as wanted: ${formatDifferences(found)}` };
    }),
});
