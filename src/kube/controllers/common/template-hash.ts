import { sortedEntries } from '../../../base/go-format.ts';
import { isObject } from '../../../base/json.ts';
import { fnv32, NAME_ALPHABET } from '../../../base/random.ts';
import type { PodTemplateSpec } from '../../api/generated/types.ts';

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(sortedEntries(value)) : value;

/** Looks like Kubernetes' hash, each decimal digit spelled as a letter or digit, but is not the same number. */
export function templateHash(template: PodTemplateSpec, collisionCount = 0): string {
  const digits = String(fnv32(JSON.stringify([template, collisionCount], withSortedKeys))).padStart(8, '0');
  return [...digits].map((digit) => NAME_ALPHABET[digit.charCodeAt(0) % NAME_ALPHABET.length]).join('');
}
