import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { LiveAttempt } from '../../../src/trainer/attempt/live-attempt.ts';
import { coveringSeeds } from '../../../src/trainer/bank/variants.ts';
import { deal } from '../../../src/trainer/reflex/deal.ts';
import { REFLEX_MEMORY } from '../../../src/trainer/reflex/memory.ts';
import { proveReflex } from '../../../src/trainer/reflex/prove.ts';
import { reflexAt } from '../../../src/trainer/reflex/reflex.ts';
import { ALL_REFLEXES, reflexTopicNamed } from '../../../src/trainer/reflex/topics.ts';
import { computer, screenOf, turns, type } from '../../support/trainer.ts';
import { openApp } from '../../ui/support/app.ts';

const SEED = 1;
const deckOf = (topic: string) => deal(reflexTopicNamed(topic).prompts, REFLEX_MEMORY.initial, SEED);
const outcomesOf = (round: LiveAttempt) => round.state().round.results.map(({ outcome }) => outcome);

test('there are at least 80 prompts, each with an id of its own and with variants', () => {
  const { prompts } = ALL_REFLEXES;
  expect(prompts.length).toBeGreaterThanOrEqual(80);
  expect(new Set(prompts.map(({ id }) => id)).size).toBe(prompts.length);
  expect(prompts.filter(({ source }) => coveringSeeds(source).length < 2)).toEqual([]);
  const variants = prompts.flatMap((prompt) => coveringSeeds(prompt.source).map((seed) => reflexAt(prompt, seed)));
  expect(variants.filter(({ question }) => question.text.length > 120)).toEqual([]);
  expect(() => reflexTopicNamed('taint')).toThrow('did you mean taints?');
});

test('a prompt ends as soon as it is met, and the slow and the missed come back first', async () => {
  const { launch, pass, faults } = computer();
  const trainer = launch();
  const [first, second, third] = deckOf('taints');
  const round = await trainer.start({ mode: 'reflex', topic: 'taints', seed: SEED });
  await type(round, 'k get nodes');
  expect(round.state().current).toBe(0);
  pass(5);
  await type(round, first.question.solution.replace(/^k /, 'kubectl '));
  expect(screenOf(round)).toContain(`✓ 5.0 s\n  yours:    \`\` kubectl`);
  expect(screenOf(round)).toContain(`shortest: \`${first.question.solution}\``);
  pass(60);
  await type(round, second.question.solution);
  await type(round, 'next');
  expect(screenOf(round)).toContain(third.question.solution);
  await type(round, 'finish');
  expect(outcomesOf(round)).toEqual(['quick', 'slow', 'missed']);
  expect([trainer.history.finished(), trainer.history.unfinished(), faults]).toEqual([[], [], []]);

  const later = await launch().start({ mode: 'reflex' });
  const ids = later.state().tasks.map(({ question }) => question.id);
  expect([ids[0], ids[2]].sort()).toEqual([second.id, third.id].sort());
  expect(ids).not.toContain(first.id);

  const again = await launch().start({ mode: 'reflex', topic: 'taints', seed: SEED });
  expect(again.state().round).toMatchObject({ best: 5, bestRound: 2 });
  pass(4);
  await type(again, first.question.solution);
  expect(screenOf(again)).toContain('✓ 4.0 s · a new best, from 5.0 s');
});

test('a query is judged by what it printed, and a damaged settings file only costs the times', async () => {
  const { launch, home } = computer();
  writeFileSync(join(home, 'settings.json'), '{');
  const deck = deckOf('jsonpath');
  const round = await launch().start({ mode: 'reflex', topic: 'jsonpath', seed: SEED });
  await type(round, 'k get ns default -o yaml');
  expect(outcomesOf(round)).toEqual([]);
  for (const { question } of deck.slice(0, 2)) await type(round, question.solution);
  expect(outcomesOf(round)).toEqual(['quick', 'quick']);
  expect(round.state().warning).toContain('Your times are not saved');
});

test('after three minutes the screen shows the round', async () => {
  const { launch, pass } = computer();
  const [first, second] = deckOf('labels');
  const attempt = await launch().start({ mode: 'reflex', topic: 'labels', seed: SEED });
  const app = openApp({ screen: 'work', attempt });
  expect(await app.text()).toMatch(/Reflexes.*0 met.*3:00 left/);
  pass(7);
  await type(attempt, first.question.solution);
  pass(200);
  attempt.tick();
  await turns(5);
  const screen = await app.text();
  expect(screen).toContain('1 prompt met · 1 to repeat');
  expect(screen).toMatch(/✓ 7.0 s[\s\S]*✗ Missed/);
  expect(screen).toContain(`shortest: ${second.question.solution}`);
});

test('the proof catches a prompt that is met already, a solution that fails and a near miss that passes', async () => {
  const source = { task: 'Do it.', check: { exists: { of: 'ns/default' } }, solution: 'k get ns', wrong: 'true' };
  const problemsOf = async (fields) =>
    (await proveReflex({ prompt: { id: 'broken', topic: 'labels', source: fields }, mixes: 0 })).problems;
  expect(await problemsOf(source)).toEqual(['seed 0: untouched, it is met', 'seed 0: `true` meets it']);
  expect(await problemsOf({ task: 'Ask.', prints: { lines: 'yes' }, solution: 'echo no' })).toEqual([
    expect.stringContaining('`echo no` does not meet it'),
  ]);
});
