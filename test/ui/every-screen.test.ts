import { describe, expect, it } from 'vitest';
import { attributesOf, isColor, SGR } from '../../src/ui/text/style.ts';
import { openApp } from './support/app.ts';
import { EXAM, LONG_HISTORY } from './support/records.ts';
import { stagedAttempt, taskState } from './support/staged-attempt.ts';

const exam = () =>
  stagedAttempt({ mode: 'exam', title: 'Exam', tasks: Array(17).fill(taskState()) }, { secondsLeft: 7140 });

const PRIMER = { name: 'taints', title: 'Taints', markdown: '# Taints\n\n```sh\nk taint node a b:NoSchedule\n```\n' };

const pod = (workload: string, isWell: boolean, evictedIn?: number) => ({ workload, isWell, evictedIn });
const MAP = {
  nodes: [
    {
      name: 'worker-1',
      status: 'Ready',
      taints: ['demo=yes:NoExecute'],
      labels: ['disk=ssd'],
      load: [{ resource: 'cpu', requested: 500, allocatable: 2000 }],
      pods: [pod('web', true, 25), pod('web', false)],
    },
  ],
  pending: [pod('db', false)],
};

const SCREENS = [
  { screen: 'home', shows: ['cka-trainer', 'p Practise', 'g Progress', 'Sandbox'], wayOut: 'q quit' },
  { screen: 'topics', shows: ['Search:', '› Taints and tolerations', 'Volumes and claims'], wayOut: 'Esc quit' },
  { screen: 'questions', topic: 'taints', shows: ['› Taint a node', 'Drain a node', 'easy'], wayOut: 'Esc quit' },
  { screen: 'drillSetup', shows: ['3 tasks from all topics', '[ ] Volumes and claims'], wayOut: 'Esc quit' },
  { screen: 'briefing', shows: ['17 tasks · 2 hours · pass at 66%', 'As in the exam'], wayOut: 'Esc quit' },
  {
    screen: 'work',
    attempt: exam(),
    shows: ['Exam 1/17', '1:59:00 left', 'Taint worker-2'],
    wayOut: 'Ctrl-\\ menu',
  },
  { screen: 'result', record: EXAM, shows: ['✓ Passed · 85% · 29/34 points', 'Storage', ' 50%'], wayOut: 'Esc quit' },
  {
    screen: 'taskReport',
    record: EXAM,
    index: 16,
    shows: ['[Checks]', '✗ worker-2 has the taint'],
    wayOut: 'Esc quit',
  },
  { screen: 'review', shows: ['Past attempts', '[All]'], wayOut: 'Esc quit' },
  { screen: 'progress', shows: ['[Overview]', 'Readiness: no estimate yet', 'Storage'], wayOut: 'Esc quit' },
  {
    screen: 'library',
    primers: [PRIMER],
    docs: [],
    shows: ['[Primers]', '› Taints', 'learn taints'],
    wayOut: 'Esc quit',
  },
  {
    screen: 'page',
    page: PRIMER,
    topic: 'taints',
    shows: ['\nk taint node a b:NoSchedule', 'p practise'],
    wayOut: 'Esc quit',
  },
  {
    screen: 'work',
    attempt: { ...stagedAttempt(), liveMap: () => MAP },
    shows: ['Live map', '✗ demo=yes:NoExecute', 'web ●○ evicted in 0:25', 'Pending  db ○'],
    wayOut: 'Ctrl-\\ menu',
  },
  { screen: 'reflexes', shows: ['› All topics', 'Generators'], wayOut: 'Esc quit' },
  {
    screen: 'reflexResult',
    round: {
      topic: 'taints',
      bestRound: 0,
      results: [{ text: 'Cordon `worker-1`.', outcome: 'slow', seconds: 20, best: 9, shortest: 'k cordon worker-1' }],
    },
    shows: ['1 prompt met', '✓ 20.0 s', 'shortest: k cordon worker-1'],
    wayOut: 'Esc quit',
  },
  { screen: 'help', shows: ['How it works'], wayOut: 'Esc quit' },
];

describe.each([
  { columns: 80, rows: 24, history: 'an empty' },
  { columns: 160, rows: 50, history: 'a long' },
])('at $columns x $rows with $history history', ({ columns, rows, history }) => {
  it.each(SCREENS)('$screen reads the same with and without colour', async ({ shows, wayOut, ...route }) => {
    const records = history === 'a long' ? LONG_HISTORY : [];
    const colourless = openApp(route, { columns, rows, records, color: false });
    const text = await colourless.text();

    for (const part of shows) expect(text).toContain(part);
    expect(text.split('\n').at(-1)).toContain(wayOut);
    expect(await openApp(route, { columns, rows, records }).text()).toBe(text);
    const attributes = [...colourless.written().matchAll(SGR)].flatMap(([, parameters]) => attributesOf(parameters));
    expect(attributes.filter(isColor)).toEqual([]);
  });
});

it.each(SCREENS)('$screen survives any size of window', async ({ shows, wayOut, ...route }) => {
  const app = openApp(route, { records: LONG_HISTORY });
  const before = await app.text();
  expect(await app.resize(30, 5)).toContain('Please enlarge the window.');
  expect((await app.resize(40, 10)).split('\n').at(-1)).toContain(wayOut);
  expect(await app.resize(80, 24)).toBe(before);
});
