import { expect, it, vi } from 'vitest';
import { openApp } from './support/app.ts';
import { attempt, CLAIM, EXAM, SOLVED, task } from './support/records.ts';

const records = [
  attempt('failed', [task({ question: CLAIM })]),
  attempt('solved', [task({ result: SOLVED, seconds: 60 })]),
];
const CLAIM_PRACTICE = { mode: 'practice', questions: [{ id: 'bind-a-claim' }] };

it('the home screen offers what is due and what is weakest, and says why', async () => {
  const app = openApp({ screen: 'home' }, { records });
  const text = await app.text();
  expect(text).toMatch(/t Due today +Volumes and claims: scored 50% 2 days ago\n/);
  expect(text).toMatch(/w Weakest first +Volumes and claims: lost points in the only try\n/);
  await app.press('w');
  expect(app.trainer.start).toHaveBeenCalledWith({ ...CLAIM_PRACTICE, title: 'Weakest first' });
  expect(await openApp({ screen: 'home' }).text()).not.toMatch(/Due today|Weakest/);
});

it("an exam's result says what to practise next, and starts it", async () => {
  const app = openApp({ screen: 'result', record: EXAM }, { records: [EXAM] });
  expect(await app.text()).toContain('Practise next (p): Volumes and claims (5 points lost)');
  await app.press('p');
  expect(app.trainer.start).toHaveBeenCalledWith(expect.objectContaining(CLAIM_PRACTICE));
});

it('progress has trends, bars for what was tried, and best times', async () => {
  const app = openApp({ screen: 'progress' }, { records });
  expect(await app.text()).toMatch(/Score {2}█▅ {2}latest 50%\n +Time {3}▂▅ {2}latest 111% of budget/);
  expect(await app.press('\t')).toMatch(/Volumes and claims +█+░+ +49% {2}due today/);
  expect(await app.press('\t')).toMatch(/Taint a node +1:00 +3:00 {2}2026-03-04/);
  expect(await openApp({ screen: 'progress' }).press('2')).toMatch(/Taints and tolerations +untried/);
});

it('primers and docs can be searched and read from the home screen', async () => {
  const app = openApp({ screen: 'home' });
  await app.press('l');
  await vi.waitFor(async () => expect(await app.text()).toContain('learn taints'), 10_000);
  await app.press('\t');
  await app.press('limitrange');
  expect(await app.press('\r')).toContain('kind: LimitRange');
});

it('a review shows the cluster as the task left it', async () => {
  const record = attempt('left', [task({ aftermath: 'Pod web is Pending.\n✗ worker-1\n    it is cordoned' }), task()]);
  const app = openApp({ screen: 'taskReport', record, index: 0 });
  expect(await app.press('5')).toMatch(/\[Cluster\].*✗ worker-1\n +it is cordoned/s);
  expect(await app.press('\u001b[C')).toContain('No picture of the cluster was kept');
});
