import { expect, test } from 'vitest';
import { openSandbox, START_TIME } from '../../support/world.ts';

test('wait moves the clock only as far as the condition needs', async () => {
  const { world, run } = await openSandbox();
  await run('k run job --image=busybox --restart=Never -- sleep 20');
  const { stdout } = await run("k wait pod/job --for=jsonpath='{.status.phase}'=Succeeded --timeout=1h");
  expect(stdout).toBe('pod/job condition met\n');
  expect(world.clock.now() - START_TIME).toBeLessThan(30_000);
});

test('a drain asks again every five seconds while a budget forbids it, until its timeout', async () => {
  const { run } = await openSandbox();
  await run(
    'k cordon worker-2; k create deploy web --image=nginx; k create pdb web --selector=app=web --min-available=1',
  );
  const { stderr, status } = await run('k drain worker-1 --ignore-daemonsets --timeout=12s');
  expect(stderr.match(/will retry after 5s/g)).toHaveLength(3);
  expect(stderr).toContain('global timeout reached: 12s');
  expect(status).toBe(1);
  expect((await run('k drain worker-1 --ignore-daemonsets --disable-eviction')).stdout).toMatch(
    /pod\/web-.* deleted\nnode\/worker-1 drained\n$/,
  );
});

test('delete waits for a finalizer, unless told not to', async () => {
  const { run } = await openSandbox();
  await run(`k create cm kept; k patch cm kept -p '{"metadata":{"finalizers":["example.com/keep"]}}'`);
  expect((await run('k delete cm kept --timeout=5s')).stderr).toBe(
    'error: timed out waiting for the condition on configmaps/kept\n',
  );
  expect((await run('k delete cm kept --wait=false')).status).toBe(0);
});

test('get -w prints a row for each change', async () => {
  const { run } = await openSandbox();
  await run('k run job --image=busybox --restart=Never -- sleep 3');
  expect((await run('k get pods -w')).stdout).toMatch(/^NAME .*\njob +1\/1 +Running .*\n(job +0\/1 +Completed .*\n)+$/);
});

test('run --rm shows the output, deletes the Pod and passes on its exit status', async () => {
  const { run } = await openSandbox();
  expect(await run("k run once --image=busybox --restart=Never --rm --attach -- sh -c 'echo hi; exit 3'")).toEqual({
    stdout: 'hi\npod "once" deleted from default namespace\n',
    stderr: 'pod default/once terminated (Error)\n',
    status: 3,
  });
});
