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
  until: fixed(['int'], (end) => steps(0, end, Math.sign(end))),
  untilStep: fixed(['int', 'int', 'int'], steps),
};
