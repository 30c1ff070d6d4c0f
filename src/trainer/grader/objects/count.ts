import * as z from 'zod';
import { isBeingDeleted } from '../../../kube/api/objects.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { typeNamed } from '../target.ts';
import { differences, patternSchema } from './pattern.ts';
import { formatPattern, formatValue } from './pattern-text.ts';

const NAMES_SHOWN = 8;

export const count = defineProbe({
  name: 'count',
  summary: 'So many objects of a kind fit a pattern. For objects whose names the task leaves free.',
  schema: z.strictObject({
    kind: z.string(),
    namespace: z.string().optional().describe('All namespaces where it is absent.'),
    where: patternSchema.optional(),
    is: z.union([z.int().nonnegative(), patternSchema]),
  }),
  wanted: ({ kind, namespace, where, is }) =>
    `${formatValue(is)} of kind ${typeNamed(kind)?.kind ?? kind}` +
    `${namespace ? ` in namespace ${namespace}` : ''}${where ? ` with ${formatPattern(where)}` : ''}`,
  observe({ kind, namespace, where = {}, is }, { view }) {
    const type = typeNamed(kind, view);
    const names = (type ? view.list(type.key, namespace) : [])
      .filter((object) => !isBeingDeleted(object) && differences(where, object).length === 0)
      .map(({ metadata }) => metadata.name);
    const shown = names.length > 0 && names.length <= NAMES_SHOWN ? `: ${listed(names)}` : '';
    return { passed: differences(is, names.length).length === 0, found: `${names.length}${shown}` };
  },
});
