import type { AttemptRecord, TaskRecord } from '../../../trainer/history/records.ts';
import { summaryOf } from '../../../trainer/history/summary.ts';
import type { HeaderProps } from '../../components/header.tsx';
import type { Binding } from '../../input/bindings.ts';
import { Pager } from '../../panes/pager.ts';
import { stacked } from '../../panes/pane.ts';
import type { Context, Routes, Screen } from '../../screen.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { tabRow } from '../../text/tabs.ts';
import { visible } from '../../text/visible.ts';
import { checksPage } from './checks-page.ts';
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
];

export function taskReportScreen(app: Context, { record, index: first }: Routes['taskReport']): Screen {
  const { tasks } = summaryOf(record);
  let index = first;
  let page = 0;
  let pager = openPager();

  function openPager(): Pager {
    const task = record.tasks[index];
    return new Pager((width) => (task && PAGES[page]?.rows(task, width, record)) ?? [], ownKeys);
  }

  function show(nextIndex: number, nextPage: number): void {
    index = (nextIndex + tasks.length) % tasks.length;
    page = (nextPage + PAGES.length) % PAGES.length;
    pager = openPager();
  }

  function ownKeys(): Binding[] {
    const betweenTasks: Binding[] = [
      { keys: ['right'], label: '←→', does: 'task', run: () => show(index + 1, page) },
      { keys: ['left'], does: 'the task before', quiet: true, run: () => show(index - 1, page) },
    ];
    return [
      { keys: ['tab'], does: 'page', run: () => show(index, page + 1) },
      { keys: ['shift-tab'], does: 'the page before', quiet: true, run: () => show(index, page - 1) },
      ...PAGES.map(({ name }, at) => ({ keys: [String(at + 1)], does: name, quiet: true, run: () => show(index, at) })),
      ...(tasks.length > 1 ? betweenTasks : []),
      ...reportKeys(app, tasks, index),
    ];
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
    view: (width, height) =>
      stacked(
        {
          rows: [
            tabRow(
              PAGES.map(({ name }) => name),
              page,
            ),
            '',
          ],
        },
        pager.view(width, height - 2),
      ),
  };
}
