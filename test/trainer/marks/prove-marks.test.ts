import { expect, test } from 'vitest';
import { proveQuestion } from '../../../src/trainer/stage/verify.ts';
import { bankOf } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const summary = bank.questions.find(({ id }) => id === 'write-note');
const EXISTS = { title: 'It exists', points: 1, exists: { of: 'deployment/web' } };
const REPLICAS = { title: 'It has its Pods', points: 1, running: { of: 'deployment/web', replicas: 3 } };

async function problemsWith(fields, header = {}) {
  const source = {
    ...bank.source('write-note'),
    params: {},
    task: 'Create a Deployment `web` with 3 replicas.',
    solution: 'k create deploy web --image=nginx\nk scale deploy web --replicas=3',
    checks: [EXISTS, REPLICAS],
    right: [],
    wrong: [],
    ...fields,
  };
  const { problems } = await proveQuestion({ summary: { ...summary, ...header }, source, mixes: 0, marks: true });
  return problems.map((problem) => problem.replace('seed 0: ', ''));
}

test('checks that catch every mutant and shortcut are proved', async () => {
  expect(await problemsWith({}, { examSize: true })).toEqual([]);
});

test('what the task states and no check asks is found, unless it is listed as equivalent', async () => {
  const equivalent = [{ answer: 'without k scale', because: 'For the test.' }];
  expect(await problemsWith({ checks: [EXISTS], equivalent }, { examSize: true })).toEqual([
    'the mutant "with another 3" gets full marks',
    'it is of exam size, and no mutant or wrong answer gets a part of its points',
  ]);
});

test("a learner's own question has no guard for bystanders unless it asks, and a light guard is named", async () => {
  const guard = { title: 'Kept', penalty: 1, exists: { of: 'namespace/default' } };
  expect(await problemsWith({ checks: [{ ...REPLICAS, points: 4 }, guard] }, { isOwn: true })).toEqual([
    'the guard "Kept" costs 1 of 4, which is less than half',
    'the shortcut "breaking a bystander" gets full marks',
  ]);
});
