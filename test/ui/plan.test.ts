import { expect, test } from 'vitest';
import { dayOf, formatDay } from '../../src/trainer/coach/progress/days.ts';
import { openApp } from './support/app.ts';

test("the date is asked for once, and then one key starts today's work", async () => {
  const app = openApp({ screen: 'home' });
  expect(await app.press('a')).toContain('On which day is your exam?');
  expect(await app.type('03/04/2027', '\r')).toContain('is unclear');
  const date = formatDay(dayOf(app.trainer.now()) + 30);
  await app.type('\x15', date, '\r');
  expect(await app.type('45', '\r')).toContain(`The exam is on ${date}. The plan has 30 days of 45 minutes.`);
  expect(await app.press('q')).toMatch(/n Today's work +\d+ min to go: Lesson: Getting by in vim/);
  await app.press('n');
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'lesson', lesson: 'vim' });
});

test('without a readiness estimate, a key starts what is missing', async () => {
  const app = openApp({ screen: 'progress' });
  await app.press('r');
  expect(app.trainer.start).toHaveBeenCalledWith(expect.objectContaining({ title: 'For a readiness estimate' }));
});

test('the briefing leads to the hard exam', async () => {
  const app = openApp({ screen: 'briefing' });
  expect(await app.press('h')).toContain('harder than the real exam');
  await app.press('\r');
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'exam', hard: true });
});
