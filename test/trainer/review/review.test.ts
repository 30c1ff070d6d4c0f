import { describe, expect, it } from 'vitest';
import { summaryOf } from '../../../src/trainer/history/summary.ts';
import { percentOf, reachesPassMark, scoreByDomain } from '../../../src/trainer/review/scores.ts';
import { learnersWay, timeSpentOn } from '../../../src/trainer/review/time-spent.ts';
import { attempt, BANK, CLAIM, command, task } from '../../ui/support/records.ts';

describe('where the time went', () => {
  it('finds the failed command and the longest pauses; time in an editor is no pause', () => {
    const spent = timeSpentOn(task());
    expect(spent).toMatchObject({ seconds: 200, budgetSeconds: 180, runningSeconds: 40 });
    expect(spent.failed).toMatchObject([{ error: 'error: unknown command', seconds: 10 }]);
    expect(spent.pauses.map(({ seconds, before }) => [seconds, before?.text])).toEqual([
      [90, 'vim pod.yaml'],
      [50, 'finish'],
    ]);
  });

  it('does not blame a grep that found nothing', () => {
    expect(timeSpentOn(task({ transcript: [command(1, 'grep x f', { status: 1 })] })).failed).toEqual([]);
  });

  it('is one long pause where nothing was typed', () => {
    expect(timeSpentOn(task({ transcript: [] })).pauses).toEqual([{ at: 0, seconds: 200 }]);
  });
});

it("takes the learner's way from the last reset", () => {
  const transcript = [
    command(1, 'old'),
    { kind: 'reset', at: 2 },
    command(3, 'hint', { trainerWord: true }),
    command(4, 'new'),
  ];
  expect(learnersWay(task({ transcript }))).toMatchObject([{ text: 'new' }]);
});

describe('scores', () => {
  it('never round up to a pass', () => {
    expect(percentOf({ score: 65.9, max: 100 })).toBe(65);
    expect(reachesPassMark({ score: 65.9, max: 100 })).toBe(false);
    expect(reachesPassMark({ score: 33, max: 50 })).toBe(true);
  });

  it('leave out of its domain a task that the trainer could not grade', () => {
    const broken = task({ question: CLAIM, result: { score: 0, max: 4, checks: [], fault: 'a probe failed' } });
    const { tasks } = summaryOf(attempt('a', [task(), broken]));
    expect(scoreByDomain(tasks, BANK.curriculum)).toMatchObject([{ domain: { id: 'workloads' }, score: 1, max: 2 }]);
  });
});
