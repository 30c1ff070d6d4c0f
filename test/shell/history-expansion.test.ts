import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../src/shell/script-terminal.ts';
import { openSandbox, runScript } from '../support/world.ts';

/** What the screen shows after the lines are typed at a prompt. */
async function typed(...lines: string[]) {
  const { world } = await openSandbox();
  let screen = '';
  const terminal = createScriptTerminal(lines.join('\n'), (text) => {
    screen += text;
  });
  await world.openShell({ terminal: { ...terminal, interactive: true } }).interact();
  return screen.trimEnd().split('\n');
}

test('sudo !! shows the command that it stands for, and runs it as root', async () => {
  expect(await typed('whoami', 'sudo !!', '!!')).toEqual(['student', 'sudo whoami', 'root', 'sudo whoami', 'root']);
});

// The right sides are what bash 5.2 made of the same lines.
test.each([
  ['echo !$ !^', 'echo e.txt a'],
  ['echo !*', "echo a b 'c d' e.txt"],
  ['!1', "echo a b 'c d' e.txt"],
  ['!-1 z', "echo a b 'c d' e.txt z"],
  ['!ec', "echo a b 'c d' e.txt"],
  ['^a^Z', "echo Z b 'c d' e.txt"],
  ['echo !1:2 !1:1-2 !1:2* !1:0 !1:$:r', "echo b a b b 'c d' e.txt echo e"],
  ['!?txt?:gs/ /  /', "echo  a  b  'c  d'  e.txt"],
  ['echo "x!y"', 'bash: !y: event not found'],
  [`echo "'!x'"`, "bash: !x': event not found"],
  ['!99', 'bash: !99: event not found'],
  ['echo !1:9', 'bash: :9: bad word specifier'],
  ['^qqq^Z', 'bash: :s^qqq^Z: substitution failed'],
])('%s', async (line, shown) => {
  expect((await typed("echo a b 'c d' e.txt", line))[1]).toBe(shown);
});

test('a mark that bash leaves alone stays as it is', async () => {
  const screen = await typed(
    `echo "hi!" "a!=b" '!x' \\!x [!a] "$(echo '!x')" # !x`,
    `kubectl get ns -o jsonpath="{.items[?(@.status.phase!='Active')]}" -l '!team'`,
    '! false; cat <<E',
    '!! x',
    'E',
    "echo 'a",
    "!! b'",
    'set +H',
    'echo !!',
  );
  expect(screen).toEqual(['hi! a!=b !x !x [!a] !x', '!! x', 'a', '!! b', '!!']);
});

test('a script has no history expansion', async () => {
  expect((await runScript('echo a\necho !! !$')).stdout).toBe('a\n!! !$\n');
});
