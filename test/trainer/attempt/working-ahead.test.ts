import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bankOf, computer, finishedRecord, screenOf, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const PLAN = { mode: 'practice', topic: 'reports' };
const SEEDED = { ...PLAN, seed: 77 };
const LOOK = 'kubectl get pods,events -A -o yaml; date';

/** The test's platform waits for one turn of the event loop, so each step of the work takes one. */
async function pause(turns = 50) {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
}

async function warmedUp(ownBank = bank) {
  const machine = computer(ownBank, { hasPauses: true });
  const trainer = machine.launch();
  await trainer.warmUp();
  return { ...machine, trainer };
}

test('working ahead stores nothing and meets no fault', async () => {
  const { trainer, faults } = await warmedUp();
  await trainer.expect(PLAN);
  expect([faults, trainer.history.unfinished(), trainer.history.finished()]).toEqual([[], [], []]);
});

/** Leaves the attempt, and checks that another trainer's replay of it shows the same cluster. */
async function expectSameOnReplay(attempt, launch) {
  const seen = await type(attempt, LOOK);
  attempt.leave();
  const later = launch();
  const resumed = await later.resume(later.history.unfinished()[0].id);
  expect(screenOf(resumed)).not.toContain('has changed');
  expect(await type(resumed, LOOK)).toBe(seen);
}

test('a cluster that was booted ahead is the one that a replay boots', async () => {
  const { trainer, pass, launch } = await warmedUp();
  pass(120);
  const attempt = await trainer.start(PLAN);
  expect(await type(attempt, 'date')).toMatch(/09:00:00 UTC 2026$/);
  await expectSameOnReplay(attempt, launch);
});

test.each([1, 2, 4, 6, 9, 50])('a question that is started %i turns into its set-up is whole', async (turns) => {
  const { trainer, launch, faults } = await warmedUp();
  void trainer.expect(SEEDED);
  await pause(turns);
  await expectSameOnReplay(await trainer.start(SEEDED), launch);
  expect(faults).toEqual([]);
});

test.each([
  ['a practice', SEEDED],
  ['a drill', { mode: 'drill', count: 2, seed: 77 }],
  ['an exam', { mode: 'exam' }, bankOf()],
  ['the sandbox', { mode: 'sandbox' }],
])('%s that was expected is ready', async (_, plan, ownBank = bank) => {
  const { trainer, pass } = await warmedUp(ownBank);
  await trainer.expect(plan);
  pass(120);
  expect(await type(await trainer.start(plan), 'date')).toMatch(/09:00:00 UTC 2026$/);
});

test.each([4, 50])('a question that was expected for %i turns leaves no trace in another', async (turns) => {
  const { trainer, launch, faults } = await warmedUp();
  for (const id of ['which-namespaces', 'write-note']) {
    void trainer.expect({ mode: 'practice', questions: [{ id }] });
    await pause(turns);
  }
  await expectSameOnReplay(await trainer.start({ mode: 'practice', questions: [{ id: 'make-namespace' }] }), launch);
  expect(faults).toEqual([]);
});

test('the next task, and a cluster to reset it, are ready while the learner works on this one', async () => {
  const { trainer, pass, launch } = await warmedUp();
  const attempt = await trainer.start(PLAN);
  await pause();
  pass(120);
  for (const move of ['next', 'reset\ny']) {
    await type(attempt, move);
    expect(await type(attempt, 'date')).toMatch(/09:00:00 UTC 2026$/);
  }
  await expectSameOnReplay(attempt, launch);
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
  expect(await type(await seeded.trainer.start(SEEDED), 'date')).toContain('09:02:00');
});

async function resumedOnTheSecondTask() {
  const { trainer, launch, ...machine } = await warmedUp();
  const attempt = await trainer.start(PLAN);
  await type(attempt, 'kubectl create deployment web --image=nginx:1.27\nn=5\nsleep 30');
  const seen = await type(attempt, `${LOOK}; echo $n`);
  await type(attempt, 'next\necho second');
  attempt.leave();
  const later = launch();
  return { ...machine, seen, resumed: await later.resume(later.history.unfinished()[0].id) };
}

test.each([0, 3, 4, 5, 7, 50])(
  'a task is as it was left, %i turns into its replay in the background',
  async (turns) => {
    const { resumed, seen, pass, faults } = await resumedOnTheSecondTask();
    await pause(turns);
    pass(600);
    expect(await type(resumed, 'echo typed')).toBe('typed');
    await type(resumed, 'prev');
    await pause();
    expect(await type(resumed, `${LOOK}; echo $n`)).toBe(seen);
    pass(60);
    expect(await type(resumed, 'date')).toContain('09:01:30');
    expect([screenOf(resumed).includes('has changed'), faults]).toEqual([false, []]);
  },
);

test.each([4, 50])('finishing %i turns into the replay grades every task', async (turns) => {
  const { resumed, faults } = await resumedOnTheSecondTask();
  await pause(turns);
  await type(resumed, 'finish');
  expect(finishedRecord(resumed).tasks.map(({ result }) => result.fault)).toEqual([undefined, undefined]);
  expect(faults).toEqual([]);
});
