import { expect, test } from 'vitest';
import { bankOf, computer, type } from '../../support/trainer.ts';

const open = (id: string) => computer(bankOf()).launch().start({ mode: 'practice', topic: id, seed: 0 });

test("a task's cluster is days old, and no two steps of its set-up share a second", async () => {
  const attempt = await open('helm-roll-back');
  expect(await type(attempt, 'kubectl get nodes --no-headers')).toMatch(/ \d+d(\d+h)? /);
  const [name, namespace] = (await type(attempt, 'helm list -A --no-headers')).split(/\s+/);
  const times = (await type(attempt, `helm history ${name} -n ${namespace}`)).match(/\d\d:\d\d:\d\d/g);
  expect([times.length > 2, new Set(times).size]).toEqual([true, times.length]);
});

test('what a quiet set-up made is minutes old, and the clock shows the present', async () => {
  const attempt = await open('drain-for-maintenance');
  expect(await type(attempt, 'date')).toContain('09:00:00');
  expect(await type(attempt, 'kubectl get pods -A --no-headers')).not.toMatch(/ \d+s$/m);
});
