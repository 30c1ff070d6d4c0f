import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Labels } from '../../../base/labels.ts';
import { clauses, likelyTypo, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

/** `key=value`, or `key` for any value. */
function carries(labels: Labels, text: string): boolean {
  const [key = '', value] = text.split('=');
  const found = getKey(labels, key);
  return found !== undefined && found === (value ?? found);
}

function stateOf(labels: Labels, text: string): string {
  const [key = ''] = text.split('=');
  const value = getKey(labels, key);
  return value === undefined ? `no label ${key}` : `${key}=${value}`;
}

export const label = defineProbe({
  name: 'label',
  summary: 'An object has, or lacks, some labels, each written KEY=VALUE or KEY.',
  schema: z
    .strictObject({ ...targetFields, has: oneOrMore(z.string()).optional(), lacks: oneOrMore(z.string()).optional() })
    .refine(({ has, lacks }) => has || lacks, 'needs has or lacks'),
  wanted: ({ has, lacks, ...target }) =>
    `${describeTarget(target)} ${clauses(has && `labelled ${listed(has)}`, lacks && `without ${listed(lacks, 'or')}`)}`,
  observe({ has = [], lacks = [], ...target }, scene) {
    const labels = requireTarget(target, scene).metadata.labels ?? {};
    const missing = has.find((text) => !carries(labels, text));
    const present = Object.entries(labels).map(([key, value]) => `${key}=${value}`);
    const typo = missing && likelyTypo(missing, present);
    return {
      passed: !missing && !lacks.some((text) => carries(labels, text)),
      found: `it has ${listed([...has, ...lacks].map((text) => stateOf(labels, text)))}`,
      nearMiss: typo && `It is labelled ${typo}.`,
    };
  },
});
