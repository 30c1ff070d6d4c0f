import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RECORDED_RELEASE } from '../../src/releases/index.ts';
import { runScript } from '../support/world.ts';
import { mask } from './mask.ts';
import { parseCase, resultsOf, scriptOf } from './transcript.ts';

const folder = join(import.meta.dirname, 'cases');
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.case'));

test.each(names.sort())('%s prints what the real cluster printed', async (name) => {
  const recorded = parseCase(readFileSync(join(folder, name), 'utf8'));
  const { stdout, stderr } = await runScript(scriptOf(recorded), { release: RECORDED_RELEASE });
  expect(resultsOf(recorded, stdout, stderr).map(mask)).toEqual(recorded.map(mask));
});
