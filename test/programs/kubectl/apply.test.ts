import { expect, test } from 'vitest';
import { runScript } from '../../support/world.ts';

test('apply creates an object without the keys that were left empty', async () => {
  const manifest = 'apiVersion: v1\\nkind: ConfigMap\\nmetadata: {name: a}\\ndata: {b: , c: d}\\n';
  const { stdout } = await runScript(`printf '${manifest}' | k apply -f - -o jsonpath='{.data}'`);
  expect(stdout).toBe('{"c":"d"}');
});
