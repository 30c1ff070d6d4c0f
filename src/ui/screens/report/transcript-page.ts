import { linesOf } from '../../../shell/bytes.ts';
import type { CommandEntry, TaskRecord, TranscriptEntry } from '../../../trainer/history/records.ts';
import { printedBy } from '../../../trainer/review/commands.ts';
import { hasFailed } from '../../../trainer/review/time-spent.ts';
import type { TaskStudy } from '../../../trainer/study/study-task.ts';
import type { TurningPoint } from '../../../trainer/study/turning-points.ts';
import { clockTime } from '../../text/figures.ts';
import { scriptLines, styledPrompt } from '../../text/highlight.ts';
import { speech } from '../../text/markdown.ts';
import { broken, hang, verbatim } from '../../text/rows.ts';
import { alert, bad, bold, dim } from '../../text/style.ts';
import { editRows } from './edit-rows.ts';
import { turningPointRows } from './findings.ts';
import { withShellHeadings } from './shell-headings.ts';

const TIME_WIDTH = 6;
const GUTTER = ' '.repeat(TIME_WIDTH + 3);
/** Enough to show the whole of any manifest that is written by hand. */
const EDIT_CONTEXT = 30;

function timed(at: number, mark: string, rows: string[]): string[] {
  const lead = `${dim(clockTime(at).padStart(TIME_WIDTH))} ${mark} `;
  return rows.map((row, index) => (index === 0 ? lead : GUTTER) + row);
}

function commandRows(command: CommandEntry, width: number, points: readonly TurningPoint[] = []): string[] {
  const [first = '', ...more] = scriptLines(command.text);
  const typed = broken([styledPrompt(command.prompt) + first, ...more], width - GUTTER.length);
  const printed = printedBy(command);
  const output = command.trainerWord
    ? linesOf(printed).flatMap((line) => speech(GUTTER + line, width))
    : verbatim(printed, width, GUTTER);
  const stray =
    command.otherTask === undefined ? [] : [GUTTER + alert(` ran on the host of task ${command.otherTask + 1} `)];
  const undone = command.undone && !command.trainerWord ? [GUTTER + dim('(undone)')] : [];
  const marks = points.flatMap((point) => turningPointRows(point, GUTTER, width));
  return [...timed(command.at, hasFailed(command) ? bad('✗') : ' ', typed), ...stray, ...undone, ...output, ...marks];
}

function entryRows(entry: TranscriptEntry, width: number, study?: TaskStudy): string[] {
  switch (entry.kind) {
    case 'command':
      return commandRows(entry, width, study?.turningPoints.get(entry));
    case 'edit':
      return timed(entry.at, ' ', editRows(entry, EDIT_CONTEXT, width - GUTTER.length, ''));
    case 'reset':
      return timed(entry.at, ' ', [bold('The task was reset.')]);
  }
}

export function transcriptPage({ transcript }: TaskRecord, width: number, study?: TaskStudy): string[] {
  if (transcript.length === 0) return [dim('Nothing was typed in this task.')];
  const obstacle = study?.obstacle ? [...hang('', study.obstacle, width).map(dim), ''] : [];
  return [...obstacle, ...withShellHeadings(transcript, (entry) => entryRows(entry, width, study), GUTTER)];
}
