import { maxBy, uniq } from 'es-toolkit';
import { groupedBy } from '../../base/groups.ts';
import { sumOf } from '../../base/sums.ts';
import type { TaskResult } from '../history/records.ts';
import type { Call, TypedCommand } from './calls.ts';

/** What a learner did in one task. */
export interface Work {
  commands: readonly TypedCommand[];
  /** The programs that those ran, in order. */
  calls: readonly Call[];
  result: TaskResult;
  /** Both are 0 for a script. */
  seconds: number;
  budgetSeconds: number;
}

export interface Finding {
  /** What to do in this very case. Code is between backticks. */
  instead: string;
  /** The time that the transcript shows for it. */
  seconds: number;
}

/** A way of working that costs time or points. */
export interface Habit {
  /** Stored with attempts, so it never changes. */
  id: string;
  title: string;
  find(work: Work): Finding | undefined;
}

/** The time to think of, type and run the command lines of these calls. */
export function timeOf(calls: readonly Pick<Call, 'command'>[]): number {
  return sumOf(uniq(calls.map(({ command }) => command)), ({ seconds }) => seconds);
}

/** The part of their time that went into so many characters of each. */
export function timeToType(calls: readonly Call[], characters: number): number {
  return sumOf(calls, ({ command }) => (command.seconds * characters) / Math.max(characters, command.text.length));
}

/** The largest group of calls that have the same key. Those without one are left out. */
export function largestGroup(calls: readonly Call[], keyOf: (call: Call) => string | false | undefined): Call[] {
  const groups = groupedBy(calls.filter(keyOf), keyOf);
  return maxBy([...groups.values()], ({ length }) => length) ?? [];
}
