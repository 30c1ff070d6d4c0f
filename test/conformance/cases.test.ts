import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { CASES_FOLDER, findCases, isKnownDifference, parseCase } from '../../scripts/conformance/case-file.ts';
import { resultsOf, scriptOf } from '../../scripts/conformance/case-script.ts';
import { isSame, mask } from '../../scripts/conformance/mask.ts';
import { RECORDED_RELEASE } from '../../src/releases/index.ts';
import { runScript } from '../support/world.ts';

const cases = findCases(CASES_FOLDER).map((path) => [relative(CASES_FOLDER, path), path]);

test.each(cases)('%s prints what the real cluster printed', async (_, path) => {
  const recorded = parseCase(readFileSync(path, 'utf8'));
  const { stdout, stderr } = await runScript(scriptOf(recorded), { release: RECORDED_RELEASE });
  const results = resultsOf(recorded, stdout, stderr);

  const unmarked = (steps) => steps.filter((step) => !isKnownDifference(step)).map(mask);
  expect(unmarked(results)).toEqual(unmarked(recorded));

  const fixed = recorded.filter((step, index) => isKnownDifference(step) && isSame(step, results[index]));
  expect(
    fixed.map(({ command }) => command),
    'these steps match now: remove their "# differs" lines',
  ).toEqual([]);
});
