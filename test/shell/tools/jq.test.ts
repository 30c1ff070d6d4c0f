import { expect, it } from 'vitest';
import { runScript } from '../../support/world.ts';

it('keeps the blanks of a raw string, and sees the shell’s variables', async () => {
  const { stdout } = await runScript(`echo '{"a":" x "}' | A=1 jq -r --arg b 2 '.a, $b, env.A'`);
  expect(stdout).toBe(' x \n2\n1\n');
});

it('edits a manifest in place with yq', async () => {
  const { stdout } = await runScript(`printf 'kind: A\\nspec: {list: [1], gone: 2}\\nstatus: {}\\n' > a.yaml
yq -i 'del(.status, .spec.gone) | .spec.name = "yes"' a.yaml; cat a.yaml; yq e .spec.name a.yaml`);
  expect(stdout).toBe('kind: A\nspec:\n  list:\n    - 1\n  name: "yes"\nyes\n');
});

it('leaves the file alone where a filter fails', async () => {
  const { stdout, stderr } = await runScript(`echo 'a: 1' > a.yaml; yq -i '.a.b = 1' a.yaml; cat a.yaml`);
  expect([stdout, stderr]).toEqual(['a: 1\n', expect.stringContaining('Cannot index number')]);
});
