import { jsonTypeOf } from '../../base/go-format.ts';
import { isObject } from '../../base/json.ts';
import type { KubeObject } from '../../kube/api/objects.ts';
import { jsonPatch } from '../../kube/api/patch/json-patch.ts';
import { mergePatch } from '../../kube/api/patch/merge-patch.ts';
import { strategicPatch } from '../../kube/api/patch/strategic-patch.ts';
import { shapeOfKind } from '../../kube/api/schema/shapes.ts';
import { KubectlError } from './errors.ts';

export const LOCAL_PATCH_TYPES = ['json', 'merge', 'strategic'] as const;

export type LocalPatchType = (typeof LOCAL_PATCH_TYPES)[number];

export type Typed = Pick<KubeObject, 'apiVersion' | 'kind'>;

function patched(object: Typed, type: LocalPatchType, patch: unknown): unknown {
  if (type === 'json') {
    if (Array.isArray(patch)) return jsonPatch(object, patch);
    throw new KubectlError(`json: cannot unmarshal ${jsonTypeOf(patch)} into Go value of type jsonpatch.Patch`);
  }
  if (!isObject(patch)) throw new KubectlError(type === 'merge' ? 'Invalid JSON Patch' : 'invalid JSON document');
  if (type === 'merge') return mergePatch(object, patch);
  const shape = shapeOfKind(object);
  if (shape) return strategicPatch(object, patch, shape);
  throw new KubectlError(
    `strategic merge patch is not supported for ${object.apiVersion}, Kind=${object.kind} locally, try --type merge`,
  );
}

/** Patches without the server, as `patch --local` and `run --overrides` do. */
export function patchLocally<T extends Typed>(object: T, type: LocalPatchType, patch: unknown): T {
  const result = patched(object, type, patch);
  if (!isObject(result)) throw new KubectlError('invalid JSON document');
  return result as T;
}
