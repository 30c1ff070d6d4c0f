import type { CheckResult, OptionRecord, TaskResult } from '../history/records.ts';

const FIRST_LETTER = 'a'.charCodeAt(0);
export const CHOICE_POINTS = 1;

export function letterOf(index: number): string {
  return String.fromCharCode(FIRST_LETTER + index);
}

export function correctIndexes(options: readonly OptionRecord[]): number[] {
  return options.flatMap(({ correct }, index) => (correct ? [index] : []));
}

export function formatChoice(indexes: readonly number[]): string {
  return indexes.map(letterOf).join(' ') || 'none';
}

/** Reads `b`, `a c`, `A,C` or `none`. Gives undefined for anything else. */
export function parseChoice(text: string, optionCount: number): number[] | undefined {
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.join() === 'none') return [];
  const indexes = words.map((word) => (word.length === 1 ? word.charCodeAt(0) - FIRST_LETTER : -1));
  if (indexes.length === 0 || indexes.some((index) => index < 0 || index >= optionCount)) return undefined;
  return [...new Set(indexes)].sort((a, b) => a - b);
}

/** All or nothing, since ticking every box must not earn marks. */
export function gradeChoice(options: readonly OptionRecord[], chosen: readonly number[] | undefined): TaskResult {
  const wanted = formatChoice(correctIndexes(options));
  const found = chosen ? formatChoice(chosen) : 'no answer';
  const passed = wanted === found;
  const check: CheckResult = { title: 'The answer is right', passed, points: CHOICE_POINTS, wanted, found };
  return { score: passed ? CHOICE_POINTS : 0, max: CHOICE_POINTS, checks: [check] };
}

/** A question's text, with its lettered options below it. */
export function withOptions(text: string, options: readonly { text: string }[] | undefined): string {
  const lines = options?.map((option, index) => `${letterOf(index)}) ${option.text}`);
  return lines ? `${text}\n\n${lines.join('\n')}` : text;
}
