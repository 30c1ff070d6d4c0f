import { counted } from '../../../base/text.ts';
import type { Curriculum } from '../../../trainer/bank/bank.ts';
import { planFor } from '../../../trainer/coach/progress/advice.ts';
import { resultsOf } from '../../../trainer/coach/progress/results.ts';
import type { AttemptRecord } from '../../../trainer/history/records.ts';
import { type AttemptSummary, PASS_PERCENT, summaryOf, type TaskSummary } from '../../../trainer/history/summary.ts';
import {
  costliestTopics,
  isSolved,
  percentOf,
  reachesPassMark,
  scoreByDomain,
} from '../../../trainer/review/scores.ts';
import { ScoreCard, type ScoreCardProps } from '../../components/score-card.tsx';
import type { Binding } from '../../input/bindings.ts';
import { Selection } from '../../lists/selection.ts';
import { type Column, tableRows } from '../../lists/table.ts';
import type { PaneView } from '../../panes/pane.ts';
import type { Context, Routes, Screen } from '../../screen.ts';
import { clockTime, dateTime, markOf, pointsOf } from '../../text/figures.ts';
import { bad, caution, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { attemptName, titleIn } from '../names.ts';
import { circumstancesOf } from './circumstances.ts';
import { reportKeys } from './keys.ts';

declare module '../../screen.ts' {
  interface Routes {
    result: { record: AttemptRecord };
  }
}

const TOPICS_ADVISED = 3;

function verdictOf(attempt: AttemptSummary): string {
  const score = `${percentOf(attempt)}% · ${pointsOf(attempt)} points`;
  if (attempt.mode !== 'exam') {
    return `${score} · ${attempt.tasks.filter(isSolved).length} of ${counted(attempt.tasks.length, 'task')} solved`;
  }
  return `${reachesPassMark(attempt) ? good('✓ Passed') : bad('✗ Not passed')} · ${score} · the pass mark is ${PASS_PERCENT}%`;
}

function adviceOn({ tasks }: AttemptSummary): { topic: string; lost: number }[] {
  return costliestTopics(tasks).slice(0, TOPICS_ADVISED);
}

/** Practice in the topics that cost the most, as far as the bank still has them. */
function adviceKeys(app: Context, attempt: AttemptSummary): Binding[] {
  const { bank, history } = app.trainer;
  const topics = adviceOn(attempt).map(({ topic }) => topic);
  if (!bank.questions.some(({ topic }) => topics.includes(topic))) return [];
  const run = (): void =>
    app.launch(app.trainer.start(planFor('What cost the most', topics, resultsOf(history.finished()), bank)));
  return [{ keys: ['p'], does: 'practise next', quiet: true, run }];
}

function cardOf(record: AttemptRecord, attempt: AttemptSummary, curriculum: Curriculum): ScoreCardProps {
  const domains = attempt.mode === 'exam' ? scoreByDomain(attempt.tasks, curriculum) : [];
  return {
    verdict: verdictOf(attempt),
    circumstances: circumstancesOf(record),
    domains: domains.map(({ domain, score, max }) => ({ title: domain.title, score, max })),
    advice: adviceOn(attempt)
      .map(({ topic, lost }) => `${titleIn(curriculum.topics, topic)} (${counted(lost, 'point')} lost)`)
      .join(' · '),
  };
}

function timeOf({ seconds, minutes }: TaskSummary): string {
  return seconds > minutes * 60 ? caution(`▲ ${clockTime(seconds)}`) : clockTime(seconds);
}

function columnsOf({ topics }: Curriculum): Column<TaskSummary>[] {
  return [
    { title: '#', width: 2, alignRight: true, text: (_, index) => String(index + 1) },
    { title: '  Task', text: (task) => `${markOf(task)} ${visible(task.title)}` },
    { title: 'Topic', width: 30, needs: 110, text: ({ topic }) => dim(titleIn(topics, topic)) },
    { title: 'Points', width: 7, alignRight: true, text: (task) => (task.max === 0 ? 'fault' : pointsOf(task)) },
    { title: 'Time', width: 8, alignRight: true, text: timeOf },
    { title: 'Budget', width: 6, needs: 60, alignRight: true, text: ({ minutes }) => dim(clockTime(minutes * 60)) },
  ];
}

export function resultScreen(app: Context, { record }: Routes['result']): Screen {
  const { curriculum } = app.trainer.bank;
  const attempt = summaryOf(record);
  const card = cardOf(record, attempt, curriculum);
  const columns = columnsOf(curriculum);
  const selection = new Selection(() => attempt.tasks.length);
  return {
    header: () => ({ title: 'Result', subject: attemptName(record), facts: [dim(dateTime(record.startedAt))] }),
    bindings: () => [
      ...selection.bindings().map((binding) => ({ ...binding, quiet: true })),
      {
        keys: ['enter', 'right'],
        does: 'details',
        run: () => app.open({ screen: 'taskReport', record, index: selection.index }),
      },
      ...adviceKeys(app, attempt),
      ...reportKeys(app, attempt.tasks, selection.index),
    ],
    view(width, height): PaneView {
      const above = [...app.canvas.draw(<ScoreCard {...card} />, width), ''];
      return {
        rows: [...above, ...tableRows(columns, attempt.tasks, selection, { width, height: height - above.length })],
      };
    },
  };
}
