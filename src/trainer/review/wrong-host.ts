import { counted } from '../../base/text.ts';
import type { TaskRecord } from '../history/records.ts';
import { isLearnersCommand } from '../history/summary.ts';
import { isLeaving } from './commands.ts';

/** How many commands were typed for a task, but ran in the world of another. */
function strayCount({ transcript }: TaskRecord, other: number): number {
  return transcript.filter((entry) => isLearnersCommand(entry) && entry.otherTask === other && !isLeaving(entry.text))
    .length;
}

/** Says where an exam task's commands went astray, or another task's came in. */
export function wrongHostNote(tasks: readonly TaskRecord[], index: number): string | undefined {
  const task = tasks[index];
  if (!task) return undefined;
  const notes = tasks.flatMap((other, otherIndex) => {
    const [sent, received] = [strayCount(task, otherIndex), strayCount(other, index)];
    return [
      sent > 0 &&
        `Wrong host: ${counted(sent, 'command')} ran on ${other.examHost}, which belongs to task ${otherIndex + 1}, ` +
          `and did nothing for this task. Before each task, type \`exit\` and then its own \`ssh ${task.examHost}\`.`,
      received > 0 &&
        `While task ${otherIndex + 1} was on screen, ${counted(received, 'command')} ran on this task's hosts.`,
    ];
  });
  return notes.filter(Boolean).join(' ') || undefined;
}
