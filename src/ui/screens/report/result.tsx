import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { counted } from '../../../base/text.ts';
import type { Curriculum } from '../../../trainer/bank/bank.ts';
import { planFor } from '../../../trainer/coach/progress/advice.ts';
import { resultsOf } from '../../../trainer/coach/progress/results.ts';
import { costliestHabits } from '../../../trainer/habits/tally.ts';
import type { AttemptRecord } from '../../../trainer/history/records.ts';
import {
  type AttemptSummary,
  isHardExam,
  PASS_PERCENT,
  summaryOf,
  type TaskSummary,
} from '../../../trainer/history/summary.ts';
import {
  costliestTopics,
  isSolved,
  percentOf,
  reachesPassMark,
  scoreByDomain,
} from '../../../trainer/review/scores.ts';
import { Screen } from '../../components/screen.tsx';
import { type Column, Table } from '../../components/table.tsx';
import { useSelection } from '../../hooks/use-selection.ts';
import { useServices } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import type { Routes } from '../../navigation/routes.ts';
import { clockTime, dateTime, markOf, pointsOf } from '../../text/figures.ts';
import { inline } from '../../text/markdown.ts';
import { bad, caution, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { useCourseOutlook } from '../course/use-course-outlook.ts';
import { attemptName, titleIn } from '../names.ts';
import { circumstancesOf } from './circumstances.ts';
import { ScoreCard, type ScoreCardProps } from './score-card.tsx';
import { useReportKeys } from './use-report-keys.ts';

const TOPICS_ADVISED = 3;
const HARDER = 'This exam is harder than the real one, and does not count in your readiness.';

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
  return seconds > minutes * 60 ? `${caution('▲')} ${clockTime(seconds)}` : clockTime(seconds);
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

export function ResultScreen({ record }: Routes['result']): ReactElement {
  const { trainer, navigator } = useServices();
  const { bank, history } = trainer;
  const attempt = useMemo(() => summaryOf(record), [record]);
  const selection = useSelection(attempt.tasks.length);
  const outlook = useCourseOutlook(attempt);
  const costliest = adviceOn(attempt).map(({ topic }) => topic);
  const habits = costliestHabits(record.tasks)
    .map(({ title, seconds }) => `${inline(visible(title))} (${clockTime(seconds)})`)
    .join(' · ');
  const canPractise = bank.questions.some(({ topic }) => costliest.includes(topic));

  function practise(): void {
    navigator.launch(trainer.start(planFor('What cost the most', costliest, resultsOf(history.finished()), bank)));
  }

  useKeys([
    ...outlook.keys,
    ...selection.keys.map((binding) => ({ ...binding, quiet: true })),
    {
      keys: ['enter', 'right'],
      does: 'details',
      run: () => navigator.open({ screen: 'taskReport', record, index: selection.index }),
    },
    ...(canPractise ? [{ keys: ['p'], does: 'practise next', quiet: true, run: practise }] : []),
    ...useReportKeys(attempt.tasks, selection.index),
  ]);

  return (
    <Screen title="Result" subject={attemptName(record)} facts={[dim(dateTime(record.startedAt))]}>
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        <ScoreCard {...cardOf(record, attempt, bank.curriculum)} />
        {isHardExam(attempt) && <Text>{HARDER}</Text>}
        {habits !== '' && (
          <Text>
            <Text bold>Habits that cost most:</Text> {habits}
          </Text>
        )}
        {outlook.line && <Text bold>{outlook.line}</Text>}
      </Box>
      <Table columns={columnsOf(bank.curriculum)} items={attempt.tasks} selection={selection} />
    </Screen>
  );
}
