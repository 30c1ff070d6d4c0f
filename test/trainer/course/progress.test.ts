import { describe, expect, test } from 'vitest';
import { findQuestion } from '../../../src/trainer/bank/create-bank.ts';
import { courseProgress } from '../../../src/trainer/course/progress.ts';
import type { AttemptSummary } from '../../../src/trainer/history/summary.ts';
import { bankOf } from '../../support/trainer.ts';

const bank = bankOf();
const { units, placement } = bank.curriculum.course;

/** An attempt whose tasks each have 10 points. */
function attempt(mode: AttemptSummary['mode'], scores: Record<string, number>, help: string[] = []): AttemptSummary {
  const tasks = Object.entries(scores).map(([id, score]) => {
    return { ...findQuestion(bank, id), seed: 0, seconds: 60, score, max: 10, help, tried: true };
  });
  const score = tasks.reduce((total, task) => total + task.score, 0);
  const times = { startedAt: '2026-01-01T10:00:00Z', seconds: 60, finished: true, paused: false };
  return { id: 'a', mode, title: '', ...times, score, max: 10 * tasks.length, tasks };
}

const scoring = (ids: string[], score: number) => Object.fromEntries(ids.map((id) => [id, score]));
const stepOf = (id: string, ...attempts: AttemptSummary[]) =>
  courseProgress(bank, attempts).steps.find((step) => step.id === id);

test('taking each next step in turn covers every topic, and ends the course', () => {
  const attempts: AttemptSummary[] = [];
  const marks = { typed: [] as string[], skipped: [] };
  const nextStep = () => courseProgress(bank, attempts, marks).next;
  for (let step = nextStep(); step; step = nextStep()) {
    expect(marks.typed).not.toContain(step.id);
    marks.typed.push(step.id);
    const ids = step.tasks.map(({ id }) => id);
    attempts.unshift(attempt(step.kind === 'lesson' ? 'practice' : 'drill', scoring(ids, 10)));
  }
  expect(marks.typed).toEqual(units.flatMap((unit) => [...unit.lessons.map(({ id }) => id), unit.id]));
  const practised = new Set(attempts.flatMap(({ tasks }) => tasks.map(({ topic }) => topic)));
  expect(practised.size).toBe(bank.curriculum.topics.length);
});

describe('a lesson', () => {
  test('on a skill is done once it is typed, and one on a topic still has its tasks', () => {
    expect(courseProgress(bank, []).next?.id).toBe('cluster-basics');
    const { next } = courseProgress(bank, [], { typed: ['cluster-basics', 'pods'], skipped: ['kubectl'] });
    expect(next).toMatchObject({ id: 'pods', isTyped: true, tasks: [{ id: 'pod-with-command' }] });
  });

  test('comes back with the task that was failed', () => {
    const half = attempt('practice', { 'deployment-create': 10, 'deployment-mend-manifest': 6 });
    expect(stepOf('deployments', half)).toMatchObject({ state: 'open', tasks: [{ id: 'deployment-mend-manifest' }] });
    const rest = attempt('practice', { 'deployment-mend-manifest': 7 }, ['hint']);
    expect(stepOf('deployments', rest, half)?.state).toBe('done');
  });

  test('is done by its harder task alone, but only without help', () => {
    expect(stepOf('deployments', attempt('exam', { 'deployment-mend-manifest': 10 }))?.state).toBe('done');
    const copied = attempt('practice', { 'deployment-mend-manifest': 10 }, ['solution']);
    expect(stepOf('deployments', copied)?.state).toBe('open');
  });
});

describe('a checkpoint', () => {
  const ids = units[0]?.checkpoint ?? [];

  test('counts only when it is passed against the clock', () => {
    expect(stepOf('first-steps', attempt('practice', scoring(ids, 10)))?.state).toBe('open');
    expect(stepOf('first-steps', attempt('drill', scoring(ids, 6)))?.state).toBe('open');
  });

  test('that is passed early skips the rest of its unit', () => {
    const { next, units } = courseProgress(bank, [attempt('drill', scoring(ids, 7))]);
    expect(next?.id).toBe('deployments');
    expect(units[0]?.steps.find(({ id }) => id === 'vim')?.state).toBe('skipped');
  });
});

describe('the placement drill', () => {
  const ids = placement.map(({ task }) => task);

  test('takes an expert past the first two units', () => {
    const { next, isPlaced } = courseProgress(bank, [attempt('drill', scoring(ids, 10))]);
    expect([next?.unit, isPlaced]).toEqual(['working-fast', true]);
  });

  test('skips only what got full marks, and the latest one counts', () => {
    const latest = attempt('drill', { ...scoring(ids, 9), 'role-for-a-reader': 10 });
    const { steps } = courseProgress(bank, [latest, attempt('drill', scoring(ids, 10))]);
    expect(steps.filter(({ state }) => state === 'skipped').map(({ id }) => id)).toEqual(['cluster-roles']);
  });
});
