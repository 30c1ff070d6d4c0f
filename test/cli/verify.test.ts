import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { cli } from '../support/cli.ts';
import { bankOf } from '../support/trainer.ts';

// The whole bank takes minutes, so CI proves it with `verify` after the tests.
function sample(seed: string, size: number): string[] {
  const tasks = bankOf().questions.filter(({ kind }) => kind === 'task');
  return new Random(seed).shuffled(tasks.map(({ id }) => id)).slice(0, size);
}

test('a sample of the tasks is proved, with their walkthroughs', { timeout: 300_000 }, async () => {
  const { stdout, stderr, status } = await cli(['verify', '--only', ...sample('answers', 12)]);
  expect(stdout.replace(/^ok .*\n/gm, '')).toMatch(/^12 questions proved, 0 failed/);
  expect([stderr, status]).toEqual(['', 0]);
});

test('in a sample of the tasks, no mutant or shortcut gets full marks', { timeout: 300_000 }, async () => {
  const { stdout, status } = await cli(['verify', '--marks', '--only', ...sample('marks', 8)]);
  expect(stdout).toMatch(/^\d+ mutants: [1-9]\d* lost marks, .* 0 missed/m);
  expect(stdout).toMatch(/^\d+ shortcuts: [1-9]\d* lost marks, .* 0 missed/m);
  expect(status).toBe(0);
});
