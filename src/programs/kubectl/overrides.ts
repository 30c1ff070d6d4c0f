// The flags with which `run` and `expose` adjust the object that they build.
import { isObject } from '../../base/json.ts';
import { messageOf } from '../../base/text.ts';
import { jsonPatch } from '../../kube/api/patch/json-patch.ts';
import { mergePatch } from '../../kube/api/patch/merge-patch.ts';
import { PatchError } from '../../kube/api/patch/patch-error.ts';
import { strategicPatch } from '../../kube/api/patch/strategic-patch.ts';
import { shapeOfKind } from '../../kube/api/schema/shapes.ts';
import { asTyped } from '../../kube/api/schema/typed.ts';
import { type FlagValues, flag } from '../command-line/flags.ts';
import { KubectlError } from './errors.ts';

export const OVERRIDE_FLAGS = {
  overrides: flag.string('JSON to patch the generated object with.'),
  overrideType: flag.string('The kind of patch that --overrides is.', {
    default: 'merge',
    values: ['json', 'merge', 'strategic'],
  }),
};

type Typed = { apiVersion: string; kind: string };

function patched(object: Typed, type: string, patch: unknown): unknown {
  if (type === 'merge' && isObject(patch)) return mergePatch(object, patch);
  if (type === 'strategic' && isObject(patch)) return strategicPatch(object, patch, shapeOfKind(object));
  if (type === 'json' && Array.isArray(patch)) return jsonPatch(object, patch);
  const isKnown = ['json', 'merge', 'strategic'].includes(type);
  throw new KubectlError(isKnown ? 'Invalid JSON Patch' : `invalid override type: ${type}`);
}

export function withOverrides<T extends Typed>(
  object: T,
  { overrides, overrideType }: FlagValues<typeof OVERRIDE_FLAGS>,
): T {
  if (!overrides) return object;
  try {
    return patched(asTyped(object), overrideType, JSON.parse(overrides)) as T;
  } catch (error) {
    if (error instanceof SyntaxError) throw new KubectlError('Invalid JSON Patch');
    throw error instanceof PatchError ? new KubectlError(messageOf(error)) : error;
  }
}

/** Such as `app=web,tier=db`. */
export function parseLabels(text: string): Record<string, string> {
  const pairs = text.split(',').map((pair) => {
    const [key, value, extra] = pair.split('=');
    if (value === undefined || extra !== undefined) throw new KubectlError(`unexpected label spec: ${pair}`);
    if (!key) throw new KubectlError('unexpected empty label key');
    return [key, value];
  });
  return Object.fromEntries(pairs);
}
