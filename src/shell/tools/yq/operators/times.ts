// The clock is the simulated one, and every machine keeps UTC.
import { SECOND } from '../../../../base/clock.ts';
import { formatTime } from '../../../../base/dates.ts';
import { durationProblem, parseDuration } from '../../../../base/duration.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { YqError } from '../error.ts';
import { bare, call, type Operator, replacing, textOf } from '../expression.ts';
import { integerNode, type Node, scalar, shownPath } from '../node.ts';
import { isNumber, numberOf, readTime, tagOfPlain } from '../values.ts';

const RFC_3339 = '2006-01-02T15:04:05Z07:00';

function timestamp(time: number): Node {
  if (Number.isNaN(new Date(time).getTime())) throw new NotSimulated('a time so far away', 'count in seconds');
  return scalar('!!timestamp', formatTime(RFC_3339, time));
}

function timeOf(node: Node): number {
  const time = readTime(node.value);
  if (time !== undefined) return time;
  const problem = `parsing time "${node.value}" as "2006-01-02": cannot parse "${node.value}" as "2006"`;
  throw new YqError(`could not parse datetime of [${shownPath(node)}]: ${problem}`);
}

/** For a result that would be written in the time's own zone. */
function utcTimeOf(node: Node): number {
  if (/[-+](?!00:00)\d\d:\d\d$/.test(node.value)) throw new NotSimulated('a time outside UTC', 'add tz("UTC")');
  return timeOf(node);
}

export function shiftedTime(time: Node, { value }: Node, direction: 1 | -1): Node {
  const duration = parseDuration(value);
  if (duration === undefined) throw new YqError(`unable to parse duration [${value}]: ${durationProblem(value)}`);
  return { ...time, value: timestamp(utcTimeOf(time) + direction * duration).value };
}

const fromUnix = replacing((node) => {
  if (!isNumber(node)) throw new YqError(`from_unix only works on numbers, found ${node.tag} instead`);
  return timestamp(numberOf(node) * SECOND);
});

const toUnix = replacing((node) => integerNode(Math.floor(timeOf(node) / SECOND)));

const format = replacing((node, context, { right }) => {
  const text = formatTime(textOf(context, right), utcTimeOf(node));
  return scalar(tagOfPlain(text), text);
});

const inZone = replacing((node, context, { right }) => {
  const zone = textOf(context, right);
  if (!['', 'UTC', 'Local'].includes(zone)) throw new NotSimulated(`the time zone ${zone}`, 'use UTC');
  return { ...timestamp(timeOf(node)), tag: node.tag };
});

export const TIME_OPERATORS: readonly Operator[] = [
  bare(/now/, ({ session }) => [timestamp(session.io.now())]),
  bare(/from_?unix/, fromUnix),
  bare(/to_?unix/, toUnix),
  call(/format_datetime/, format),
  call(/tz/, inZone),
];
