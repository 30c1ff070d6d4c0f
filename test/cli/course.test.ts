import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { curriculum, temporaryFolder } from '../support/trainer.ts';

test('course --json has each topic once, in units', async () => {
  const units = JSON.parse((await cli(['course', '--json'])).stdout);
  expect(units[0]).toEqual({ id: 'first-steps', title: 'First steps', topics: ['pods', 'logs', 'events'] });
  expect(units.flatMap(({ topics }) => topics).sort()).toEqual(curriculum.topics.map(({ id }) => id).sort());
});

test('course shows where the learner is', async () => {
  const settings = { format: 1, course: { typed: ['cluster-basics'], skipped: ['kubectl'] } };
  const { stdout } = await cli(['course'], { home: temporaryFolder({ 'settings.json': JSON.stringify(settings) }) });
  expect(stdout).toMatch(/First steps +1 of 8 done, 1 skipped\n +✓ What a cluster is\n +» The grammar.*\n +▸ Pods\n/);
  expect(stdout).toContain('Unit 1 of 20: Pods.');
});
