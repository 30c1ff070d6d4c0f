import { sumOf } from '../../../base/sums.ts';
import type { TaskRecord } from '../../../trainer/history/records.ts';
import { type FailedCommand, type Pause, type TimeSpent, timeSpentOn } from '../../../trainer/review/time-spent.ts';
import { clockTime } from '../../text/figures.ts';
import { section } from '../../text/rows.ts';
import { bad, bold, caution, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

const BAR_WIDTH = 30;

function firstLine(text: string): string {
  return visible(text.split('\n', 1)[0] ?? '');
}

function span(seconds: number): string {
  return clockTime(seconds).padStart(7);
}

function budgetRows({ seconds, budgetSeconds, runningSeconds }: TimeSpent): string[] {
  const longest = Math.max(seconds, budgetSeconds, 1);
  const cells = (time: number): number => Math.max(1, Math.round((BAR_WIDTH * time) / longest));
  const over = seconds - budgetSeconds;
  const style = over > 0 ? caution : good;
  return [
    bold(over > 0 ? `${clockTime(over)} over the budget` : `Within the budget, with ${clockTime(-over)} to spare`),
    `You    ${span(seconds)}  ${style('█'.repeat(cells(seconds)))}`,
    `Budget ${span(budgetSeconds)}  ${dim('░'.repeat(cells(budgetSeconds)))}`,
    ...(runningSeconds >= 1 ? [dim(`${clockTime(runningSeconds)} went by in editors and running commands.`)] : []),
  ];
}

function failureRows({ command, error, seconds }: FailedCommand): string[] {
  return [`${span(seconds)}  ${bad('✗')} ${firstLine(command.text)}`, `${' '.repeat(11)}${dim(visible(error))}`];
}

function pauseRow({ at, seconds, before }: Pause): string {
  const until = before ? `${dim('before')} ${firstLine(before.text)}` : dim('until the end');
  return `${span(seconds)}  ${dim(`from ${clockTime(at)},`)} ${until}`;
}

export function timePage(task: TaskRecord): string[] {
  const spent = timeSpentOn(task);
  const lost = sumOf(spent.failed, ({ seconds }) => seconds);
  const isSmooth = spent.failed.length === 0 && spent.pauses.length === 0;
  return [
    ...budgetRows(spent),
    ...section(`Commands that failed cost ${clockTime(lost)}`, spent.failed.flatMap(failureRows)),
    ...section('Longest pauses', spent.pauses.map(pauseRow)),
    ...(isSmooth ? ['', 'No command failed, and there was no long pause.'] : []),
  ];
}
