import { expect, test } from 'vitest';
import { ALL_REFLEXES } from '../../src/trainer/reflex/topics.ts';
import { cli } from '../support/cli.ts';
import { bankOf } from '../support/trainer.ts';

test('every question of the bank is proved', { timeout: 900_000 }, async () => {
  const { stdout, stderr, status } = await cli(['verify']);
  expect(stdout.replace(/^ok .*\n/gm, '')).toMatch(new RegExp(`^${bankOf().questions.length} questions proved`));
  expect(stdout).toContain(`\n${ALL_REFLEXES.prompts.length} reflex prompts proved, 0 failed`);
  expect([stderr, status]).toEqual(['', 0]);
});
