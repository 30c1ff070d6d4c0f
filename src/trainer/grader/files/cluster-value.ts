import * as z from 'zod';
import { renderJsonPath } from '../../../base/jsonpath/evaluate.ts';
import { parseJsonPath } from '../../../base/jsonpath/parse.ts';
import { objectsFitting, queryFields } from '../objects/query.ts';
import type { Scene } from '../scene.ts';

export const clusterValueSchema = z.strictObject({
  ...queryFields,
  jsonpath: z.string().default('{.metadata.name}').describe('What each object gives, as a line.'),
});

/** Text worked out from the cluster as the learner leaves it. */
export function clusterValue({ jsonpath, ...query }: z.infer<typeof clusterValueSchema>, { view }: Scene): string {
  const path = parseJsonPath(jsonpath);
  return objectsFitting(query, view)
    .map((object) => renderJsonPath(path, object))
    .join('\n');
}
