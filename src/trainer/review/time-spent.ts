import { sumOf } from '../../base/sums.ts';
import type { CommandEntry, TaskRecord } from '../history/records.ts';
import { isLearnersCommand } from '../history/summary.ts';
import { printedBy } from './commands.ts';

export interface Pause {
  at: number;
  seconds: number;
  /** The command that ended it; absent for the time after the last one. */
  before?: CommandEntry;
}

export interface FailedCommand {
  command: CommandEntry;
  /** The first line of its complaint. */
  error: string;
  /** From the end of the command before it to its own end: the time to think of it, type it and run it. */
  seconds: number;
}

export interface TimeSpent {
  seconds: number;
  budgetSeconds: number;
  /** While commands ran, which is nearly all time in an editor, a pager or a watch. */
  runningSeconds: number;
  failed: FailedCommand[];
  /** Longest first. */
  pauses: Pause[];
}

/** Typing a long command takes about this long; more is reading or thinking. */
const NOTABLE_PAUSE_SECONDS = 20;
const PAUSES_KEPT = 3;

function endOf(command: CommandEntry | undefined): number {
  return command ? command.at + command.seconds : 0;
}

function complaintOf(command: CommandEntry): string {
  return printedBy(command, 'stderr').trim().split('\n', 1)[0] ?? '';
}

/** A status alone is no failure: `grep` without a match and `auth can-i` give their answer that way. */
export function hasFailed(command: CommandEntry): boolean {
  return !command.trainerWord && (command.status ?? 0) !== 0 && complaintOf(command) !== '';
}

/** What the learner ran in the world that was graded: since the last reset, and without the trainer's words. */
export function learnersWay({ transcript }: TaskRecord): TaskRecord['transcript'] {
  const sinceReset = transcript.slice(transcript.findLastIndex(({ kind }) => kind === 'reset') + 1);
  return sinceReset.filter((entry) => entry.kind !== 'command' || isLearnersCommand(entry));
}

export function timeSpentOn(task: TaskRecord): TimeSpent {
  const commands = task.transcript.filter((entry) => entry.kind === 'command');
  const gaps = [...commands, undefined].map((before, index): Pause => {
    const at = endOf(commands[index - 1]);
    return { at, seconds: (before?.at ?? task.seconds) - at, before };
  });
  const failed = commands.flatMap((command, index) => {
    if (!hasFailed(command)) return [];
    return { command, error: complaintOf(command), seconds: endOf(command) - endOf(commands[index - 1]) };
  });
  return {
    seconds: task.seconds,
    budgetSeconds: task.question.minutes * 60,
    runningSeconds: sumOf(commands, (command) => command.seconds),
    failed,
    pauses: gaps
      .filter(({ seconds }) => seconds >= NOTABLE_PAUSE_SECONDS)
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, PAUSES_KEPT),
  };
}
