import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCase, isKnownDifference, parseCase } from '../../scripts/conformance/case-file.ts';
import { UNFINISHED } from '../../scripts/conformance/case-script.ts';
import { runInBash } from '../../scripts/conformance/control-plane/cluster.ts';
import { isSame } from '../../scripts/conformance/mask.ts';
import { temporaryFolder } from '../support/trainer.ts';

test('a case is written back as it was read', () => {
  const text = readFileSync('test/conformance/cases/kubectl/known-differences.case', 'utf8');
  expect(formatCase(parseCase(text))).toBe(text);
});

test('only the line directly before a step marks it, and only with a reason', () => {
  const steps = parseCase('# differs: why\n$ a\n$ b\n# differs: why\n\n$ c\n# differs:\n$ d\n');
  expect(steps.map(isKnownDifference)).toEqual([true, false, false, false]);
});

test('ages are masked, while other cells, the stream and the status count', () => {
  const [real, ...others] = parseCase(
    [
      '| web    1/1     3s',
      '| web    1/1     2m5s',
      '| web    0/1     3s',
      '! web    1/1     3s',
      '| web    1/1     3s\n? 1',
    ]
      .map((result) => `$ k get pods\n| NAME   READY   AGE\n${result}\n`)
      .join(''),
  );
  expect(others.map((step) => isSame(step, real))).toEqual([true, false, false, false]);
});

test.skipIf(process.platform === 'win32')("a case's time limit also ends a child that loops", async () => {
  const folder = temporaryFolder();
  const place = { folder, env: { PATH: process.env.PATH, HOME: folder }, stopped: new AbortController().signal };
  // The child holds the output open, so the run returns only once it has ended.
  const steps = parseCase('$ (while :; do sleep 0.1; done) | cat\n');
  const [looping] = await runInBash(steps, place, async () => {}, 0.5);
  expect(looping.status).toBe(UNFINISHED);
});
