import { escapeRegExp } from 'es-toolkit';
import { type FunctionTable, fixed } from '../../../../base/go-template/function.ts';
import { patternOf } from '../../regular-expression.ts';

/** A negative count asks for all. */
function firstSpans(pattern: string, text: string, count: number): [number, number][] {
  return patternOf(pattern)
    .spans(text)
    .slice(0, count < 0 ? undefined : count);
}

function split(pattern: string, text: string, count: number): string[] {
  const cuts = firstSpans(pattern, text, count - 1);
  const starts = [0, ...cuts.map(([, end]) => end)];
  return starts.map((start, place) => text.slice(start, cuts[place]?.[0]));
}

export const REGEX_FUNCTIONS: FunctionTable = {
  regexMatch: fixed(['string', 'string'], (pattern, text) => patternOf(pattern).test(text)),
  regexFind: fixed(['string', 'string'], (pattern, text) => patternOf(pattern).exec(text)?.[0] ?? ''),
  regexFindAll: fixed(['string', 'string', 'int'], (pattern, text, count) =>
    firstSpans(pattern, text, count).map((span) => text.slice(...span)),
  ),
  regexSplit: fixed(['string', 'string', 'int'], split),
  regexReplaceAll: fixed(['string', 'string', 'string'], (pattern, text, replacement) =>
    patternOf(pattern).replace(text, replacement.replace(/\$\{(\d+)\}/g, '$$$1'), 'all'),
  ),
  regexReplaceAllLiteral: fixed(['string', 'string', 'string'], (pattern, text, replacement) =>
    split(pattern, text, -1).join(replacement),
  ),
  regexQuoteMeta: fixed(['string'], escapeRegExp),
};
