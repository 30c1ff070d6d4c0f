import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scheduleProblem } from '../../../src/kube/apiserver/kinds/batch/schedule.ts';

test('a range of minutes is taken exactly when it runs upwards within the hour', () => {
  const minute = fc.integer({ min: 0, max: 70 });
  const property = fc.property(minute, minute, fc.integer({ min: 1, max: 30 }), (from, to, step) => {
    expect(scheduleProblem(`${from}-${to}/${step} * * JAN mon-fri`) === undefined).toBe(from <= to && to < 60);
  });
  fc.assert(property, { seed: 1 });
});
