import { describe, expect, it } from 'vitest';
import { routeToResult } from '../../src/ui/screens/report/route.ts';
import { KEYS } from '../support/screen.ts';
import { openApp } from './support/app.ts';
import { attempt, EXAM, LONG_HISTORY, task } from './support/records.ts';

describe('the list of attempts', () => {
  it('says so when it is empty', async () => {
    expect(await openApp({ screen: 'review' }).text()).toContain('Nothing yet.');
  });

  it('scrolls, searches and filters two thousand', async () => {
    const app = openApp({ screen: 'review' }, { records: LONG_HISTORY });
    expect(await app.press(KEYS.end)).toContain('–2000 of 2000');
    expect(await app.press('claim')).toMatch(/› 2026-03-04 10:00 +Exam .* 85%/);
    expect(await app.press(KEYS.tab, KEYS.tab)).toMatch(/\[Practice\][\s\S]*Nothing matches/);
    expect(await app.press(KEYS.tab, KEYS.tab, KEYS.enter)).toContain('Practise next (p): Volumes and claims');
  });
});

describe('the report of a task', () => {
  const open = (columns = 80) => openApp(routeToResult(attempt('a')), { columns });

  it('gives wanted, found and the near miss, then the solution', async () => {
    const text = await open().text();
    expect(text).toMatch(
      /wanted +env=staging:NoSchedule\n +found +env=staging:NoExecute\n +near miss the effect differs/,
    );
    expect(text).toContain('kubectl taint node worker-2');
  });

  it('has the commands with their times, and the YAML as it was edited', async () => {
    const text = await open().press(KEYS.tab);
    expect(text).toMatch(/0:10 ✗ .*k tiant node worker-2\n +error: unknown command/);
    expect(text).toMatch(/2:20 +saved \/home\/student\/pod.yaml\n +- image: ngnix\n +\+ image: nginx/);
  });

  it("puts the learner's way beside the solution where there is room", async () => {
    expect(await open(160).press('3')).toMatch(/Your way \(3 commands\) +│ The solution/);
    expect(await open(80).press('3')).toMatch(/NoExecute\n\n +The solution/);
  });

  it('says where the time went', async () => {
    const text = await open().press('4');
    expect(text).toContain('0:20 over the budget');
    expect(text).toContain('1:30  from 0:10, before vim pod.yaml');
  });

  it('explains every option of a concept question', async () => {
    const options = [
      { text: 'It evicts', correct: false, why: 'Only NoExecute does.' },
      { text: 'It repels', correct: true, why: 'New Pods stay away.' },
    ];
    const text = await openApp(routeToResult(attempt('a', [task({ options, chosen: [0] })]))).text();
    expect(text).toMatch(/✗ a\) It evicts ← your answer\n +Only NoExecute does.\n +✓ b\) It repels/);
  });

  it('is not given for an unfinished attempt, whose solutions it would show', () => {
    expect(() => routeToResult(attempt('a', [task()], { ending: undefined }))).toThrow('is not finished');
  });
});

it.each([
  ['r', [{ id: 'bind-a-claim', seed: 16 }]],
  ['v', [{ id: 'bind-a-claim' }]],
  ['f', [12, 13, 14, 15, 16].map((seed) => ({ id: 'bind-a-claim', seed }))],
])('tries again with the key %s', async (key, questions) => {
  const app = openApp(routeToResult(EXAM));
  await app.press(KEYS.end, key);
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'practice', questions });
});
