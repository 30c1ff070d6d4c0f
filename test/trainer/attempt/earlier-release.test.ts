import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { computer, finishedRecord, type } from '../../support/trainer.ts';

/** The attempts were left unfinished in version 0.1.0, which followed Kubernetes 1.34. */
function resume(mode: string) {
  const { home, launch } = computer();
  cpSync('test/fixtures/history-on-1.34', home, { recursive: true });
  const trainer = launch();
  return trainer.resume(trainer.history.unfinished().find((summary) => summary.mode === mode).id);
}

test('an upgrade that was half done on 1.34 is finished there, for full marks', async () => {
  const attempt = await resume('practice');
  expect(await type(attempt, 'k version')).toMatch(/Client Version: v1.33.5\n.*\nServer Version: v1.34.2/);
  expect(await type(attempt, 'k get node controlplane')).toMatch(/Ready,SchedulingDisabled .* v1.33.5/);
  await type(
    attempt,
    'sudo apt-get install -y {kubelet,kubectl}=1.34.2-1.1; sudo apt-mark hold kubeadm kubelet kubectl',
  );
  await type(attempt, 'sudo systemctl restart kubelet; k uncordon controlplane');
  await type(attempt, 'finish');
  const { release, ending, tasks } = finishedRecord(attempt);
  expect([release, ending.score, ending.max]).toEqual(['1.34', 6, 6]);
  expect(tasks[0].text).toContain('`1.34.2`');
});

test('a drill keeps its objects and files, and a task that was never opened is on 1.34 too', async () => {
  const attempt = await resume('drill');
  expect(await type(attempt, 'cat note; k get service old -o name')).toBe('kept\nservice/old');
  await type(attempt, 'next');
  expect(await type(attempt, 'k get serviceaccounts; k version')).toMatch(/SECRETS(.*\n)+Server Version: v1.34.3/);
});
