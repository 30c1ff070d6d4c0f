import { expect, test } from 'vitest';
import { Clock } from '../../src/base/clock.ts';

test('timers fire in order of time, then in the order set, and a cancelled one never fires', () => {
  const clock = new Clock(0);
  const fired = [];
  clock.after(20, () => fired.push(`late at ${clock.now()}`));
  clock.after(10, () => fired.push('first'));
  clock.after(10, () => fired.push('second'));
  clock.after(15, () => fired.push('cancelled')).cancel();
  clock.after(31, () => fired.push('beyond'));
  while (clock.stepTowards(30));
  expect(fired).toEqual(['first', 'second', 'late at 20']);
  expect(clock.now()).toBe(30);
});
