import { counted } from '../../../base/text.ts';
import type { Advice } from '../../../trainer/coach/progress/advice.ts';
import type { Readiness } from '../../../trainer/coach/progress/readiness.ts';
import type { Stats } from '../../../trainer/coach/progress/stats.ts';
import { PASS_PERCENT } from '../../../trainer/history/summary.ts';
import { sparkline } from '../../text/figures.ts';
import { hang, READING_WIDTH, section } from '../../text/rows.ts';
import { accent, bold, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { groupRow } from './mastery-row.ts';

const TOPICS_ADVISED = 5;
/** What a trend's label and latest figure leave to its line. */
const TREND_MARGINS = 34;
/** A line of times is full at twice the budget. */
const SLOWEST_PACE = 200;

function readinessRows({ estimate, basis }: Readiness, width: number): string[] {
  const verdict = estimate
    ? `${estimate.percent}% ± ${estimate.margin}, ${estimate.verdict} (the pass mark is ${PASS_PERCENT}%)`
    : 'no estimate yet';
  return [...hang('', `${bold('Readiness:')} ${verdict}`, width), ...hang('', basis, width).map(dim)];
}

function trendRows({ trend }: Stats, width: number): string[] {
  const shown = trend.slice(-Math.max(1, width - TREND_MARGINS));
  const latest = shown.at(-1);
  if (!latest) return [];
  const scores = sparkline(
    shown.map(({ percent }) => percent),
    100,
  );
  const times = sparkline(
    shown.map(({ pace }) => pace),
    SLOWEST_PACE,
  );
  return section(shown.length === 1 ? 'The last attempt' : `The last ${shown.length} attempts`, [
    `Score  ${accent(scores)}  ${dim(`latest ${latest.percent}%`)}`,
    `Time   ${accent(times)}  ${dim(`latest ${latest.pace}% of budget`)}`,
  ]);
}

function adviceRows(advice: readonly Advice[], width: number): string[] {
  const rows = advice
    .slice(0, TOPICS_ADVISED)
    .flatMap(({ title, reason }) => hang('• ', `${visible(title)}: ${dim(reason)}`, width));
  return advice.length > TOPICS_ADVISED ? [...rows, dim(`  and ${advice.length - TOPICS_ADVISED} more`)] : rows;
}

export function overviewPage(stats: Stats, width: number): string[] {
  const { attempts, streak, readiness, domains, due, weakest } = stats;
  const textWidth = Math.min(width, READING_WIDTH);
  const domainRows = domains.map((domain) => groupRow(domain, width, (title) => title));
  return [
    `${counted(attempts, 'attempt')} · streak ${counted(streak.current, 'day')} ${dim(`(longest ${streak.longest})`)}`,
    '',
    ...readinessRows(readiness, textWidth),
    ...section('Mastery and coverage', domainRows),
    ...trendRows(stats, width),
    ...section('Due today', adviceRows(due, textWidth)),
    ...section('Weakest first', adviceRows(weakest, textWidth)),
  ];
}
