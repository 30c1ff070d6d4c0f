import { expect, test } from 'vitest';
import { openApp } from './support/app.ts';
import { attempt } from './support/records.ts';
import { stagedAttempt } from './support/staged-attempt.ts';

const DOWN = '\x1b[B';

test('the home screen leads with Continue, which starts the first lesson', async () => {
  const app = openApp({ screen: 'home' });
  expect(await app.text()).toMatch(/› c Continue +Unit 1 of 2: Getting by in vim/);
  await app.press('\r');
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'lesson', lesson: 'vim' });
});

test('the course is listed by unit, and a step can be skipped and taken back', async () => {
  const app = openApp({ screen: 'home' });
  expect(await app.press('o')).toMatch(
    /› +Placement drill.*\n +1\. The basics\n +· Getting by in vim.*2\. Keeping data/s,
  );
  expect(await app.type(DOWN, '\t')).toMatch(/» Getting by in vim +skipped/);
  expect(await app.press('\t')).toMatch(/· Getting by in vim +6 min/);
});

test('the clock of a checkpoint waits for Enter', async () => {
  const app = openApp({ screen: 'course' });
  expect(await app.type('checkpoint keep', '\r')).toContain('66% passes it');
  expect(app.trainer.start).not.toHaveBeenCalled();
  await app.press('\r');
  expect(app.trainer.start).toHaveBeenCalledWith(
    expect.objectContaining({ mode: 'drill', title: 'Checkpoint: Keeping data' }),
  );
});

test('the end of a lesson leads to its tasks, and leaving it does not', async () => {
  for (const isOver of [true, false]) {
    const lesson = { id: 'taints', step: 9, steps: 9, isOver };
    const left = stagedAttempt({ mode: 'lesson', lesson, activity: { kind: 'left' } });
    const app = openApp({ screen: 'work', attempt: left });
    await app.text();
    const practice = expect.objectContaining({ mode: 'practice', title: 'Taints and tolerations' });
    expect(app.trainer.start.mock.calls).toEqual(isOver ? [[practice]] : []);
  }
});

test('the result of a lesson says what is missing, and c goes on', async () => {
  const record = attempt('half-right', undefined, { title: 'Taints and tolerations' });
  const app = openApp({ screen: 'taskReport', record, index: 0 }, { records: [record] });
  expect(await app.text()).toContain('Each task needs 66%. Next: Getting by in vim (c).');
  await app.press('c');
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'lesson', lesson: 'vim' });
});

test('the topic picker follows the course, under the headings of its units', async () => {
  const text = await openApp({ screen: 'topics' }).text();
  expect(text).toMatch(/1\. The basics\n +› Taints.*\n +2\. Keeping data\n +Volumes and claims/);
});
