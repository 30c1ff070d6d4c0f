// The flags with which `run` and `expose` adjust the object that they build.
import { asTyped } from '../../kube/api/schema/typed.ts';
import { type FlagValues, flag } from '../command-line/flags.ts';
import { KubectlError } from './errors.ts';
import { LOCAL_PATCH_TYPES, patchLocally, type Typed } from './local-patch.ts';

export const OVERRIDE_FLAGS = {
  overrides: flag.string('JSON to patch the generated object with.'),
  overrideType: flag.string('The kind of patch that --overrides is.', {
    default: 'merge',
    values: LOCAL_PATCH_TYPES,
  }),
};

export function withOverrides<T extends Typed>(
  object: T,
  { overrides, overrideType }: FlagValues<typeof OVERRIDE_FLAGS>,
): T {
  if (!overrides) return object;
  const type = LOCAL_PATCH_TYPES.find((each) => each === overrideType);
  if (!type) throw new KubectlError(`invalid override type: ${overrideType}`);
  try {
    return patchLocally(asTyped(object), type, JSON.parse(overrides));
  } catch (error) {
    throw error instanceof SyntaxError ? new KubectlError('Invalid JSON Patch') : error;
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
