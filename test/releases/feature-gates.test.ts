import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCase } from '../../scripts/conformance/case-file.ts';
import { resultsOf, scriptOf } from '../../scripts/conformance/case-script.ts';
import { mask } from '../../scripts/conformance/mask.ts';
import { runScript } from '../support/world.ts';

test('the current release prints what the real 1.34 prints with the later features turned on', async () => {
  const recorded = parseCase(readFileSync(new URL('feature-gates.case', import.meta.url), 'utf8'));
  const { stdout, stderr } = await runScript(scriptOf(recorded));
  expect(resultsOf(recorded, stdout, stderr).map(mask)).toEqual(recorded.map(mask));
});
