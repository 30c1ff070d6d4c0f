import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../src/shell/script-terminal.ts';
import { openSandbox, runScript } from '../support/world.ts';

test.each([
  "awk 'BEGIN{for(i=0;i<3000;i++)for(j=0;j<3000;j++)n++}'",
  `grep -E '^(a*)*\\1b' <<< ${'a'.repeat(50)}`,
  'for i in {1..9999}; do seq 100000 > f$i; done',
  'yes > /dev/null',
])('the work of `%s` is cut off, and the next command works', async (command) => {
  const { run } = await openSandbox();
  expect((await run(command)).stderr).toMatch(/stops at 10 million steps of work/);
  expect((await run('seq 2 | awk 1')).stdout).toBe('1\n2\n');
});

test.each([
  "awk 'BEGIN{while(1);}'",
  "sed ':a;ba' <<< a",
  'seq 1e9 > /dev/null',
  'yes | grep n',
  'seq 99999 | xargs -n1 true',
])('Ctrl-C ends `%s`', async (command) => {
  const { world } = await openSandbox();
  const terminal = {
    ...createScriptTerminal('', () => {}),
    interactive: true,
    pause: async () => 'interrupt' as const,
  };
  expect(await world.openShell({ terminal }).run(command)).toBe(130);
});

test('large but ordinary work is done', async () => {
  const { stdout } = await runScript(`
    seq 8000 > a; seq 8001 16000 > b; diff a b | wc -l
    grep -cE '(a+)+$' <<< ${'a'.repeat(200)}b
    x=$(seq 9000); echo \${x##*8999} \${x%%3*}`);
  expect(stdout).toBe('16002\n0\n9000 1 2\n');
});

test('a container that burns CPU keeps running', async () => {
  const { run } = await openSandbox();
  await run("kubectl run burner --image=busybox --restart=Never -- sh -c 'yes > /dev/null'; sleep 60");
  expect((await run('kubectl get pod burner -o jsonpath={.status.phase}')).stdout).toBe('Running');
});

test('random numbers, names and times come from the world, so a second run repeats them', async () => {
  const script = `awk 'BEGIN{srand(); print rand(), strftime("%F %R"), srand()}'; mktemp; printf '%(%F %R)T\\n'
    touch f; tar cf f.tar f; tar tvf f.tar; find f -mmin -1; sleep 120; find f -mmin +1`;
  const { stdout } = await runScript(script);
  expect(stdout).toMatch(
    /^0\.\d+ 2026-03-02 09:00 \d+\n\/tmp\/tmp\.\w{10}\n2026-03-02 09:00\n.* 2026-03-02 09:00 f\nf\nf\n$/,
  );
  expect((await runScript(script)).stdout).toBe(stdout);
});

test('a real option that is left out says so', async () => {
  const { run } = await openSandbox();
  for (const command of [
    'diff -y a b',
    'sed --debug p',
    'grep --color=always a',
    'rm -I a',
    'chmod -c 600 a',
    'find -ls',
  ])
    expect((await run(command)).stderr).toContain('not simulated');
});
