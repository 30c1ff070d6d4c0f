import { expect, test } from 'vitest';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { bankOf, computer, finishedRecord, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const questions = [{ id: 'write-note' }, { id: 'make-namespace' }];

async function drill() {
  const machine = computer(bank);
  const trainer = machine.launch();
  return { ...machine, trainer, attempt: await trainer.start({ mode: 'drill', questions, seed: 0 }) };
}

test('a drill gives no help, and asks before it finishes', async () => {
  const { attempt } = await drill();
  for (const word of ['check', 'hint', 'solution', 'true && solution']) {
    expect(await type(attempt, word)).toMatch(/^There is no `\w+` in a drill/);
  }
  expect(attempt.liveMap()).toBeUndefined();
  await type(attempt, 'echo alpha > note\nflag\nfinish');
  expect(attempt.state().activity).toMatchObject({ question: expect.stringContaining('1 task not begun, 1 flagged') });
  await type(attempt, 'y');
  expect(finishedRecord(attempt).ending).toMatchObject({ reason: 'finished', score: 2, max: 5 });
});

test('the timer is real time: neither sleep nor the system clock moves it', async () => {
  const { attempt, pass, clock } = await drill();
  pass(10);
  await type(attempt, 'sleep 3600\nnext');
  clock.wallOffset = 86_400_000;
  pass(5);
  expect(attempt.timer()).toEqual({ seconds: 15, taskSeconds: 5, secondsLeft: 285 });
});

test('a world follows real time, but stands still while another task is on screen', async () => {
  const { attempt, pass } = await drill();
  const start = Number(await type(attempt, 'date +%s'));
  pass(7);
  attempt.tick();
  await type(attempt, 'next');
  pass(100);
  await type(attempt, 'prev');
  pass(2);
  expect(Number(await type(attempt, 'date +%s')) - start).toBe(9);
});

test('it warns, and at zero grades what is there', async () => {
  const { attempt, pass, trainer } = await drill();
  await type(attempt, 'echo alpha > note');
  pass(245);
  attempt.tick();
  expect(attempt.state().warning).toBe('1 minute left.');
  pass(60);
  attempt.tick();
  await attempt.idle();
  expect(finishedRecord(attempt).ending).toMatchObject({ reason: 'time', score: 2, max: 5 });
  expect(trainer.history.finished()[0].seconds).toBe(300);
});

test('the timer runs while an editor is open, and what is saved too late does not count', async () => {
  const { attempt, pass } = await drill();
  await type(attempt, 'vi note');
  pass(301);
  attempt.finishEdit({ kind: 'saved', content: 'alpha\n' });
  await attempt.idle();
  expect(finishedRecord(attempt).ending).toMatchObject({ reason: 'time', score: 0 });
});

test('the next drill prefers what was not seen lately', async () => {
  const trainer = computer(bank).launch();
  for (let round = 0; round < 2; round++) await type(await trainer.start({ mode: 'drill', count: 1 }), 'finish\ny');
  const ids = trainer.history.finished().map(({ tasks }) => tasks[0].id);
  expect(ids.sort()).toEqual(['make-namespace', 'write-note']);
});

test('Pods that are still starting when their task is left get the time that a real cluster would give them', async () => {
  const trainer = computer().launch();
  const { solution } = questionAt(trainer.bank, 'probes-add', 0);
  const attempt = await trainer.start({ mode: 'drill', questions: [{ id: 'probes-add' }], seed: 0 });
  await type(attempt, solution.replace('periodSeconds: 5', '$&\n          initialDelaySeconds: 8'));
  expect(await type(attempt, 'kubectl get pods -A')).toContain('0/1');
  await type(attempt, 'finish\ny');
  const { score, max } = finishedRecord(attempt).ending;
  expect([score, max > 0]).toEqual([max, true]);
});
