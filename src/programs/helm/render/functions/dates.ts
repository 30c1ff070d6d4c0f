// In a template, a time is the text that Go prints for it. The clock's zone is UTC.

import { formatTime } from '../../../../base/dates.ts';
import { parseDuration } from '../../../../base/duration.ts';
import { type FunctionTable, fixed } from '../../../../base/go-template/function.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';

const GO_LAYOUT = '2006-01-02 15:04:05 -0700 MST';

function parseTime(layout: string, text: string): number {
  const [, clock] = /^2006-01-02(?:[T ](15:04:05).*)?$/.exec(layout) ?? [];
  if (!layout.startsWith('2006-01-02')) throw new NotSimulated(`reading a date as ${layout}`, 'use 2006-01-02');
  return Date.parse(`${text.slice(0, 10)}T${clock ? text.slice(11, 19) : '00:00:00'}Z`);
}

export function dateFunctions(now: number): FunctionTable {
  // A number counts seconds since 1970, and anything else that is no time stands for now.
  const timeOf = (value: unknown): number =>
    typeof value === 'number' ? value * 1000 : parseTime(GO_LAYOUT, String(value)) || now;
  return {
    now: fixed([], () => formatTime(GO_LAYOUT, now)),
    date: fixed(['string', 'any'], (layout, time) => formatTime(layout, timeOf(time))),
    dateInZone: fixed(['string', 'any', 'string'], (layout, time, zone) => {
      if (zone !== 'UTC' && zone !== 'Local') throw new NotSimulated(`the time zone ${zone}`, 'use UTC');
      return formatTime(layout, timeOf(time));
    }),
    htmlDate: fixed(['any'], (time) => formatTime('2006-01-02', timeOf(time))),
    unixEpoch: fixed(['any'], (time) => String(Math.floor(timeOf(time) / 1000))),
    dateModify: fixed(['string', 'any'], (change, time) =>
      formatTime(GO_LAYOUT, timeOf(time) + (parseDuration(change) ?? 0)),
    ),
    toDate: fixed(['string', 'string'], (layout, text) => formatTime(GO_LAYOUT, parseTime(layout, text))),
  };
}
