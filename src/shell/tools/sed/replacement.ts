import type { Match } from '../../regex/pattern.ts';
import { readCharacterEscape } from '../../regex/sets.ts';
import { Scanner } from '../../scanner.ts';

/** The right side of `s`: plain text, numbers of groups, and changes of case such as `\U`. */
export type Replacement = (string | number | { change: string })[];

/** After a backslash: the character that is meant. */
export function readEscaped(scanner: Scanner): string {
  const code = readCharacterEscape(scanner, { dialect: 'basic', hasCharacterEscapes: true });
  return code === undefined ? (scanner.next() ?? '') : String.fromCodePoint(code);
}

export function parseReplacement(text: string): Replacement {
  const scanner = new Scanner(text);
  const parts: Replacement = [];
  while (!scanner.isAtEnd) {
    const special = scanner.take(/&|\\[\dULEul]/y)?.at(-1);
    if (special === undefined) parts.push(scanner.take('\\') ? readEscaped(scanner) : (scanner.take(/[^\\&]+/y) ?? ''));
    else if (special === '&') parts.push(0);
    else parts.push(/\d/.test(special) ? Number(special) : { change: special });
  }
  return parts;
}

function inCase(text: string, change: string): string {
  if (change === 'U' || change === 'u') return text.toUpperCase();
  return change === 'L' || change === 'l' ? text.toLowerCase() : text;
}

export function expandReplacement(parts: Replacement, match: Match): string {
  let [result, lasting, once] = ['', 'E', ''];
  for (const part of parts) {
    if (typeof part === 'object') {
      if ('ul'.includes(part.change)) once = part.change;
      else lasting = part.change;
      continue;
    }
    const text = inCase(typeof part === 'number' ? match.group(part) : part, lasting);
    result += once ? inCase(text.charAt(0), once) + text.slice(1) : text;
    if (text) once = '';
  }
  return result;
}
