import { expect, test } from 'vitest';
import { timeSpan, uptimeText } from '../../../src/programs/host/format.ts';

test.each([
  [200, '3min 20s', '3 min'],
  [1000, '16min', '16 min'],
  [7500, '2h 5min', ' 2:05'],
  [93_900, '1 day 2h', '1 day,  2:05'],
  [259_500, '3 days', '3 days, 5 min'],
  [787_020, '1 week 2 days', '9 days,  2:37'],
])('%i seconds, as systemd and uptime put them', (seconds, span, uptime) => {
  expect([timeSpan(seconds * 1000), uptimeText(seconds * 1000)]).toEqual([span, uptime]);
});
