import { expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { bankOf, computer, curriculum, finishedRecord, screenOf, turns, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');

async function begin() {
  const machine = computer(bank);
  let trainer = machine.launch();
  const attempt = await trainer.start({ mode: 'practice', topic: 'reports', seed: 0 });
  function killAndResume(laterBank = bank) {
    trainer.kill();
    machine.pass(3600);
    trainer = machine.launch(laterBank);
    return trainer.resume(trainer.history.unfinished()[0].id);
  }
  return { ...machine, attempt, trainer, killAndResume };
}

function bankWith(changes: Record<string, unknown> | 'gone') {
  const entries = bank.questions.flatMap((summary) => {
    const source = bank.source(summary.id);
    if (summary.id !== 'write-note') return [{ summary, json: JSON.stringify(source) }];
    return changes === 'gone' ? [] : [{ summary, json: JSON.stringify({ ...source, ...changes }) }];
  });
  return createBank({ curriculum, entries });
}

test('a killed attempt comes back with its cluster, files, variables and scrollback', async () => {
  const { attempt, pass, killAndResume, faults } = await begin();
  await type(attempt, 'kubectl create deployment web --image=nginx:1.27 --replicas=2\nn=$RANDOM; hint');
  pass(33);
  await type(attempt, 'sleep 90\nvi note');
  pass(4);
  attempt.finishEdit({ kind: 'saved', content: 'alpha\n' });
  const look = 'kubectl get pods -o yaml; cat note; echo $n; date';
  await attempt.idle();
  const seen = await type(attempt, look);

  const resumed = await killAndResume();
  expect(screenOf(resumed)).toBe(screenOf(attempt));
  expect(await type(resumed, look)).toBe(seen);
  expect(resumed.state().tasks[0].hints.shown).toHaveLength(1);
  await type(resumed, 'finish');
  expect(finishedRecord(resumed)).toMatchObject({ paused: true, seconds: 37, ending: { score: 2 } });
  expect(faults).toEqual([]);
});

test('a loop that was interrupted is interrupted at the same turn again', async () => {
  const { attempt, killAndResume } = await begin();
  attempt.submit('while true; do echo x >> turns; sleep 1; done');
  await turns(9);
  attempt.interrupt();
  await attempt.idle();
  const count = await type(attempt, 'wc -l < turns');
  expect(Number(count)).toBeGreaterThan(1);
  expect(await type(await killAndResume(), 'wc -l < turns')).toBe(count);
});

test.each([
  ['never sleeps', 'while true; do echo $((++n)); kubectl create configmap c$n >/dev/null; done'],
  ['polls', 'while true; do echo $((++n)); kubectl create configmap c$n >/dev/null; sleep 1; done'],
])('a loop that %s, and was running when the trainer closed, is stopped where it was', async (_, loop) => {
  const { attempt, killAndResume } = await begin();
  attempt.submit(loop);
  await turns(3);
  attempt.leave();
  const reached = attempt.state().scrollback.at(-1).text;
  expect(Number(reached)).toBeGreaterThan(1);
  const resumed = await killAndResume();
  expect(screenOf(resumed)).toMatch(/stopped at that point\.\n$/);
  expect(await type(resumed, 'echo $? $n; kubectl get cm -o name | grep -c /c')).toBe(`130 ${reached}\n${reached}`);
  expect(screenOf(await killAndResume())).not.toContain('has changed');
});

test('a replay says how far it is, and Ctrl-C leaves the attempt as it was', async () => {
  const { attempt, trainer, launch, pass, killAndResume } = await begin();
  await type(attempt, 'for n in $(seq 50); do sleep 1; done\necho alpha > note');
  attempt.leave();
  const replaying = await launch().beginResume(trainer.history.unfinished()[0].id);
  while (!replaying.state().activity.replayed?.done) {
    pass(1);
    await turns(1);
  }
  expect(replaying.state().activity).toEqual({ kind: 'busy', replayed: { done: 1, total: 3 } });
  replaying.interrupt();
  expect(replaying.state().activity.kind).toBe('left');
  expect(await type(await killAndResume(), 'echo $n; cat note')).toBe('50\nalpha');
});

test('where only the checks have changed the learner is told, once', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'echo alpha > note');
  const changed = bankWith({ checks: [{ title: 'New', points: 2, noFile: { path: '/tmp/a' } }], wrong: [] });
  expect(screenOf(await killAndResume(changed))).toContain('The checks of this question have changed');
  expect(screenOf(await killAndResume(changed))).not.toContain('changed');
});

test.each([0, 2, 4, 6, 50])('a task is as it was left, %i turns into its replay in the background', async (count) => {
  const { attempt, pass, killAndResume, faults } = await begin();
  const look = 'kubectl get pods,events -A -o yaml; date; echo $n';
  await type(attempt, 'kubectl create deployment web --image=nginx:1.27\nn=5\nsleep 30');
  const seen = await type(attempt, look);
  await type(attempt, 'next\necho second');
  const resumed = await killAndResume();
  await turns(count);
  pass(600);
  await type(resumed, 'prev');
  expect(await type(resumed, look)).toBe(seen);
  expect([screenOf(resumed).includes('has changed'), faults]).toEqual([false, []]);
});

test.each([3, 50])('finishing %i turns into the replay grades every task', async (count) => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'echo alpha > note\ntrue\nnext\nkubectl create ns shop');
  const resumed = await killAndResume();
  await turns(count);
  await type(resumed, 'finish');
  expect(finishedRecord(resumed).ending).toMatchObject({ score: 5, max: 5 });
});

test('exit leaves the attempt, and the same shell is there later, as are tasks not on screen', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'echo alpha > note\nnext\ncd /tmp\nexit');
  expect(attempt.state().activity.kind).toBe('left');
  const resumed = await killAndResume();
  expect(await type(resumed, 'pwd')).toBe('/tmp');
  expect(screenOf(resumed)).not.toContain('has changed');
  await type(resumed, 'finish');
  expect(finishedRecord(resumed).ending).toMatchObject({ score: 2, max: 5 });
});

test('what was reset stays reset', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'touch old\nreset\ny\ntouch new');
  expect(await type(await killAndResume(), 'echo old* new*')).toBe('old* new');
});

test('where the replay differs the learner is told, and the transcript is kept', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'cat keep\necho alpha > note');
  const resumed = await killAndResume(bankWith({ setup: 'echo changed > keep' }));
  expect(screenOf(resumed)).toMatch(/cat keep\nkept\n.*has changed since/s);
  expect(await type(resumed, 'cat note')).toBe('alpha');
});

test('a question that is gone is left out, and the rest goes on', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, 'ls');
  const resumed = await killAndResume(bankWith('gone'));
  expect(screenOf(resumed)).toContain('no longer in the bank');
  await type(resumed, 'next\nkubectl create ns shop\nfinish');
  expect(finishedRecord(resumed).ending).toMatchObject({ score: 3, max: 3 });
});
