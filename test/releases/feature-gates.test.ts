import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mask } from '../conformance/mask.ts';
import { parseCase, resultsOf, scriptOf } from '../conformance/transcript.ts';
import { runScript } from '../support/world.ts';

test('the current release prints what the real 1.34 prints with the later features turned on', async () => {
  const recorded = parseCase(readFileSync(new URL('feature-gates.case', import.meta.url), 'utf8'));
  const { stdout, stderr } = await runScript(scriptOf(recorded));
  expect(resultsOf(recorded, stdout, stderr).map(mask)).toEqual(recorded.map(mask));
});
