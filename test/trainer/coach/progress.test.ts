import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/base/clock.ts';
import { Random } from '../../../src/base/random.ts';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { planFor } from '../../../src/trainer/coach/progress/advice.ts';
import { dayOf } from '../../../src/trainer/coach/progress/days.ts';
import { readinessDrill } from '../../../src/trainer/coach/progress/readiness.ts';
import { resultsOf } from '../../../src/trainer/coach/progress/results.ts';
import { statsOf } from '../../../src/trainer/coach/progress/stats.ts';
import { summaryOf } from '../../../src/trainer/history/summary.ts';
import { curriculum } from '../../support/trainer.ts';
import { START_TIME } from '../../support/world.ts';
import { attempt, question, task } from '../../ui/support/records.ts';

/** Two questions of three minutes on each topic: `taints-1` and `taints-2`. */
const bank = createBank({
  curriculum,
  entries: curriculum.topics.flatMap(({ id: topic, competency, domain }) =>
    [1, 2].map((number) => ({
      summary: question(`${topic}-${number}`, topic, { topic, competency, domain }),
      json: '{}',
    })),
  ),
});

function did(id: string, share = 1, { help = [], ...more } = {}) {
  const result = { score: 4 * share, max: 4, checks: [] };
  const taken = help.map((kind) => ({ kind, at: 0, text: '' }));
  return task({ question: bank.questions.find((each) => each.id === id), result, seconds: 150, help: taken, ...more });
}

const skipped = (id: string) => did(id, 0, { seconds: 2, transcript: [] });

function on(day: number, tasks, mode = 'practice') {
  return summaryOf(attempt('an-id', tasks, { mode, startedAt: new Date(START_TIME + day * DAY).toISOString() }));
}

/** The attempts are given oldest first. */
const statsOn = (day: number, ...attempts) => statsOf(attempts.toReversed(), bank, START_TIME + day * DAY);
const taintsAfter = (...attempts) => statsOn(0, ...attempts).topics.find(({ id }) => id === 'taints');
const masteryOf = (...tasks) => taintsAfter(...tasks.map((each) => on(0, [each]))).mastery;

describe('mastery', () => {
  test('is absent for what was never tried, only passed by, or lost to a fault of the trainer', () => {
    const faulty = did('taints-2', 0, { result: { score: 0, max: 4, checks: [], fault: 'ours' } });
    const stats = statsOn(0, on(0, [skipped('taints-1'), faulty, did('helm-1', 0)], 'drill'));
    expect(stats.topics.filter(({ mastery }) => mastery !== null)).toMatchObject([{ id: 'helm', mastery: 0 }]);
    expect(stats.domains.map(({ mastery }) => mastery)).toEqual([null, 0, null, null, null]);
    expect(stats.weakest).toEqual([{ topic: 'helm', title: 'Helm', reason: 'lost points in the only try' }]);
  });

  test('falls with help and lateness, but not with reading', () => {
    const after = (more) => masteryOf(did('taints-1', 1, more));
    expect(after({ help: ['learn'] })).toBe(100);
    expect(after({ help: ['why', 'why'] })).toBe(90);
    expect(after({ help: ['hint', 'hint'] })).toBe(72);
    expect(after({ help: ['solution'] })).toBe(30);
    expect(after({ seconds: 3600 })).toBe(75);
  });

  test('stands beside the coverage', () => {
    const { competencies } = statsOn(0, on(0, [did('etcd-faults-1')]));
    expect(competencies.find(({ id }) => id === 'troubleshoot-components')).toMatchObject({
      mastery: 100,
      coverage: 25,
    });
  });

  test('is not practised with the questions that were just done, where the topic has others', () => {
    const dealtAfter = (...tasks) => planFor('Weakest', ['taints'], resultsOf([on(0, tasks)]), bank).questions;
    expect(dealtAfter(did('taints-1', 0))).toEqual([{ id: 'taints-2' }]);
    expect(dealtAfter(did('taints-1', 0), did('taints-2', 0))).toHaveLength(2);
  });

  test('weighs late results above early ones', () => {
    expect(masteryOf(did('taints-1', 0), did('taints-1', 1))).toBeGreaterThan(60);
    expect(masteryOf(did('taints-1', 1), did('taints-1', 0))).toBeLessThan(40);
  });
});

