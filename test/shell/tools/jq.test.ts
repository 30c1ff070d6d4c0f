import { expect, it } from 'vitest';
import { runScript } from '../../support/world.ts';

it('keeps the blanks of a raw string, and sees the shell’s variables', async () => {
  const { stdout } = await runScript(`echo '{"a":" x "}' | A=1 jq -r --arg b 2 '.a, $b, env.A'`);
  expect(stdout).toBe(' x \n2\n1\n');
});
