import { expect, test } from 'vitest';
import { openSandbox } from '../support/world.ts';

test('where a privilege would show in a container, the learner is told that it is not simulated', async () => {
  const { run } = await openSandbox();
  await run(`kubectl run a --image=busybox --privileged --overrides='{"spec":{"hostPID":true}}' -- sleep 999`);
  expect((await run('kubectl exec a -- ps')).stderr).toMatch(/^not simulated: hostPID/);
  expect((await run('kubectl exec a -- nsenter -t 1')).stderr).toMatch(/^not simulated: nsenter/);
  expect((await run('kubectl exec a -- grep Cap /proc/1/status')).stdout).toMatch(/^not simulated: CapEff/);
});
