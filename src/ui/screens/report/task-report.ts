import type { AttemptRecord, TaskRecord } from '../../../trainer/history/records.ts';
import { summaryOf } from '../../../trainer/history/summary.ts';
import type { HeaderProps } from '../../components/header.tsx';
import type { Binding } from '../../input/bindings.ts';
import { TabbedPager } from '../../panes/tabbed-pager.ts';
import type { Context, Routes, Screen } from '../../screen.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { visible } from '../../text/visible.ts';
import { checksPage } from './checks-page.ts';
import { clusterPage } from './cluster-page.ts';
import { comparePage } from './compare-page.ts';
import { reportKeys } from './keys.ts';
import { timePage } from './time-page.ts';
import { transcriptPage } from './transcript-page.ts';

declare module '../../screen.ts' {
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

export function taskReportScreen(app: Context, { record, index: first }: Routes['taskReport']): Screen {
  const { tasks } = summaryOf(record);
  let index = first;
  const tabs = PAGES.map(({ name, rows }) => ({
    name,
    content(width: number): string[] {
      const task = record.tasks[index];
      return task ? rows(task, width, record) : [];
    },
  }));
  const pager = new TabbedPager(tabs, ownKeys);

  function turnTask(by: number): void {
    index = (index + by + tasks.length) % tasks.length;
    pager.show();
  }

  function ownKeys(): Binding[] {
    const betweenTasks: Binding[] = [
      { keys: ['right'], label: '←→', does: 'task', run: () => turnTask(1) },
      { keys: ['left'], does: 'the task before', quiet: true, run: () => turnTask(-1) },
    ];
    return [...(tasks.length > 1 ? betweenTasks : []), ...reportKeys(app, tasks, index)];
  }

  return {
    header(): HeaderProps {
      const task = tasks[index];
      return {
        title: tasks.length > 1 ? `Result ${index + 1}/${tasks.length}` : 'Result',
        subject: visible(task?.title ?? ''),
        facts: task ? [`${markOf(task)} ${pointsOf(task)} points`] : [],
      };
    },
    bindings: () => pager.bindings(),
    onKey: (key) => pager.onKey(key),
    view: (width, height) => pager.view(width, height),
  };
}
