import { expect, test } from 'vitest';
import { computer, finishedRecord, type } from '../../support/trainer.ts';

test('an endless question comes as a round of variants, whose answers and reasons the scheduler gives', async () => {
  const attempt = await computer().launch().start({ mode: 'practice', topic: 'where-with-taints', seed: 0 });
  const texts = attempt.state().tasks.map(({ text }) => text);
  expect(new Set(texts).size).toBe(10);
  expect(texts[0]).toMatch(/worker-1 +env=prod:NoSchedule\n +worker-2 +env=prod:NoSchedule gpu:NoSchedule/);

  await type(attempt, 'b');
  await type(attempt, 'finish');
  const [{ result, options, aftermath }] = finishedRecord(attempt).tasks;
  expect(result).toMatchObject({ score: 1, max: 1 });
  expect(options[2].why).toMatch(/could not be placed on worker-2.*taint/);
  expect(aftermath).toContain('✗ worker-2\n    taint gpu:NoSchedule is not tolerated');
});
