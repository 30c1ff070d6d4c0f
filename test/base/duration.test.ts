import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/clock.ts';
import { durationProblem, formatDuration, humanAge, parseDuration } from '../../src/base/duration.ts';

test('durations are read as Go reads them', () => {
  expect(['1m30s', '1.5h', '250ms', '0', '-2s'].map(parseDuration)).toEqual([90_000, 5_400_000, 250, 0, -2000]);
  expect(durationProblem('30')).toBe('time: missing unit in duration "30"');
  expect(durationProblem('1d')).toBe('time: unknown unit "d" in duration "1d"');
  expect(durationProblem('')).toBe('time: invalid duration ""');
});

test('ages grow coarser as they grow', () => {
  const ages = [119 * SECOND, 200 * SECOND, 90 * MINUTE, 200 * MINUTE, 47 * HOUR, 52 * HOUR, 30 * DAY];
  expect(ages.map(humanAge)).toEqual(['119s', '3m20s', '90m', '3h20m', '47h', '2d4h', '30d']);
});

test('a printed duration reads back', () => {
  const readsBack = (time: number) => Math.round(parseDuration(formatDuration(time)) ?? Number.NaN) === time;
  fc.assert(fc.property(fc.integer(), readsBack), { seed: 1 });
});
