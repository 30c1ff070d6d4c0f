import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { bankOf, computer, curriculum, finishedRecord, screenOf, type } from '../../support/trainer.ts';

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
  return { ...machine, attempt, killAndResume };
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
  for (let turn = 0; turn < 9; turn++) await setImmediate();
  attempt.interrupt();
  await attempt.idle();
  const turns = await type(attempt, 'wc -l < turns');
  expect(Number(turns)).toBeGreaterThan(1);
  expect(await type(await killAndResume(), 'wc -l < turns')).toBe(turns);
});

test('a watch that was running at the kill goes on, and can be stopped', async () => {
  const { attempt, killAndResume } = await begin();
  attempt.submit('sleep infinity');
  await setImmediate();
  attempt.leave();
  const resumed = await killAndResume();
  resumed.interrupt();
  await resumed.idle();
  expect(await type(resumed, 'echo $?')).toBe('130');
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
