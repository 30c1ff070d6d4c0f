import { describe, expect, it } from 'vitest';
import { RequestError } from '../../src/trainer/errors.ts';
import { ctrl, KEYS } from '../support/screen.ts';
import { openApp } from './support/app.ts';
import { attempt, SOLVED, task } from './support/records.ts';

const HOME = { screen: 'home' } as const;
const unfinished = attempt('open', [task()], { ending: undefined });

describe('the home screen', () => {
  it('offers to resume before anything else', async () => {
    const app = openApp(HOME, { records: [unfinished] });
    expect(await app.text()).toMatch(/› c Resume +Practice: Taint a node · 3:20 in/);
    await app.press(KEYS.enter);
    expect(app.trainer.resume).toHaveBeenCalledWith('open');
  });

  it('asks before it discards an attempt', async () => {
    const app = openApp(HOME, { records: [unfinished] });
    expect(await app.press('x')).toContain('Discard this unfinished attempt?');
    expect(await app.press('n')).toContain('Resume');
    expect(await app.press('xy')).not.toContain('Resume');
  });

  it('names damaged files, and lists the rest under help', async () => {
    const app = openApp(HOME, { problems: ['a.json is damaged', 'b.json is damaged', 'c.json is newer'] });
    expect(await app.text()).toMatch(/! a.json is damaged\n.*b.json.*\n.*1 more/);
    expect(await app.press('?', 'G')).toContain('c.json is newer');
  });

  it('says why an attempt cannot start, and goes on', async () => {
    const app = openApp(HOME, { records: [unfinished] });
    app.trainer.resume.mockRejectedValue(new RequestError('another trainer has it open'));
    expect(await app.press(KEYS.enter)).toContain('✗ another trainer has it open');
    await app.press('q');
    await expect(app.ended).resolves.toBe('');
  });

  it('keeps what is typed while the cluster starts', async () => {
    expect(await openApp(HOME).press('s', 'k get po')).toContain('$ k get po');
  });
});

describe('choosing a question', () => {
  it('searches topics, then questions', async () => {
    const app = openApp(HOME);
    expect(await app.press('p', 'drain')).not.toContain('Volumes');
    expect(await app.press(KEYS.enter, 'rain', KEYS.left.repeat(4), 'd')).toMatch(/Search: drain[\s\S]*› Drain a node/);
    await app.press(KEYS.enter);
    expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'practice', questions: [{ id: 'drain-a-node' }] });
  });

  it('clears a search that finds nothing before it goes back', async () => {
    const app = openApp(HOME);
    expect(await app.press('p', 'zebra', KEYS.enter)).toContain('Nothing matches the search.');
    expect(await app.press(ctrl('c'))).toContain('Volumes and claims');
    expect(await app.press(ctrl('c'))).toContain('Sandbox');
  });

  it('shows the best result so far', async () => {
    const app = openApp({ screen: 'topics' }, { records: [attempt('a'), attempt('b', [task({ result: SOLVED })])] });
    expect(await app.text()).toMatch(/Taints and tolerations.* 1\/2/);
    expect(await app.press(KEYS.enter)).toMatch(/Taint a node.*100% ✓\n.*Drain a node.*new/);
  });
});

describe('setting up a drill', () => {
  it('takes domains, topics, a count and a time', async () => {
    const app = openApp(HOME);
    const text = await app.press('d', KEYS.left.repeat(3), KEYS.tab.repeat(5), ' ', 'claims', ' ');
    expect(text).toContain('2 tasks from the 2 ticked, in 10 minutes');
    await app.press(KEYS.enter);
    expect(app.trainer.start).toHaveBeenCalledWith({
      mode: 'drill',
      topics: ['workloads', 'claims'],
      count: 2,
      minutes: 10,
    });
  });

  it.each([
    ['', []],
    ['taints', ['taints']],
  ])('with nothing ticked and the search %j draws from %j', async (query, topics) => {
    const app = openApp(HOME);
    await app.press('d', query, KEYS.enter);
    expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'drill', topics, count: 5 });
  });
});

it('starts the exam only after the briefing', async () => {
  const app = openApp({ screen: 'briefing', seed: 3 });
  expect(app.trainer.start).not.toHaveBeenCalled();
  await app.press(KEYS.enter);
  expect(app.trainer.start).toHaveBeenCalledWith({ mode: 'exam', seed: 3 });
});
