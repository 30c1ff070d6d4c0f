import * as z from 'zod';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { typeNamed } from '../target.ts';
import { differences, patternSchema } from './pattern.ts';
import { formatPattern, formatValue } from './pattern-text.ts';
import { objectsFitting, queryFields } from './query.ts';

const NAMES_SHOWN = 8;

export const count = defineProbe({
  name: 'count',
  summary: 'So many objects of a kind fit a pattern. For objects whose names the task leaves free.',
  schema: z.strictObject({ ...queryFields, is: z.union([z.int().nonnegative(), patternSchema]) }),
  wanted: ({ kind, namespace, where, is }) =>
    `${formatValue(is)} of kind ${typeNamed(kind)?.kind ?? kind}` +
    `${namespace ? ` in namespace ${namespace}` : ''}${where ? ` with ${formatPattern(where)}` : ''}`,
  observe({ is, ...query }, { view }) {
    const names = objectsFitting(query, view).map(({ metadata }) => metadata.name);
    const shown = names.length > 0 && names.length <= NAMES_SHOWN ? `: ${listed(names)}` : '';
    return { passed: differences(is, names.length).length === 0, found: `${names.length}${shown}` };
  },
});
