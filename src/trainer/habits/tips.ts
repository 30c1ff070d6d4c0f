import type { TaskRecord, TaskResult, Tip } from '../history/records.ts';
import { isLearnersCommand } from '../history/summary.ts';
import { printedBy } from '../review/commands.ts';
import { callsOf, type TypedCommand } from './calls.ts';
import { HABITS } from './rules/index.ts';

/** The costliest first. Without times, as for a script, the rules about time find nothing. */
export function tipsFor(
  commands: readonly TypedCommand[],
  result: TaskResult,
  times = { seconds: 0, budgetSeconds: 0 },
): Tip[] {
  const work = { commands, calls: commands.flatMap(callsOf), result, ...times };
  const tips = HABITS.flatMap(({ id, title, find }) => {
    const finding = find(work);
    return finding ? [{ habit: id, title, instead: finding.instead, seconds: Math.round(finding.seconds) }] : [];
  });
  return tips.sort((a, b) => b.seconds - a.seconds);
}

function typedCommandsOf({ transcript }: TaskRecord): TypedCommand[] {
  let lastEnd = 0;
  return transcript.flatMap((entry, index) => {
    if (entry.kind !== 'command') return [];
    const end = entry.at + entry.seconds;
    const seconds = Math.max(0, end - lastEnd);
    lastEnd = Math.max(lastEnd, end);
    if (!isLearnersCommand(entry)) return [];
    const next = transcript.findIndex((later, position) => position > index && isLearnersCommand(later));
    const edits = transcript.slice(index, next < 0 ? undefined : next).filter((later) => later.kind === 'edit');
    const { prompt, text, status = 0, otherTask } = entry;
    const output = printedBy(entry);
    return { prompt, text, output, hasFailed: status !== 0, seconds, edits, isOnWrongHost: otherTask !== undefined };
  });
}

export function tipsForTask(task: TaskRecord, result: TaskResult): Tip[] {
  return tipsFor(typedCommandsOf(task), result, { seconds: task.seconds, budgetSeconds: task.question.minutes * 60 });
}
