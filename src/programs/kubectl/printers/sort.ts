import { goQuote, goTypeOf } from '../../../base/go-format.ts';
import { findResults } from '../../../base/jsonpath/evaluate.ts';
import { parseJsonPath, relaxJsonPath } from '../../../base/jsonpath/parse.ts';
import { compareQuantities, parseQuantity } from '../../../base/quantity.ts';
import { compareText } from '../../../base/text.ts';
import { PrintError, withPathErrors } from './print-error.ts';

/** The field holds lists or objects, which have no order. */
export class UnsortableError extends PrintError {}

/** Runs of digits compare as numbers, so that `web-2` comes before `web-10`. */
function compareNaturally(a: string, b: string): number {
  const [partsA, partsB] = [a.match(/\d+|\D/g) ?? [], b.match(/\d+|\D/g) ?? []];
  for (const [index, partA] of partsA.entries()) {
    const partB = partsB[index];
    if (partB === undefined) return 1;
    if (partA === partB) continue;
    const [isNumberA, isNumberB] = [/\d/.test(partA), /\d/.test(partB)];
    if (isNumberA && isNumberB) return Number(partA) - Number(partB) || partA.length - partB.length;
    if (isNumberA || isNumberB) return isNumberA ? -1 : 1;
    return compareText(partA, partB);
  }
  return partsA.length - partsB.length;
}

function compareValues(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a === 'string' && typeof b === 'string') {
    return parseQuantity(a) && parseQuantity(b) ? compareQuantities(a, b) : compareNaturally(a, b);
  }
  throw new UnsortableError(`unsortable type: ${goTypeOf(a)}`);
}

/** The order of `--sort-by`. Objects without the field come first. */
export function sortObjects<T extends object>(objects: readonly T[], sortBy: string): T[] {
  const field = withPathErrors(() => relaxJsonPath(sortBy));
  const keyed = withPathErrors(() => {
    const path = parseJsonPath(field);
    return objects.map((object) => ({ object, key: findResults(path, object)[0]?.[0] }));
  });
  if (keyed.length > 0 && keyed.every(({ key }) => key === undefined)) {
    throw new PrintError(`couldn't find any field with path ${goQuote(field)} in the list of objects`);
  }
  // kubectl takes each missing value for less than the one before, which reverses them.
  const missing = keyed.filter(({ key }) => key === undefined).reverse();
  const empty = keyed.filter(({ key }) => key === null);
  const present = keyed.filter(({ key }) => key !== undefined && key !== null);
  present.sort((a, b) => compareValues(a.key, b.key));
  return [...missing, ...empty, ...present].map(({ object }) => object);
}