describe('spaced repetition', () => {
  const dayDue = (...attempts) => Math.ceil((Date.parse(taintsAfter(...attempts).due) - START_TIME) / DAY);

  test('brings a topic back the sooner, the worse it went', () => {
    const waits = [
      did('taints-1', 0),
      did('taints-1', 1, { help: ['hint', 'hint'] }),
      did('taints-1'),
      did('taints-1', 1, { seconds: 60 }),
    ].map((each) => dayDue(on(0, [each])));
    // FSRS starts a card with a stability of 0.2, 1.3, 2.3 or 8.3 days.
    expect(waits).toEqual([1, 1, 2, 8]);
  });

  test('waits longer after each success, and only a day after a failure', () => {
    const attempts = [];
    const waits = [];
    for (let day = 0; attempts.length < 3; day += waits.at(-1)) {
      attempts.push(on(day, [did('taints-1')]));
      waits.push(dayDue(...attempts) - day);
    }
    expect(waits[1]).toBeGreaterThan(waits[0]);
    expect(waits[2]).toBeGreaterThan(waits[1]);
    expect(dayDue(...attempts, on(100, [did('taints-1', 0)]))).toBe(101);
  });

  test.each([1, 2, 3])('a learner who keeps failing one topic is offered it first (seed %i)', (seed) => {
    const random = new Random(seed);
    const [failing, ...others] = random.shuffled(curriculum.topics.map(({ id }) => id)).slice(0, 12);
    const sit = (ids: string[]) =>
      ids.map((id) => did(id, id.replace(/-\d$/, '') === failing ? 0.25 : random.pick([0.75, 1, 1])));
    const attempts = [on(0, sit([...others, failing].map((topic) => `${topic}-1`)))];
    for (let day = 1; day <= 20; day++) {
      const { due, weakest } = statsOn(day, ...attempts);
      expect([due[0], weakest[0]]).toMatchObject([
        { topic: failing, reason: 'scored 25% yesterday' },
        { topic: failing },
      ]);
      const { questions } = planFor(
        'Due',
        due.map(({ topic }) => topic),
        resultsOf(attempts.toReversed()),
        bank,
      );
      expect(questions[0].id).toMatch(new RegExp(`^${failing}-\\d$`));
      attempts.push(on(day, sit(questions.map(({ id }) => id))));
    }
  });
});

describe('readiness', () => {
  const fromEachDomain = (count: number) =>
    curriculum.domains.flatMap(({ id }) => bank.questions.filter(({ domain }) => domain === id).slice(0, count));
  const sat = (count: number, shareOf = () => 1) => fromEachDomain(count).map((each) => did(each.id, shareOf(each)));
  const readinessOn = (day: number, ...attempts) => statsOn(day, ...attempts).readiness;

  test('gives no estimate from too little, from practice, from repeats, or from long ago', () => {
    expect(readinessOn(0)).toEqual({ estimate: null, basis: expect.stringContaining('You have 0.') });
    expect(readinessOn(0, on(0, sat(2), 'exam'), on(0, sat(2), 'exam')).basis).toContain('You have 10.');
    expect(readinessOn(0, on(0, sat(6))).estimate).toBeNull();
    expect(readinessOn(60, on(0, sat(6), 'exam')).estimate).toBeNull();
    expect(readinessOn(0, on(0, sat(6).slice(0, 24), 'drill')).basis).toContain('none in Storage');
  });

  test('weighs the domains as the exam does, and says what it rests on', () => {
    const { estimate, basis } = readinessOn(
      0,
      on(
        0,
        sat(4, ({ domain }) => Number(domain !== 'troubleshooting')),
        'exam',
      ),
    );
    expect(estimate).toMatchObject({ percent: 70, verdict: 'too close to call' });
    expect(basis).toMatch(/20 different tasks.*cover 10 of \d+ topics, and took 83% of their time budget/);
    expect(
      readinessOn(
        0,
        on(
          0,
          sat(4, () => 0.25),
          'exam',
        ),
      ).estimate.verdict,
    ).toBe('not ready yet');
  });

  test('needs only one whole exam, and where there is none, a drill gives what is missing', () => {
    expect(readinessOn(0, on(0, sat(4).slice(0, 17), 'exam')).estimate).toMatchObject({ percent: 100 });
    const sized = { ...bank, questions: bank.questions.map((each) => ({ ...each, examSize: true })) };
    const first = on(0, sat(3).slice(0, 9), 'drill');
    const { questions } = readinessDrill([first], sized, dayOf(START_TIME));
    expect(questions).toHaveLength(6);
    const rest = questions.map(({ id }) => did(id));
    expect(readinessOn(0, first, on(0, rest, 'drill')).estimate).not.toBeNull();
  });

  test('is not dragged down by a hard exam', () => {
    const hard = sat(4, () => 0).map((each) => ({ ...each, question: { ...each.question, hard: true } }));
    expect(readinessOn(1, on(0, sat(4), 'exam'), on(1, hard, 'exam')).estimate.percent).toBe(100);
  });

  test('is not moved by an exam that was given up', () => {
    const givenUp = on(
      1,
      fromEachDomain(4).map(({ id }) => skipped(id)),
      'exam',
    );
    expect(readinessOn(1, on(0, sat(4), 'exam'), givenUp).estimate).toMatchObject({
      percent: 100,
      verdict: 'likely to pass',
    });
  });
});

test('a streak lasts through today, and best times need full marks without help', () => {
  const attempts = [
    on(0, [did('taints-1', 1, { seconds: 90 })]),
    on(1, [did('taints-1', 1, { seconds: 20, help: ['solution'] })]),
    on(2, [did('taints-1', 0.5, { seconds: 30 })]),
    on(5, [did('taints-1', 1, { seconds: 80 })]),
    on(6, [did('taints-1', 1, { seconds: 360 })]),
  ];
  const { streak, bestTimes, trend } = statsOn(7, ...attempts);
  expect(streak).toEqual({ current: 2, longest: 3 });
  expect(statsOn(8, ...attempts).streak.current).toBe(0);
  expect(bestTimes).toMatchObject([{ id: 'taints-1', seconds: 80, date: '2026-03-07' }]);
  expect(trend.map(({ percent, pace }) => [percent, pace]).slice(2)).toEqual([
    [50, 17],
    [100, 44],
    [100, 200],
  ]);
});
