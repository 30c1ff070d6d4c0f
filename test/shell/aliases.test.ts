// What is expected here is what bash 5.2 and dash do.
import { beforeAll, expect, it } from 'vitest';
import { openSandbox, runScript } from '../support/world.ts';

const NODE = 'get node worker-1 -o name';
const FOUND = 'node/worker-1\n';

let run: Awaited<ReturnType<typeof openSandbox>>['run'];

beforeAll(async () => {
  ({ run } = await openSandbox());
  await run(`echo 'k ${NODE}' > x.sh; chmod +x x.sh`);
});

it.each([
  'bash x.sh',
  'sh x.sh',
  './x.sh',
  'bash < x.sh',
  `bash -c 'k ${NODE}'`,
  `bash -c 'source x.sh'`,
  `bash -c 'source ~/.bashrc\nk ${NODE}'`,
  `bash -c 'shopt -s expand_aliases\nk ${NODE}'`,
  `echo ${NODE} | xargs k`,
  `timeout 5 k ${NODE}`,
  `env k ${NODE}`,
  `ssh worker-1 k ${NODE}`,
  'ssh worker-1 < x.sh',
  'sudo bash < x.sh',
])('has no k in %j', async (command) => {
  expect(await run(command)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/k: .*not found/),
    status: 127,
  });
});

it.each([
  'source x.sh',
  `eval k ${NODE}`,
  `(k ${NODE}) | cat`,
  `echo $(k ${NODE})`,
  `bash -ic 'k ${NODE}'`,
  `node() { k ${NODE}; }; export -f node; bash -c node`,
  `alias timeout='timeout 5 '\ntimeout k ${NODE}; unalias timeout`,
])('has k in %j', async (command) => {
  expect(await run(command)).toEqual({ stdout: FOUND, stderr: '', status: 0 });
});

it('expands the aliases of a bash script only under expand_aliases, and those of sh always', async () => {
  await run(`cat > own.sh <<'EOF'
alias say=echo
say 1
command -v say
shopt -s expand_aliases
say 2
shopt -u expand_aliases
say 3
EOF
chmod +x own.sh`);
  expect((await run('bash own.sh')).stdout).toBe('2\n');
  expect((await run('./own.sh')).stdout).toBe('2\n');
  expect((await run("sh -c 'alias say=echo\nsay 1'")).stdout).toBe('1\n');
});

it('knows an alias from the line after its definition', async () => {
  const script = 'shopt -s expand_aliases; early() { say 1; }; alias say=echo; say 2 # say 3\nsay 3\nearly';
  expect((await run(`bash -c '${script}'`)).stdout).toBe('3\n');
});

it('keeps k in typed lines, also after ssh and in a new bash, which has only the aliases of ~/.bashrc', async () => {
  const lines = [`k ${NODE}`, 'alias say=echo', 'bash', `k ${NODE}`, 'say no', 'exit', 'ssh worker-1', 'type -t k'];
  expect((await runScript(lines.join('\n'))).stdout).toBe(`${FOUND}${FOUND}alias\n`);
});
