import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bankOf, computer, screenOf, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const PLAN = { mode: 'practice', topic: 'reports' };
const LOOK = 'kubectl get pods,events -A -o yaml; date';

/** The test's platform waits for one turn of the event loop, and a boot takes none. */
async function pause() {
  for (let turn = 0; turn < 5; turn++) await setImmediate();
}

async function warmedUp() {
  const machine = computer(bank);
  const trainer = machine.launch();
  await trainer.warmUp();
  return { ...machine, trainer };
}

test('warming up stores nothing and meets no fault', async () => {
  const { trainer, faults } = await warmedUp();
  expect([faults, trainer.history.unfinished(), trainer.history.finished()]).toEqual([[], [], []]);
});

test('a cluster that was booted ahead is the one that a replay boots', async () => {
  const { trainer, pass, launch } = await warmedUp();
  pass(120);
  const attempt = await trainer.start(PLAN);
  const seen = await type(attempt, LOOK);
  expect(seen).toMatch(/09:00:00 UTC 2026$/);
  attempt.leave();

  const later = launch();
  const resumed = await later.resume(later.history.unfinished()[0].id);
  expect(screenOf(resumed)).not.toContain('has changed');
  expect(await type(resumed, LOOK)).toBe(seen);
});

test('no two tasks or resets share a cluster', async () => {
  const { trainer } = await warmedUp();
  const attempt = await trainer.start(PLAN);
  for (const move of ['next', 'reset\ny', 'reset\ny']) {
    expect(await type(attempt, 'kubectl create namespace mine')).toBe('namespace/mine created');
    await pause();
    await type(attempt, move);
  }
});

test('one that has waited long, or is of another seed, is not used', async () => {
  const stale = await warmedUp();
  stale.pass(7200);
  expect(await type(await stale.trainer.start(PLAN), 'date')).toContain('11:00:00');

  const seeded = await warmedUp();
  seeded.pass(120);
  expect(await type(await seeded.trainer.start({ ...PLAN, seed: 77 }), 'date')).toContain('09:02:00');
});
