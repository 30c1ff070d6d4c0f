import { LIMITS } from '../../base/limits.ts';
import type { Part, WordPart } from './ast.ts';
import { abortAt } from './signals.ts';

type Range = Extract<Part<'BraceExpansion'>['items'][number], { type: 'Range' }>;

function checkCount(count: number): void {
  if (count > LIMITS.loopSteps) throw abortAt(`${LIMITS.loopSteps} words from braces`);
}

function rangeValues({ start, end, step, startStr = '', endStr = '' }: Range): string[] {
  const from = typeof start === 'number' ? start : start.charCodeAt(0);
  const to = typeof end === 'number' ? end : end.charCodeAt(0);
  const stride = Math.abs(step || 1) * (from <= to ? 1 : -1);
  const length = Math.floor((to - from) / stride) + 1;
  checkCount(length);
  const width = /^0\d/.test(startStr) || /^0\d/.test(endStr) ? Math.max(startStr.length, endStr.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = from + index * stride;
    return typeof start === 'number' ? String(value).padStart(width, '0') : String.fromCharCode(value);
  });
}

/** The words that `a{b,c}` and `{1..3}` stand for. */
export function expandBraces(parts: readonly WordPart[]): (readonly WordPart[])[] {
  const index = parts.findIndex((part) => part.type === 'BraceExpansion');
  const braces = parts[index];
  if (braces?.type !== 'BraceExpansion') return [parts];
  const choices = braces.items.flatMap((item): (readonly WordPart[])[] =>
    item.type === 'Word'
      ? expandBraces(item.word.parts)
      : rangeValues(item).map((value) => [{ type: 'Literal', value }]),
  );
  const endings = expandBraces(parts.slice(index + 1));
  checkCount(choices.length * endings.length);
  return choices.flatMap((choice) => endings.map((ending) => [...parts.slice(0, index), ...choice, ...ending]));
}
