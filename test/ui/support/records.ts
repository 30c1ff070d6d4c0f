import type { Bank, QuestionSummary } from '../../../src/trainer/bank/bank.ts';
import type { AttemptRecord, CommandEntry, TaskRecord } from '../../../src/trainer/history/records.ts';

export const PROMPT = 'student@controlplane:~$ ';

export function question(id: string, title: string, more: Partial<QuestionSummary> = {}): QuestionSummary {
  const place = { domain: 'workloads', competency: 'scheduling', topic: 'taints' };
  return { id, title, kind: 'task', ...place, difficulty: 1, minutes: 3, examSize: false, ...more };
}

export const TAINT = question('taint-a-node', 'Taint a node');
export const CLAIM = question('bind-a-claim', 'Bind a claim', { domain: 'storage', topic: 'claims', difficulty: 2 });

export const BANK: Bank = {
  curriculum: {
    domains: [
      { id: 'workloads', title: 'Workloads and scheduling', weight: 15 },
      { id: 'storage', title: 'Storage', weight: 10 },
    ],
    competencies: [
      { id: 'scheduling', title: 'Admission and scheduling', domain: 'workloads' },
      { id: 'volumes', title: 'Persistent volumes', domain: 'storage' },
    ],
    topics: [
      { id: 'taints', title: 'Taints and tolerations', competency: 'scheduling', domain: 'workloads', weight: 2 },
      { id: 'claims', title: 'Volumes and claims', competency: 'volumes', domain: 'storage', weight: 2 },
    ],
    course: {
      units: [
        {
          id: 'basics',
          title: 'The basics',
          lessons: [
            { id: 'vim', title: 'Getting by in vim', isTopic: false, tasks: [] },
            { id: 'taints', title: 'Taints and tolerations', isTopic: true, tasks: [TAINT.id] },
          ],
          checkpoint: ['drain-a-node'],
        },
        {
          id: 'data',
          title: 'Keeping data',
          lessons: [{ id: 'claims', title: 'Volumes and claims', isTopic: true, tasks: [CLAIM.id] }],
          checkpoint: [CLAIM.id],
        },
      ],
      placement: [
        { task: TAINT.id, skips: ['vim', 'taints'] },
        { task: CLAIM.id, skips: ['claims'] },
      ],
    },
  },
  questions: [TAINT, question('drain-a-node', 'Drain a node'), CLAIM],
  problems: [],
  source: () => ({}),
};

export function command(at: number, text: string, more: Partial<CommandEntry> = {}): CommandEntry {
  return { kind: 'command', at, seconds: 0, prompt: PROMPT, text, status: 0, output: [], ...more };
}

export const SOLVED = { score: 2, max: 2, checks: [] };

/** Half right, after a typo, a long think and an edit. */
export function task(more: Partial<TaskRecord> = {}): TaskRecord {
  return {
    question: TAINT,
    seed: 7,
    text: 'Taint `worker-2` with `env=staging:NoSchedule`.',
    host: 'controlplane',
    solution: 'kubectl taint node worker-2 env=staging:NoSchedule\n',
    explanation: 'A taint keeps new Pods away.',
    seconds: 200,
    flagged: false,
    help: [],
    transcript: [
      command(10, 'k tiant node worker-2', {
        status: 1,
        output: [{ stream: 'stderr', text: 'error: unknown command\n' }],
      }),
      command(100, 'vim pod.yaml', { seconds: 40 }),
      { kind: 'edit', at: 140, path: '/home/student/pod.yaml', before: 'image: ngnix\n', after: 'image: nginx\n' },
      command(150, 'k taint node worker-2 env=staging:NoExecute', {
        output: [{ stream: 'stdout', text: 'node/worker-2 tainted\n' }],
      }),
      command(200, 'finish', { trainerWord: true }),
    ],
    result: {
      score: 1,
      max: 2,
      checks: [
        { title: 'The Pod runs', passed: true, points: 1, wanted: 'Running', found: 'Running' },
        {
          title: 'worker-2 has the taint',
          passed: false,
          points: 1,
          wanted: 'env=staging:NoSchedule',
          found: 'env=staging:NoExecute',
          nearMiss: 'the effect differs',
        },
      ],
    },
    ...more,
  };
}

export function attempt(id: string, tasks = [task()], more: Partial<AttemptRecord> = {}): AttemptRecord {
  const total = (part: 'score' | 'max') => tasks.reduce((sum, { result }) => sum + (result?.[part] ?? 0), 0);
  return {
    format: 1,
    id,
    mode: 'practice',
    title: tasks[0].question.title,
    seed: 1,
    startedAt: '2026-03-04T10:00:00Z',
    seconds: 200 * tasks.length,
    paused: false,
    current: 0,
    tasks,
    ending: { at: '2026-03-04T11:00:00Z', reason: 'finished', score: total('score'), max: total('max') },
    ...more,
  };
}

/** Twelve of its seventeen tasks are solved, and the five on storage are half right. */
export const EXAM = attempt(
  'the-exam',
  Array.from({ length: 17 }, (_, index) =>
    task(index < 12 ? { result: SOLVED, seconds: 60 } : { question: CLAIM, seed: index }),
  ),
  { mode: 'exam', title: 'Exam', limitSeconds: 7200 },
);

export const LONG_HISTORY = [EXAM, ...Array.from({ length: 1999 }, (_, index) => attempt(`attempt-${index}`))];
