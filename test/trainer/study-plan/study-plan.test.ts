import { expect, test } from 'vitest';
import { DAY } from '../../../src/base/clock.ts';
import { dayOf, formatDay } from '../../../src/trainer/coach/progress/days.ts';
import { courseProgress } from '../../../src/trainer/course/progress.ts';
import { parseExamDate } from '../../../src/trainer/study-plan/goal.ts';
import { examShares, minutesOf } from '../../../src/trainer/study-plan/items.ts';
import { studyPlanOf } from '../../../src/trainer/study-plan/study-plan.ts';
import { cli } from '../../support/cli.ts';
import { bankOf, temporaryFolder } from '../../support/trainer.ts';
import { START_TIME } from '../../support/world.ts';

const bank = bankOf();
const FIRST_DAY = dayOf(START_TIME);

/** Someone with an exam in so many days, who does what the plan says and gets `share` of each task's points. */
function learner(examIn: number, minutes: number) {
  const attempts = [];
  const typed = [];
  const goal = { examDate: formatDay(FIRST_DAY + examIn), minutes };
  const progress = () => courseProgress(bank, attempts, { typed, skipped: [] });
  const planOn = (day: number) => studyPlanOf(goal, { bank, attempts, progress: progress(), today: FIRST_DAY + day });

  function sit(day: number, mode: string, questions, shareOf = (_) => 1) {
    const tasks = questions.map((each) => {
      return { ...each, seconds: 50 * each.minutes, score: 4 * shareOf(each), max: 4, help: [], tried: true };
    });
    const sum = (field) => tasks.reduce((total, task) => total + task[field], 0);
    const startedAt = new Date(START_TIME + day * DAY).toISOString();
    attempts.unshift({ mode, startedAt, tasks, seconds: sum('seconds'), score: sum('score'), max: sum('max') });
  }

  function follow(day: number) {
    for (const { kind, step, topic } of planOn(day).days[0].items) {
      const tasks = progress().steps.find((each) => each.id === step && each.kind === kind)?.tasks;
      if (kind === 'lesson') typed.push(step);
      const ofTopic = bank.questions.filter((question) => question.topic === topic).slice(0, 1);
      sit(day, { checkpoint: 'drill', exam: 'exam' }[kind] ?? 'practice', tasks ?? ofTopic);
    }
  }

  return { planOn, sit, follow, progress };
}

const itemsOf = (plan, kind) => plan.days.flatMap(({ items }) => items.filter((item) => item.kind === kind));
const mockDaysOf = (plan) => plan.days.flatMap(({ items }, day) => (items[0]?.kind === 'exam' ? day : []));

test('a beginner with 60 days gets the whole course in order, with reviews, and mock exams towards the end', () => {
  const { planOn, progress } = learner(60, 90);
  const plan = planOn(0);
  const lessons = progress().steps.filter(({ kind }) => kind === 'lesson');
  expect(itemsOf(plan, 'lesson').map(({ step }) => step)).toEqual(lessons.map(({ id }) => id));
  expect([plan.days.length, plan.leftOut, mockDaysOf(plan)]).toEqual([60, [], [46, 51, 55, 58]]);
  expect(itemsOf(plan, 'review').length).toBeGreaterThan(60);
  for (const { items } of plan.days) expect(minutesOf(items)).toBeLessThanOrEqual(items[0].kind === 'exam' ? 120 : 90);
});

test('a beginner who follows it each day finishes the course', () => {
  const { follow, progress } = learner(60, 90);
  for (let day = 0; day < 60; day++) follow(day);
  expect(progress().steps.filter(({ kind, state }) => kind === 'lesson' && state === 'open')).toEqual([]);
});

test('with 7 days the placement comes first, and what is left out is named and counts least', () => {
  const { planOn, sit } = learner(7, 120);
  expect(planOn(0).days[0].items[0].kind).toBe('placement');
  const placement = bank.curriculum.course.placement.map(({ task }) => bank.questions.find(({ id }) => id === task));
  sit(0, 'drill', placement);

  const plan = planOn(0);
  expect([itemsOf(plan, 'placement'), mockDaysOf(plan)]).toEqual([[], [5]]);
  expect(itemsOf(plan, 'lesson').map(({ step }) => step)).not.toContain('pods');
  expect(plan.notes[0]).toMatch(/^Time is too short.*leaves out \d+ checkpoints? and \d+ topics/);
  const shares = examShares(bank);
  const meanShare = (items) => items.reduce((sum, { topic }) => sum + (shares.get(topic) ?? 0), 0) / items.length;
  const lessonsLeftOut = plan.leftOut.filter(({ kind }) => kind === 'lesson');
  expect(meanShare(itemsOf(plan, 'lesson'))).toBeGreaterThan(meanShare(lessonsLeftOut));
});

test('after a missed week it goes on where the learner stopped, with reviews first, and says what no longer fits', () => {
  const { planOn, follow, progress } = learner(30, 120);
  for (let day = 0; day < 7; day++) follow(day);
  const [onTime, late] = [planOn(7), planOn(14)];
  expect(late.days[0]).toMatchObject({ date: formatDay(FIRST_DAY + 14), items: { 0: { kind: 'review' } } });
  expect(late.leftOut.length).toBeGreaterThan(onTime.leftOut.length);
  const done = progress().steps.flatMap(({ kind, id, state }) => (kind === 'lesson' && state === 'done' ? id : []));
  expect(itemsOf(late, 'lesson').filter(({ step }) => done.includes(step))).toEqual([]);
});

test('a failed task comes back as a weak spot the next day, and the time spent today counts', () => {
  const { planOn, sit } = learner(60, 60);
  const before = minutesOf(planOn(0).days[0].items);
  sit(0, 'practice', bank.questions.filter(({ topic }) => topic === 'helm').slice(0, 4), () => 0);
  const { days } = planOn(0);
  expect(days[1].items[0]).toMatchObject({ kind: 'weak', topic: 'helm' });
  expect(minutesOf(days[0].items)).toBeLessThan(before);
});

test.each([0, 1, 2, 400])('an exam in %i days, with 10 minutes a day, has a plan', (days) => {
  expect(learner(days, 10).planOn(0).days).toHaveLength(Math.max(1, days));
});

test.each([
  ['2026-03-01', 'is in the past; today is 2026-03-02'],
  ['03/04/2026', 'is unclear'],
  ['2026-02-30', 'the calendar has no 2026-02-30'],
  ['2026-13-04', 'the calendar has no'],
  ['next friday', 'is not a date'],
  ['2062-04-03', 'over two years away'],
])('the date %s is refused', (date, why) => {
  expect(() => parseExamDate(date, FIRST_DAY)).toThrow(why);
});

test('a date with the year first may be typed loosely', () => {
  expect(parseExamDate(' 2026/4/3 ', FIRST_DAY)).toBe('2026-04-03');
});

test('`plan --json` gives the days, and keeps the date', async () => {
  const home = temporaryFolder();
  const examDate = formatDay(dayOf(Date.now()) + 20);
  const first = await cli(['plan', '--exam-date', examDate, '--minutes', '45', '--json'], { home });
  expect(JSON.parse(first.stdout)).toMatchObject({ examDate, minutes: 45, days: { length: 20 } });
  expect((await cli(['plan'], { home })).stdout).toContain(`The exam is on ${examDate}.`);
});
