import * as z from 'zod';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { namedPortsOf } from './named-ports.ts';
import { differences, patternSchema } from './pattern.ts';
import { formatDifferences, formatPattern } from './pattern-text.ts';

export const fields = defineProbe({
  name: 'fields',
  summary: 'An object has these fields, by meaning and not by spelling.',
  schema: z.strictObject({ ...targetFields, has: patternSchema }),
  wanted: (args) => `${describeTarget(args)} with ${formatPattern(args.has)}`,
  observe(args, scene) {
    const object = requireTarget(args, scene);
    const found = differences(args.has, object, namedPortsOf(object, scene.view));
    return { passed: found.length === 0, found: formatDifferences(found) || formatPattern(args.has) };
  },
});
