import { expect, test } from 'vitest';
import { cli } from '../../support/cli.ts';
import { computer, finishedRecord, type } from '../../support/trainer.ts';

const questions = [{ id: 'taint-and-tolerate', seed: 0 }];

test('in practice the tools answer, also in a pipe, and each use is recorded once, across a resume too', async () => {
  const { launch } = computer();
  const first = await launch().start({ mode: 'practice', questions });
  expect(await type(first, 'map')).toContain('worker-1  Ready');
  expect(await type(first, 'why node controlplane | grep -c Taint')).toBe('1');
  expect(await type(first, 'why pod nothing')).toContain('there is no pod "nothing"');
  await type(first, 'docs limitrange --yaml > limits.yaml');
  await type(first, 'exit');

  const trainer = launch();
  const attempt = await trainer.resume(trainer.history.unfinished()[0].id);
  expect(await type(attempt, 'k apply -f limits.yaml')).toContain('created');
  await type(attempt, 'learn');
  expect(attempt.state().activity).toMatchObject({ kind: 'page', text: expect.stringMatching(/^# Taints/) });
  attempt.closePager();
  await attempt.idle();
  await type(attempt, 'livemap');
  await type(attempt, 'k taint node worker-2 env=staging:NoSchedule');
  expect(attempt.liveMap()?.nodes.at(-1)?.taints).toEqual(['env=staging:NoSchedule']);
  await type(attempt, 'finish');
  expect(finishedRecord(attempt).tasks[0].help.map(({ kind }) => kind)).toEqual(['map', 'why', 'learn', 'map']);
});

test('a drill has only docs, however the others are asked for', async () => {
  const attempt = await computer().launch().start({ mode: 'drill', questions });
  for (const line of ['map', 'livemap', 'learn taints', 'why node worker-1', 'why node worker-1 | cat', 'sudo map']) {
    expect(await type(attempt, line)).toMatch(/^There is no `\w+` in a drill/);
  }
  expect(attempt.liveMap()).toBeUndefined();
  expect(await type(attempt, 'docs limits | head -1')).toBe('# LimitRange');
});

test('a script has the tools too', async () => {
  const stdin =
    'k run web --image=nginx >/dev/null\nwhy pod web | head -1\nmap | grep -c Ready\nlearn taints | head -1\nwhy pod db\n';
  const { stdout, stderr, status } = await cli(['sandbox', '--script', '-'], { stdin });
  expect(stdout).toMatch(/^Pod web is Running on worker-.\.\n3\n# Taints and tolerations\n$/);
  expect({ stderr, status }).toEqual({ stderr: 'why: there is no pod "db"\n', status: 1 });
});

test('a finished task keeps what map and why said of it, for the review', async () => {
  const attempt = await computer().launch().start({ mode: 'practice', questions });
  await type(attempt, 'k taint node worker-1 worker-2 env=staging:NoSchedule; k run staging-pod --image=nginx:1.27');
  await type(attempt, 'finish');
  expect(finishedRecord(attempt).tasks[0].aftermath).toMatch(
    /taints +env=staging:NoSchedule.*Pod staging-pod is Pending.*✗ worker-2\n +taint env=staging:NoSchedule is not tolerated/s,
  );
});

test('the demonstration of taints shows on the live map what its primer says', async () => {
  const attempt = await computer().launch().start({ mode: 'sandbox' });
  expect(await type(attempt, 'demo')).toContain('Name a topic');
  const pictures = [];
  for (const line of ['demo taints', ...Array(7).fill('demo')]) {
    expect(await type(attempt, line)).toContain(`Step ${pictures.length + 1} of 8`);
    const { nodes, pending } = attempt.liveMap();
    pictures.push([...nodes.map(({ pods }) => pods.length), pending.length].join(' '));
  }
  // The Pods on controlplane, worker-1 and worker-2, and those that are Pending.
  expect(pictures).toEqual(['0 2 2 0', '0 2 4 0', '0 4 4 0', '0 5 4 0', '0 1 4 4', '0 1 4 4', '0 0 4 4', '0 4 4 0']);
});
