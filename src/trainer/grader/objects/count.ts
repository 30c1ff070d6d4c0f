import { minBy } from 'es-toolkit';
import * as z from 'zod';
import type { ClusterView } from '../../../kube/api/view.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { kindNamed } from '../target.ts';
import { formatDifferences } from './difference-text.ts';
import { differences, patternSchema } from './pattern.ts';
import { formatPattern, formatValue } from './pattern-text.ts';
import { objectsFitting, type Query, queryFields } from './query.ts';

const NAMES_SHOWN = 8;

/** An object that is one of many, or has none of the fields, is too likely a stranger to be worth naming. */
function nearestMisfit({ where = {}, ...query }: Query, view: ClusterView): string | undefined {
  const misfits = objectsFitting(query, view)
    .map((object) => ({ name: object.metadata.name, slips: differences(where, object) }))
    .filter(({ slips }) => slips.some(({ found }) => found !== undefined));
  const nearest = minBy(misfits, ({ slips }) => slips.length);
  if (!nearest || misfits.length > NAMES_SHOWN) return undefined;
  return `The nearest is ${nearest.name}, where ${formatDifferences(nearest.slips)}.`;
}

/** `no Pod`, `1 Pod`, `at least 2 NetworkPolicy objects`. */
function describeNumber(number: unknown, kind: string): string {
  const amount = number === 0 ? 'no' : formatValue(number);
  return /^no$|\b1$/.test(amount) ? `${amount} ${kind}` : `${amount} ${kind} objects`;
}

export const count = defineProbe({
  name: 'count',
  summary: 'So many objects of a kind fit a pattern. For objects whose names the task leaves free.',
  schema: z.strictObject({ ...queryFields, is: z.union([z.int().nonnegative(), patternSchema]) }),
  wanted: ({ kind, namespace, where, is }) =>
    `${describeNumber(is, kindNamed(kind))}` +
    `${namespace ? ` in namespace ${namespace}` : ''}${where ? ` with ${formatPattern(where)}` : ''}`,
  observe({ is, ...query }, { view }) {
    const names = objectsFitting(query, view).map(({ metadata }) => metadata.name);
    const shown = names.length > 0 && names.length <= NAMES_SHOWN ? `: ${listed(names)}` : '';
    const passed = differences(is, names.length).length === 0;
    const nearMiss = !passed && names.length === 0 ? nearestMisfit(query, view) : undefined;
    return { passed, found: `there ${names.length > 1 ? 'are' : 'is'} ${names.length || 'none'}${shown}`, nearMiss };
  },
});
