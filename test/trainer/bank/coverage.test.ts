import { expect, test } from 'vitest';
import { bankOf } from '../../support/trainer.ts';

const { curriculum, questions } = bankOf();
const tasks = questions.filter(({ kind }) => kind === 'task');

test('each of the 27 competencies has at least three tasks', () => {
  const thin = curriculum.competencies.filter(({ id }) => tasks.filter((task) => task.competency === id).length < 3);
  expect([curriculum.competencies.length, thin]).toEqual([27, []]);
});

test('every topic can be practised', () => {
  expect(curriculum.topics.filter(({ id }) => !questions.some(({ topic }) => topic === id))).toEqual([]);
});

test('there are 150 tasks or more, and 50 of exam size', () => {
  expect(tasks.length).toBeGreaterThanOrEqual(150);
  expect(tasks.filter(({ examSize }) => examSize).length).toBeGreaterThanOrEqual(50);
});
