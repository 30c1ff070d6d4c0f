import { describe, expect, test } from 'vitest';
import { draw } from '../../../src/trainer/attempt/draw.ts';
import { bankOf, curriculum } from '../../support/trainer.ts';

const bank = bankOf();
const drawn = (seed: number, past = [], hard = false) => draw({ mode: 'exam', hard }, { bank, seed, past }).questions;
const asPast = (tasks, day = 0) => ({ mode: 'exam', startedAt: new Date(day * 86_400_000).toISOString(), tasks });
const distinct = (tasks, field) => new Set(tasks.map((task) => task[field])).size;

function satInARow() {
  const past = [];
  for (let day = 0; day < 200; day++) past.unshift(asPast(drawn(day * 7919, past.slice(0, 10)), day));
  return past.map(({ tasks }) => tasks);
}

describe.each([
  ['over 200 seeds', Array.from({ length: 200 }, (_, seed) => drawn(seed))],
  ['over 200 exams of one learner', satInARow()],
])('%s', (_, exams) => {
  const shareWith = (topic) =>
    exams.filter((tasks) => tasks.some((task) => task.topic === topic)).length / exams.length;

  test('each has 17 tasks on 17 topics, of 100 to 120 minutes, with two on storage and none that is hard', () => {
    for (const tasks of exams) {
      const minutes = tasks.reduce((sum, task) => sum + task.minutes, 0);
      expect([tasks.length, distinct(tasks, 'topic'), minutes >= 100 && minutes <= 120]).toEqual([17, 17, true]);
      expect(tasks.filter(({ domain }) => domain === 'storage').length).toBeGreaterThanOrEqual(2);
      expect(tasks.filter(({ hard }) => hard)).toEqual([]);
    }
  });

  test('the domain weights hold within 3 points', () => {
    for (const { id, weight } of curriculum.domains) {
      const share = (100 * exams.flat().filter((task) => task.domain === id).length) / exams.flat().length;
      expect(Math.abs(share - weight)).toBeLessThan(3);
    }
  });

  test('any three in a row cover all 27 competencies', () => {
    const covered = exams.slice(2).map((_, index) => distinct(exams.slice(index, index + 3).flat(), 'competency'));
    expect(new Set(covered)).toEqual(new Set([27]));
  });

  test('topics come by their weight, and taints in about a third', () => {
    expect(shareWith('taints')).toBeGreaterThan(0.26);
    expect(shareWith('taints')).toBeLessThan(0.42);
    expect(shareWith('storage-classes')).toBeGreaterThan(shareWith('dynamic-provisioning'));
    expect(shareWith('apiserver-faults')).toBeGreaterThan(2 * shareWith('controller-faults'));
  });
});

test('an exam repeats few tasks of the one before', () => {
  const before = drawn(1);
  expect(drawn(2, [asPast(before)]).filter((task) => before.includes(task)).length).toBeLessThan(2);
});

test.each([0, 1, 2, 3, 4])('two hard exams in a row, from seed %i, have 17 hard tasks each and share none', (seed) => {
  const first = drawn(seed, [], true);
  const second = drawn(seed + 100, [{ ...asPast(first), hard: true }], true);
  expect([first.length, second.length]).toEqual([17, 17]);
  expect([...first, ...second].every(({ hard }) => hard)).toBe(true);
  expect(distinct([...first, ...second], 'id')).toBe(34);
});
