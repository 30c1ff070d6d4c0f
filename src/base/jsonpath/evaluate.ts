import { goTypeOf, goValue, sortedEntries, toGoJson } from '../go-format.ts';
import { getKey, isObject } from '../json.ts';
import { type JsonPath, JsonPathError, type Slice, type Step } from './parse.ts';

export interface JsonPathOptions {
  /** Makes a field that nothing has an error. */
  strict?: boolean;
}

type Filter = Extract<Step, { type: 'filter' }>;

function childrenOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isObject(value) ? sortedEntries(value).map(([, child]) => child) : [];
}

function descend(value: unknown): unknown[] {
  const children = childrenOf(value);
  return children.length > 0 ? [value, ...children.flatMap(descend)] : [];
}

function boundsOf({ start = 0, end, single }: Slice, length: number): [number, number] {
  const from = start < 0 ? start + length : start;
  if (single) return [from, from + 1];
  const to = end ?? length;
  return [from, to < 0 ? to + length : to];
}

function applySlice(values: unknown[], slice: Slice): unknown[] {
  const results: unknown[][] = [];
  for (const value of values) {
    if (value === null) continue;
    if (!Array.isArray(value)) throw new JsonPathError(`${goTypeOf(value)} is not array or slice`);
    const { length } = value;
    const [from, to] = boundsOf(slice, length);
    // kubectl gives up on all the remaining lists at the first empty slice.
    if (from === to) break;
    const outOfBounds = (index: number): Error =>
      new JsonPathError(`array index out of bounds: index ${index}, length ${length}`);
    if (from < 0 || from >= length) throw outOfBounds(from);
    if (to < 0 || to > length) throw outOfBounds(to - 1);
    if (from > to) throw new JsonPathError(`starting index ${from} is greater than ending index ${to}`);
    const { step = 1 } = slice;
    if (step <= 0) throw new JsonPathError('step must be > 0');
    results.push(value.slice(from, to).filter((_, index) => index % step === 0));
  }
  return results.flat();
}

function compare(left: unknown, operator: string, right: unknown): boolean {
  if (!['==', '!=', '<', '<=', '>', '>='].includes(operator)) {
    throw new JsonPathError(`unrecognized filter operator ${operator}`);
  }
  if (typeof left === 'object' || typeof right === 'object') throw new JsonPathError('invalid type for comparison');
  if (goTypeOf(left) !== goTypeOf(right)) throw new JsonPathError('incompatible types for comparison');
  if (operator === '==') return left === right;
  if (operator === '!=') return left !== right;
  if (typeof left === 'boolean') throw new JsonPathError('invalid type for comparison');
  if (left === right) return operator.endsWith('=');
  const isLess = typeof left === 'number' ? left < Number(right) : String(left) < String(right);
  return isLess === operator.startsWith('<');
}

function passes(item: unknown, { left, operator, right }: Filter, options: JsonPathOptions): boolean {
  if (operator === undefined) return applySteps([item], left, {}).length > 0;
  const sides = [left, right].map((steps) => applySteps([item], steps, options));
  if (sides.some((side) => side.length > 1)) throw new JsonPathError('can only compare one element at a time');
  return sides.every((side) => side.length === 1) && compare(sides[0]?.[0], operator, sides[1]?.[0]);
}

function applyStep(values: unknown[], step: Step, options: JsonPathOptions): unknown[] {
  switch (step.type) {
    case 'constant':
      return typeof step.value === 'string' ? [step.value] : values.map(() => step.value);
    case 'word':
      throw new JsonPathError(
        step.name === 'end' ? 'not in range, nothing to end' : `unrecognized identifier ${step.name}`,
      );
    case 'field': {
      const found = values.map((value) => (isObject(value) ? getKey(value, step.name) : undefined));
      const present = found.filter((value) => value !== undefined);
      if (options.strict && values.length > 0 && present.length === 0) {
        throw new JsonPathError(`${step.name} is not found`);
      }
      return present;
    }
    case 'wildcard':
      return values.flatMap(childrenOf);
    case 'descend':
      return values.flatMap(descend);
    case 'slice':
      return applySlice(values, step);
    case 'union':
      return step.choices.flatMap((choice) => applySteps(values, choice, options));
    case 'filter':
      return values.flatMap((value) => {
        if (Array.isArray(value)) return value.filter((item) => passes(item, step, options));
        throw new JsonPathError(`${goValue(value)} is not array or slice and cannot be filtered`);
      });
  }
}

function applySteps(values: unknown[], steps: Step[], options: JsonPathOptions): unknown[] {
  return steps.reduce((current, step) => applyStep(current, step, options), values);
}

function startsWithWord([first]: Step[], name: string): boolean {
  return first?.type === 'word' && first.name === name;
}

/** The place of the `end` that closes the `range` at `start`. A range without one runs to the end. */
function endOfRange(path: JsonPath, start: number): number {
  let depth = 0;
  for (let at = start; at < path.length; at++) {
    if (startsWithWord(path[at] ?? [], 'range')) depth++;
    if (startsWithWord(path[at] ?? [], 'end') && --depth === 0) return at;
  }
  return path.length;
}

/** What each action finds, in order; the actions of a range come once for each item. */
export function findResults(path: JsonPath, data: unknown, options: JsonPathOptions = {}): unknown[][] {
  const results: unknown[][] = [];
  for (let at = 0; at < path.length; at++) {
    const steps = path[at] ?? [];
    if (!startsWithWord(steps, 'range')) {
      results.push(applySteps([data], steps, options));
      continue;
    }
    const end = endOfRange(path, at);
    const body = path.slice(at + 1, end);
    for (const item of applySteps([data], steps.slice(1), options)) results.push(...findResults(body, item, options));
    // Without an `end`, kubectl goes through the body once more, on the data outside the range.
    if (end < path.length) at = end;
  }
  return results;
}

/** The text that `-o jsonpath` prints. */
export function renderJsonPath(path: JsonPath, data: unknown, options: JsonPathOptions = {}): string {
  const show = (value: unknown): string => (typeof value === 'object' ? toGoJson(value) : goValue(value));
  return findResults(path, data, options)
    .map((values) => values.map(show).join(' '))
    .join('');
}
