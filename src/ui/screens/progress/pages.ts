import type { Stats, TopicStats } from '../../../trainer/coach/progress/stats.ts';
import { clockTime } from '../../text/figures.ts';
import { inline } from '../../text/markdown.ts';
import { bold, caution, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { clamp, fit } from '../../text/width.ts';
import { groupRow, masteryRow } from './mastery-row.ts';
import { overviewPage } from './overview-page.ts';

/** What a best time's figures leave to its title. */
const FIGURES_WIDTH = 28;

function dueNote({ due }: TopicStats, today: string): string {
  return due !== null && due <= today ? caution('due today') : dim(`due ${due}`);
}

function topicsPage({ domains, competencies, topics, today }: Stats, width: number): string[] {
  const topicRows = (competency: string): string[] =>
    topics
      .filter((topic) => topic.competency === competency)
      .map((topic) => masteryRow(topic, dueNote(topic, today), width, (title) => `    ${title}`));
  const competencyRows = (domain: string): string[] =>
    competencies
      .filter((competency) => competency.domain === domain && competency.topics > 0)
      .flatMap((competency) => [
        groupRow(competency, width, (title) => `  ${bold(title)}`),
        ...topicRows(competency.id),
      ]);
  return domains
    .flatMap((domain) => [
      '',
      groupRow(domain, width, (title) => `${bold(title.toUpperCase())} ${dim(`(${domain.weight}%)`)}`),
      ...competencyRows(domain.id),
    ])
    .slice(1);
}

function bestTimesPage({ bestTimes }: Stats, width: number): string[] {
  if (bestTimes.length === 0) return [dim('Solve a task without help to set a best time.')];
  const titleWidth = clamp(width - FIGURES_WIDTH, 10, 64);
  const rowOf = (title: string, time: string, budget: string, date: string): string =>
    `${fit(title, titleWidth)}${time.padStart(8)}${dim(`${budget.padStart(8)}  ${date}`)}`;
  return [
    rowOf(bold('Solved without help'), 'Best', 'Budget', 'On'),
    ...bestTimes.map(({ title, seconds, budgetSeconds, date }) =>
      rowOf(visible(title), clockTime(seconds), clockTime(budgetSeconds), date),
    ),
  ];
}

function habitsPage({ habits }: Stats, width: number): string[] {
  if (habits.length === 0) return [dim('No habit has cost you time in your latest tasks.')];
  const titleWidth = clamp(width - FIGURES_WIDTH, 10, 64);
  const rowOf = (title: string, earlier: string, recent: string, trend: string): string =>
    `${fit(title, titleWidth)}${dim(earlier.padStart(8))}${recent.padStart(8)}  ${trend}`;
  return [
    rowOf(bold('Share of tasks with the habit'), 'Earlier', 'Lately', ''),
    ...habits.map(({ title, earlier, recent, trend }) =>
      rowOf(inline(visible(title)), earlier === null ? '' : `${earlier}%`, `${recent}%`, trend),
    ),
  ];
}

export const PROGRESS_PAGES: readonly { name: string; rows(stats: Stats, width: number): string[] }[] = [
  { name: 'Overview', rows: overviewPage },
  { name: 'Topics', rows: topicsPage },
  { name: 'Best times', rows: bestTimesPage },
  { name: 'Habits', rows: habitsPage },
];
