import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { learnerProgress } from '../../../src/trainer/course/learner.ts';
import { lessonStepsOf } from '../../../src/trainer/course/lesson-steps.ts';
import { isSameCommand } from '../../../src/trainer/course/same-command.ts';
import { computer, screenOf, type } from '../../support/trainer.ts';

test.each([
  ['kubectl get po --namespace=shop', 'k -n shop get pods', true],
  ['k logs app|grep 2 >twos.log', 'k logs app | grep 2 > twos.log', true],
  ['k scale deployment/web --replicas 2', 'k scale deploy web --replicas=2', true],
  ['k run a --image=b -- sh -c "seq 3"', "k run a --image=b \\\n  -- sh -c 'seq 3'", true],
  ['k run a -- sh -c "echo $WHO"', "k run a -- sh -c 'echo $WHO'", false],
  ['k get pods', 'k -n shop get pods', false],
  ['k run web --image=nginx:1.72', 'k run web --image=nginx:1.27', false],
])('%s for %s: %s', (typed, wanted, isSame) => {
  expect(isSameCommand(typed, wanted)).toBe(isSame);
});

test('a heredoc is one command, and a long text is cut before a heading', () => {
  const long = Array.from({ length: 12 }, (_, line) => `- item ${line}`).join('\n');
  expect(lessonStepsOf(`${long}\n\n## Try\n\nNow:\n\n\`\`\`sh\ncat <<EOF\na\nEOF\nls\n\`\`\`\n\nDone.\n`)).toEqual([
    { text: long },
    { text: '## Try\n\nNow:', command: 'cat <<EOF\na\nEOF' },
    { text: '', command: 'ls' },
    { text: 'Done.' },
  ]);
});

test('a manifest has a step to itself, and Enter runs it', async () => {
  const attempt = await computer().launch().start({ mode: 'lesson', lesson: 'statefulsets' });
  expect(screenOf(attempt)).not.toContain('apiVersion');
  expect(await type(attempt, '')).toContain('kind: StatefulSet');
  expect(await type(attempt, '')).toContain('statefulset.apps/db created');
});

test('a learner who strays is told how to get back', async () => {
  const trainer = computer().launch();
  const attempt = await trainer.start({ mode: 'lesson', lesson: 'cluster-basics' });
  expect(screenOf(attempt)).toContain('kubectl get nodes');
  expect(await type(attempt, 'ls')).toContain('`demo` types it');
  expect(await type(attempt, '')).toBe('');
  expect(await type(attempt, 'demo')).toMatch(/worker-1 +Ready.*There are three/s);

  await type(attempt, 'k run web --image=ngnix:1.27');
  expect(await type(attempt, 'k run web --image=nginx:1.27')).toMatch(/already exists.*start over with `reset`/s);
  expect(await type(attempt, 'task')).toContain('kubectl run web');
  expect(await type(attempt, 'reset\ny')).toContain('What a cluster is');

  await type(attempt, 'exit');
  expect(attempt.state()).toMatchObject({ activity: { kind: 'left' }, lesson: { isOver: false } });
  expect(learnerProgress(trainer).next?.id).toBe('cluster-basics');
  expect(trainer.history.unfinished()).toEqual([]);
});

test('a damaged settings file is named at the end of a lesson, and left as it is', async () => {
  const { home, launch } = computer();
  writeFileSync(join(home, 'settings.json'), '{"form');
  const attempt = await launch().start({ mode: 'lesson', lesson: 'events' });
  while (attempt.state().activity.kind !== 'left') await type(attempt, 'next');
  expect(screenOf(attempt)).toMatch(/not marked as done: cannot open .*settings.json/);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{"form');
});
