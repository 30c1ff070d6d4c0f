import * as z from 'zod';
import { isBeingDeleted, type KubeObject } from '../../../kube/api/objects.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { typeNamed } from '../target.ts';
import { differences, patternSchema } from './pattern.ts';

/** The fields by which a check speaks of all the objects of a kind that fit a pattern. */
export const queryFields = {
  kind: z.string(),
  namespace: z.string().optional().describe('All namespaces where it is absent.'),
  where: patternSchema.optional(),
};

export type Query = z.infer<z.ZodObject<typeof queryFields>>;

export function objectsFitting({ kind, namespace, where = {} }: Query, view: ClusterView): KubeObject[] {
  const type = typeNamed(kind, view);
  const objects = type ? view.list(type.key, namespace) : [];
  return objects.filter((object) => !isBeingDeleted(object) && differences(where, object).length === 0);
}
