import * as z from 'zod';
import { defaultClasses } from '../../../kube/api/storage/claims.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';

export const defaultClass = defineProbe({
  name: 'defaultClass',
  summary: 'A StorageClass is the default, and no other is.',
  schema: z.strictObject({ name: z.string() }),
  wanted: ({ name }) => `${name} as the only default StorageClass`,
  observe({ name }, { view }) {
    const names = defaultClasses(view).map(({ metadata }) => metadata.name);
    const marked = names.length > 1 ? `${listed(names)} are` : `${names[0] ?? 'no class'} is`;
    return { passed: names.length === 1 && names[0] === name, found: `${marked} marked as the default` };
  },
});
