import { createHash } from 'node:crypto';
import { toGoJson } from '../../base/go-format.ts';

/** Some hex digits are swapped for consonants, so that a hash spells no word. */
const HASH_LETTERS: Readonly<Record<string, string>> = { 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' };

/** The suffix that makes the name of a ConfigMap or Secret change with what it holds. */
export function contentHash(content: object): string {
  const digest = createHash('sha256').update(toGoJson(content)).digest('hex');
  return digest.slice(0, 10).replace(/./g, (digit) => HASH_LETTERS[digit] ?? digit);
}
