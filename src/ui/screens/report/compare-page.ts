import { counted } from '../../../base/text.ts';
import { formatChoice } from '../../../trainer/grader/choice.ts';
import type { TaskRecord, TranscriptEntry } from '../../../trainer/history/records.ts';
import { hasFailed, learnersWay } from '../../../trainer/review/time-spent.ts';
import type { TaskStudy } from '../../../trainer/study/study-task.ts';
import type { WalkedStep } from '../../../trainer/walkthrough/walk.ts';
import { scriptLines } from '../../text/highlight.ts';
import { broken, sideBySide } from '../../text/rows.ts';
import { alert, bad, bold, dim } from '../../text/style.ts';
import { editRows } from './edit-rows.ts';
import { withShellHeadings } from './shell-headings.ts';

const GUTTER = ' │ ';
/** In narrower columns most commands would wrap, so the two go one under the other. */
const NARROWEST_COLUMN = 48;
const EDIT_CONTEXT = 2;

function stepRows(entry: TranscriptEntry, width: number): string[] {
  if (entry.kind === 'edit') return editRows(entry, EDIT_CONTEXT, width, '  ');
  if (entry.kind === 'reset') return [];
  const lead = hasFailed(entry) ? bad('✗ ') : dim('$ ');
  const stray = entry.otherTask === undefined ? '' : ` ${alert(' wrong host ')}`;
  const [first = '', ...more] = scriptLines(entry.text);
  return broken([first + stray, ...more], width - 2).map((row, index) => (index === 0 ? lead : '  ') + row);
}

function yourWay(task: TaskRecord, width: number): string[] {
  if (task.options) return [bold('Your answer'), formatChoice(task.chosen ?? [])];
  const steps = learnersWay(task);
  const commands = steps.filter(({ kind }) => kind === 'command').length;
  return [
    `${bold('Your way')} ${dim(`(${counted(commands, 'command')})`)}`,
    ...withShellHeadings(steps, (step) => stepRows(step, width), ''),
  ];
}

/** The walkthrough or, where there is none, the solution. */
function goodWay(task: TaskRecord, steps: readonly WalkedStep[], width: number): string[] {
  if (steps.length === 0) return [bold('The solution'), ...broken(scriptLines(task.solution.trimEnd()), width)];
  const rows = steps.flatMap(({ command, edit }) => [
    ...broken(scriptLines(command), width - 2).map((row, index) => (index === 0 ? dim('$ ') : '  ') + row),
    ...(edit ? editRows(edit, EDIT_CONTEXT, width, '  ') : []),
  ]);
  return [`${bold('The walkthrough')} ${dim(`(${counted(steps.length, 'command')})`)}`, ...rows];
}

export function comparePage(task: TaskRecord, width: number, study?: TaskStudy): string[] {
  const steps = study?.walkthrough ?? [];
  const column = Math.floor((width - GUTTER.length) / 2);
  if (column < NARROWEST_COLUMN) return [...yourWay(task, width), '', ...goodWay(task, steps, width)];
  return sideBySide(yourWay(task, column), goodWay(task, steps, column), column, dim(GUTTER));
}
