import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { AttemptRecord, TaskRecord } from '../../../trainer/history/records.ts';
import { summaryOf } from '../../../trainer/history/summary.ts';
import { Screen } from '../../components/screen.tsx';
import { TabbedPager } from '../../components/tabbed-pager.tsx';
import type { Binding } from '../../input/bindings.ts';
import type { Routes } from '../../navigation/routes.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { visible } from '../../text/visible.ts';
import { useCourseOutlook } from '../course/use-course-outlook.ts';
import { checksPage } from './checks-page.ts';
import { clusterPage } from './cluster-page.ts';
import { comparePage } from './compare-page.ts';
import { timePage } from './time-page.ts';
import { transcriptPage } from './transcript-page.ts';
import { useReportKeys } from './use-report-keys.ts';

declare module '../../navigation/routes.ts' {
  interface Routes {
    taskReport: { record: AttemptRecord; index: number };
  }
}

interface Page {
  name: string;
  rows(task: TaskRecord, width: number, record: AttemptRecord): string[];
}

const PAGES: readonly Page[] = [
  { name: 'Checks', rows: checksPage },
  { name: 'Transcript', rows: transcriptPage },
  { name: 'Compare', rows: comparePage },
  { name: 'Time', rows: timePage },
  { name: 'Cluster', rows: clusterPage },
];

export function TaskReportScreen({ record, index: first }: Routes['taskReport']): ReactElement {
  const attempt = useMemo(() => summaryOf(record), [record]);
  const { tasks } = attempt;
  const outlook = useCourseOutlook(attempt);
  const [index, setIndex] = useState(first);
  const task = tasks[index];
  const tabs = useMemo(() => {
    const shown = record.tasks[index];
    return PAGES.map(({ name, rows }) => ({
      name,
      content: (width: number) => (shown ? rows(shown, width, record) : []),
    }));
  }, [record, index]);

  const turn = (by: number) => (): void => setIndex((index + by + tasks.length) % tasks.length);
  const betweenTasks: Binding[] = [
    { keys: ['right'], label: '←→', does: 'task', run: turn(1) },
    { keys: ['left'], does: 'the task before', quiet: true, run: turn(-1) },
  ];
  const reportKeys = useReportKeys(tasks, index);

  return (
    <Screen
      title={tasks.length > 1 ? `Result ${index + 1}/${tasks.length}` : 'Result'}
      subject={visible(task?.title ?? '')}
      facts={task ? [`${markOf(task)} ${pointsOf(task)} points`] : []}
    >
      {outlook.line && tasks.length === 1 && (
        <Box flexShrink={0} marginBottom={1}>
          <Text bold>{outlook.line}</Text>
        </Box>
      )}
      <TabbedPager
        tabs={tabs}
        subject={index}
        keys={[...outlook.keys, ...(tasks.length > 1 ? betweenTasks : []), ...reportKeys]}
      />
    </Screen>
  );
}
