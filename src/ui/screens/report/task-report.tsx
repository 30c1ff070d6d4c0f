import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { linesOf } from '../../../shell/bytes.ts';
import { takeOverPoints } from '../../../trainer/attempt/rewind.ts';
import type { AttemptRecord, TaskRecord } from '../../../trainer/history/records.ts';
import { summaryOf } from '../../../trainer/history/summary.ts';
import { Screen } from '../../components/screen.tsx';
import { type Tab, TabbedPager } from '../../components/tabbed-pager.tsx';
import { useNavigator } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';
import type { Routes } from '../../navigation/routes.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { speech } from '../../text/markdown.ts';
import { dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { useCourseOutlook } from '../course/use-course-outlook.ts';
import { checksPage } from './checks-page.ts';
import { comparePage } from './compare-page.ts';
import { timePage } from './time-page.ts';
import { transcriptPage } from './transcript-page.ts';
import { useReportKeys } from './use-report-keys.ts';
import { type Study, useStudy } from './use-study.ts';
import { walkthroughPage } from './walkthrough-page.ts';

function clusterPage({ aftermath }: TaskRecord, width: number): string[] {
  if (aftermath === undefined) return [dim('No picture of the cluster was kept for this task.')];
  return [
    dim('The cluster, as it was when it was graded.'),
    '',
    ...linesOf(aftermath).flatMap((line) => speech(line, width)),
  ];
}

function pagesOf(record: AttemptRecord, task: TaskRecord, study: Study): Tab[] {
  const found = study === 'working' ? undefined : study;
  return [
    { name: 'Checks', content: (width) => checksPage(task, width, record, found) },
    { name: 'Transcript', content: (width) => transcriptPage(task, width, found) },
    { name: 'Compare', content: (width) => comparePage(task, width, found) },
    { name: 'Time', content: () => timePage(task) },
    { name: 'Cluster', content: (width) => clusterPage(task, width) },
    { name: 'Walkthrough', content: (width) => walkthroughPage(study, width) },
  ];
}

export function TaskReportScreen({ record, index: first }: Routes['taskReport']): ReactElement {
  const attempt = useMemo(() => summaryOf(record), [record]);
  const { tasks } = attempt;
  const outlook = useCourseOutlook(attempt);
  const [index, setIndex] = useState(first);
  const task = tasks[index];
  const navigator = useNavigator();
  const shown = record.tasks[index];
  const study = useStudy(record, shown);
  const tabs = useMemo(() => (shown ? pagesOf(record, shown, study) : []), [record, shown, study]);

  function takeOverKeys(): Binding[] {
    const found = study === 'working' ? undefined : study;
    if (!shown || found?.obstacle || takeOverPoints(record, shown).length === 0) return [];
    const run = (): void =>
      navigator.open({ screen: 'takeOver', record, task: shown, turningPoints: found?.turningPoints });
    return [{ keys: ['t'], does: 'take over', run }];
  }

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
        keys={[...outlook.keys, ...(tasks.length > 1 ? betweenTasks : []), ...takeOverKeys(), ...reportKeys]}
      />
    </Screen>
  );
}
