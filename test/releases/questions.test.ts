import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIFFERENCES_PAGE, withDifferenceTables } from '../../scripts/generate/difference-tables.ts';
import { CURRENT_RELEASE, RECORDED_RELEASE } from '../../src/releases/index.ts';
import { withVersions } from '../../src/releases/placeholders.ts';
import { instantiate, questionAt } from '../../src/trainer/bank/question.ts';
import { bankOf } from '../support/trainer.ts';

const files = readdirSync('questions', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(md|yaml)$/.test(name))
  .map((name) => ({ name, text: readFileSync(`questions/${name}`, 'utf8') }));
const pages = files.filter(({ name }) => name.endsWith('.md'));
const bank = bankOf();

test('no question or page spells out a version of Kubernetes', () => {
  const spelled = /(?<!busybox[\w-]*:|[\d.])1\.[34]\d(?!\d)/;
  expect(files.filter(({ text }) => spelled.test(text)).map(({ name }) => name)).toEqual([]);
});

test('the placeholders of every page are known', () => {
  const unfilled = pages.filter(({ text }) => withVersions(text, CURRENT_RELEASE).includes('__k8s'));
  expect(unfilled.map(({ name }) => name)).toEqual([]);
});

test('nothing that a learner is told to type needs jq, which the exam lacks', () => {
  const shown = bank.questions.map(({ id }) => {
    const source = bank.source(id);
    const parts = [source, ...(source.causes ?? [])].map(({ task, hints, solution, explanation }) => [
      task,
      hints,
      solution,
      explanation,
    ]);
    return { name: id, text: parts.flat(2).join('\n') };
  });
  expect([...shown, ...pages].filter(({ text }) => /(\| *|^ *)jq\b/m.test(text)).map(({ name }) => name)).toEqual([]);
});

test('a seed gives the same variant in every release', () => {
  const targets = [0, 1].map(
    (seed) => /`(1\.[\d.]+)`/.exec(questionAt(bank, 'upgrade-the-control-plane', seed, RECORDED_RELEASE).text)[1],
  );
  expect(targets).toEqual(['1.34.3', '1.34.2']);
  expect(questionAt(bank, 'upgrade-the-control-plane', 1).text).toContain(`\`${CURRENT_RELEASE.minor}.2\``);
});

test('a question that spells out its versions is read, or is told what to write', () => {
  const summary = bank.questions.find(({ id }) => id === 'remove-one-taint');
  const withCluster = (cluster: object) => () => instantiate(summary, { ...bank.source(summary.id), cluster }, 0);
  const hosts = { 'worker-1': { role: 'worker', version: 'v1.33.5' } };
  expect(withCluster({ version: 'v1.33.5' })).not.toThrow();
  expect(withCluster({ version: 'v1.34.3', hosts })).not.toThrow();
  expect(withCluster({ hosts })).toThrow('write v__k8s.previousVersion__, or give the cluster a version too');
  expect(withCluster({ version: 'v1.28.0' })).toThrow('must be from 1.31 to ');
});

test('the manual lists the differences; scripts/generate/differences.ts writes them', () => {
  const page = readFileSync(DIFFERENCES_PAGE, 'utf8');
  expect(page).toBe(withDifferenceTables(page));
});
