import { goQuote } from '../../../../base/go-format.ts';
import type { SuccessPolicy, SuccessPolicyRule } from '../../../api/generated/types.ts';
import type { FieldPath } from '../../validation/field-path.ts';

const MOST_RULES = 20;

function outOfOrder(previous: number, current: number): string | undefined {
  return previous < current ? undefined : `non-increasing order, previous: ${previous}, current: ${current}`;
}

function intervalProblem(interval: string, completions: number): string | undefined {
  const limits = interval.split('-');
  if (limits.length > 2) {
    return `the fragment ${goQuote(interval)} violates the requirement that an index interval can have at most two parts separated by '-'`;
  }
  for (const limit of limits) {
    if (!/^\+?\d+$/.test(limit)) return `cannot convert string to integer for index: ${goQuote(limit)}`;
    if (Number(limit) >= completions) return `too large index: ${goQuote(limit)}`;
  }
  return limits.length === 2 ? outOfOrder(Number(limits[0]), Number(limits[1])) : undefined;
}

/** How many indexes a text such as `0,2-4` names; none where it is wrong. */
function countIndexes(text: string, completions: number, at: FieldPath): number {
  let count = 0;
  let previous = -1;
  for (const interval of text === '' ? [] : text.split(',')) {
    const [first = 0, last = first] = interval.split('-').map(Number);
    const problem = intervalProblem(interval, completions) ?? outOfOrder(previous, first);
    if (problem) {
      at.invalid(text, `error parsing succeededIndexes: ${problem}`);
      return 0;
    }
    count += last - first + 1;
    previous = last;
  }
  return count;
}

function validateRule(
  { succeededIndexes, succeededCount }: SuccessPolicyRule,
  completions: number,
  at: FieldPath,
): void {
  const hasIndexes = succeededIndexes !== undefined;
  const indexes = countIndexes(succeededIndexes ?? '', completions, at.child('succeededIndexes'));
  if (succeededCount === undefined) {
    if (!hasIndexes) at.required('at least one of succeededCount or succeededIndexes must be specified');
    return;
  }
  const place = at.child('succeededCount');
  const atMost = (most: number, what: string): void => {
    if (succeededCount > most)
      place.invalid(succeededCount, `must be less than or equal to ${most} (the number of ${what})`);
  };
  place.nonNegative(succeededCount);
  atMost(completions, 'specified completions');
  if (hasIndexes) atMost(indexes, 'indexes in the specified succeededIndexes field');
}

export function validateSuccessPolicy({ rules }: SuccessPolicy, completions: number, at: FieldPath): void {
  const place = at.child('rules');
  if (!rules?.length) place.required('at least one rules must be specified when the successPolicy is specified');
  else if (rules.length > MOST_RULES) place.tooMany(rules.length, MOST_RULES);
  place.each(rules, (rule, item) => validateRule(rule, completions, item));
}
