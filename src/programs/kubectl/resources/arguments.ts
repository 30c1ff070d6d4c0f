import { takeWhile } from 'es-toolkit';
import { KubectlError } from '../errors.ts';

/** The two ways to name objects: `pods,svc` with any names after it, or `pod/a svc/b`. */
export type Named =
  | { form: 'none' }
  | { form: 'types'; types: string }
  | { form: 'names' | 'pairs'; pairs: { type: string; name: string }[] };

function splitPair(word: string): { type: string; name: string } {
  const [type, name, extra] = word.split('/');
  if (extra !== undefined) throw new KubectlError('arguments in resource/name form may not have more than one slash');
  if (!type || !name || type.includes(',')) {
    throw new KubectlError('arguments in resource/name form must have a single resource and name');
  }
  return { type, name };
}

export function parseArguments(args: readonly string[]): Named {
  const [first, ...names] = args;
  if (first === undefined) return { form: 'none' };
  if (args.every((word) => word.includes('/'))) return { form: 'pairs', pairs: args.map(splitPair) };
  if (args.some((word) => word.includes('/'))) {
    throw new KubectlError(
      "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'",
    );
  }
  if (names.length === 0) return { form: 'types', types: first };
  const types = [...new Set(first.split(','))];
  if (types.length === 1) return { form: 'names', pairs: names.map((name) => ({ type: types.join(''), name })) };
  return { form: 'pairs', pairs: types.flatMap((type) => names.map((name) => splitPair(`${type}/${name}`))) };
}

/** The words that name objects, and those after them that say what to change. `shown` stands for a misplaced one. */
export function splitAtChanges(
  args: readonly string[],
  noun: string,
  isChange: (word: string) => boolean,
  shown?: string,
): { names: string[]; pairs: string[] } {
  const names = takeWhile(args, (word) => !isChange(word));
  const pairs = args.slice(names.length);
  const late = pairs.find((word) => !isChange(word));
  if (late !== undefined)
    throw new KubectlError(`all resources must be specified before ${noun} changes: ${shown ?? late}`);
  return { names, pairs };
}
