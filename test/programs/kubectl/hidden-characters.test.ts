import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../../src/shell/script-terminal.ts';
import { openSandbox } from '../../support/world.ts';

async function outputOf(command: string, coaching: boolean) {
  const { world } = await openSandbox();
  let output = '';
  const terminal = createScriptTerminal('', (text) => {
    output += text;
  });
  await world.openShell({ terminal, coaching }).run(command);
  return output;
}

const applying = (indent: string) =>
  `printf 'apiVersion: v1\\nkind: ConfigMap\\nmetadata:\\n${indent}name: a\\n' > a.yaml; k create -f a.yaml`;

test('practice names the line with a tab', async () => {
  expect(await outputOf(applying('\\t'), true)).toMatch(
    /cannot start any token\nhint: line 4 of a.yaml is indented with a tab/,
  );
});

test('practice names a non-breaking space, in a file or in the command', async () => {
  expect(await outputOf(applying('\u00a0\u00a0'), true)).toContain('hint: line 4 of a.yaml holds a non-breaking space');
  expect(await outputOf('k get\u00a0pods', true)).toContain('hint: the command holds a non-breaking space');
});

test('an exam gives only the real error', async () => {
  expect(await outputOf(applying('\\t'), false)).toMatch(/^error: .*cannot start any token\n$/);
});
