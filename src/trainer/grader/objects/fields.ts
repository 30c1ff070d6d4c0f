import * as z from 'zod';
import { fromBase64 } from '../../../base/base64.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, kindNamed, requireTarget, targetFields } from '../target.ts';
import { formatDifferences } from './difference-text.ts';
import { namedPortsOf } from './named-ports.ts';
import { type Difference, differences, patternSchema } from './pattern.ts';
import { formatPattern } from './pattern-text.ts';

/** A Secret's values are shown as the learner typed them, and not in base64. */
function plain(value: unknown): unknown {
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, key === '$matches' ? each : plain(each)]),
    );
  }
  if (Array.isArray(value)) return value.map(plain);
  return typeof value === 'string' ? fromBase64(value) : value;
}

function decoded(slip: Difference): Difference {
  return slip.path[0] === 'data' ? { ...slip, wanted: plain(slip.wanted), found: plain(slip.found) } : slip;
}

function describeFields(has: JsonObject, of: string): string {
  const hasSecretData = kindNamed(of.split('/')[0] ?? '') === 'Secret' && has.data;
  return formatPattern(hasSecretData ? { ...has, data: plain(has.data) } : has);
}

export const fields = defineProbe({
  name: 'fields',
  summary: 'An object has these fields, by meaning and not by spelling.',
  schema: z.strictObject({ ...targetFields, has: patternSchema }),
  wanted: (args) => `${describeTarget(args)} with ${describeFields(args.has, args.of)}`,
  observe(args, scene) {
    const object = requireTarget(args, scene);
    const found = differences(args.has, object, namedPortsOf(object, scene.view));
    const shown = object.kind === 'Secret' ? found.map(decoded) : found;
    return { passed: found.length === 0, found: formatDifferences(shown) || describeFields(args.has, args.of) };
  },
});
