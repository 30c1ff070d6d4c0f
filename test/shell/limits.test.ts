import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../src/shell/script-terminal.ts';
import { openSandbox, runScript } from '../support/world.ts';

const LOGGER = `kubectl run logger --image=busybox -- sh -c 'i=0; while true; do i=$((i+1)); echo line $i; sleep 1; done'`;
const ALMOST = `${'a'.repeat(60)}b`;

test.each([
  [`echo a | sed ':a;ba'`, /million steps of work/],
  ['seq 1 1000000000', /million steps of work/],
  [`echo 'ssh controlplane bash s' > s; bash s`, /stops at 100 nested calls/],
  [`echo 'sudo -i < /tmp/s' > /tmp/s; bash /tmp/s`, /stops at 100 nested calls/],
  [`mkdir -p ${'a/'.repeat(5000)}`, /File name too long/],
  ['for i in {1..9000}; do head -c 3M /dev/zero > f$i; done', /stops at 64 MB of files on one disk/],
  [
    `kubectl create job a --image=busybox --dry-run=client -o yaml | sed 's/^spec:/&\\n  completions: 1000000000/' | kubectl create -f -`,
    /stops at 3000 Pods/,
  ],
])('past a limit there is a message, and the next command works (%#)', async (command, message) => {
  const { run } = await openSandbox();
  expect((await run(command)).stderr).toMatch(message);
  expect((await run('kubectl get ns default -o name > out; cat out')).stdout).toBe('namespace/default\n');
});

test('removing files makes room again', async () => {
  const { run } = await openSandbox();
  const { stderr } = await run('for i in {1..30}; do head -c 3M /dev/zero > f; mv f g; done');
  expect(stderr).toBe('');
});

test('patterns that make a backtracking matcher hang simply do not match', async () => {
  const { stdout } = await runScript(`
    [[ ${ALMOST} =~ ^(a+)+$ ]]; echo $?
    case ${ALMOST} in ${'*a'.repeat(20)}*c) echo yes;; *) echo no;; esac
    x=${ALMOST}; echo \${x/${'*a'.repeat(20)}*c/}`);
  expect(stdout).toBe(`1\nno\n${ALMOST}\n`);
});

test.each(['while true; do :; done', 'sleep 604800'])('Ctrl-C ends `%s`', async (command) => {
  const { world, run } = await openSandbox();
  await run(LOGGER);
  let pauses = 0;
  const terminal = {
    ...createScriptTerminal('', () => {}),
    interactive: true,
    pause: async () => (++pauses < 2 ? ('continue' as const) : ('interrupt' as const)),
  };
  expect(await world.openShell({ terminal }).run(command)).toBe(130);
});

test('line filters print while their input is still open', async () => {
  const { run } = await openSandbox();
  await run(LOGGER);
  const filtered = await run(`timeout 2 kubectl logs -f logger | grep line | cut -d' ' -f2 | sed 's/^/n/' | head -2`);
  expect(filtered.stdout).toBe('n1\nn2\n');
  await run(`kubectl run shipper --image=busybox -- sh -c 'echo hit > /f; tail -f /f | grep hit'`);
  expect((await run('kubectl logs shipper')).stdout).toBe('hit\n');
});

test('escapes stand for bytes, and the endless devices can be read', async () => {
  const { stdout } = await runScript(`
    printf '\\377\\x80' | base64; echo -ne '\\0377' | base64; printf '\\303\\251\\n'
    head -c 3 /dev/zero | base64; head -c 100K /dev/urandom | wc -c`);
  expect(stdout).toBe('/4A=\n/w==\né\nAAAA\n102400\n');
});
