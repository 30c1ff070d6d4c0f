import { type FunctionTable, fixed, type TemplateFunction, variadic } from '../../../../base/go-template/function.ts';
import { float, unwrapped } from '../../../../base/go-template/values.ts';
import { LIMITS, LimitExceeded } from '../../../../base/limits.ts';

/** What is no number counts as 0. */
const numberOf = (value: unknown): number => Number(unwrapped(value)) || 0;
const integerOf = (value: unknown): number => Math.trunc(numberOf(value));

function folding(step: (total: number, next: number) => number): TemplateFunction {
  return variadic(['any'], 'any', (...values) => {
    const result = values.map(integerOf).reduce((total, next) => step(total, next));
    if (!Number.isFinite(result)) throw new Error('runtime error: integer divide by zero');
    return result;
  });
}

function steps(start: number, end: number, step: number): number[] {
  const length = step === 0 ? 0 : Math.max(Math.ceil((end - start) / step), 0);
  if (length > LIMITS.loopSteps) throw new LimitExceeded(`${LIMITS.loopSteps} numbers in a sequence`);
  return Array.from({ length }, (_, index) => start + index * step);
}

/** Sprig works these out in decimals, so 0.1 and 0.2 make 0.3. */
function foldingFloats(step: (total: number, next: number) => number): TemplateFunction {
  return variadic(['any'], 'any', (...values) => {
    const result = values.map(numberOf).reduce((total, next) => step(total, next));
    return float(Number(result.toPrecision(16)));
  });
}

/** Takes the arguments of the shell's `seq`. */
function sequence(...bounds: number[]): string {
  const [start = 1, end = 1] = [bounds.length > 1 ? bounds[0] : 1, bounds.at(-1)];
  const direction = end < start ? -1 : 1;
  return steps(start, end + direction, bounds.length > 2 ? (bounds[1] ?? 1) : direction).join(' ');
}

export const NUMBER_FUNCTIONS: FunctionTable = {
  int: fixed(['any'], integerOf),
  int64: fixed(['any'], integerOf),
  atoi: fixed(['string'], integerOf),
  float64: fixed(['any'], (value) => float(numberOf(value))),
  floor: fixed(['any'], (value) => float(Math.floor(numberOf(value)))),
  ceil: fixed(['any'], (value) => float(Math.ceil(numberOf(value)))),
  round: fixed(['any', 'int'], (value, places) => float(Number(numberOf(value).toFixed(places)))),
  add1: fixed(['any'], (value) => integerOf(value) + 1),
  add: folding((total, next) => total + next),
  sub: folding((total, next) => total - next),
  mul: folding((total, next) => total * next),
  div: folding((total, next) => Math.trunc(total / next)),
  mod: folding((total, next) => total % next),
  max: folding(Math.max),
  min: folding(Math.min),
  addf: foldingFloats((total, next) => total + next),
  subf: foldingFloats((total, next) => total - next),
  mulf: foldingFloats((total, next) => total * next),
  divf: foldingFloats((total, next) => total / next),
  maxf: foldingFloats(Math.max),
  minf: foldingFloats(Math.min),
  seq: variadic(['int'], 'int', sequence),
  until: fixed(['int'], (end) => steps(0, end, Math.sign(end))),
  untilStep: fixed(['int', 'int', 'int'], steps),
};
