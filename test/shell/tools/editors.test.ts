import { expect, it, vi } from 'vitest';
import { createScriptTerminal } from '../../../src/shell/script-terminal.ts';
import { createWorld } from '../../../src/world/world.ts';
import { runScript, START_TIME } from '../../support/world.ts';

/** A learner who adds one line to whatever is opened. */
async function learner() {
  let output = '';
  const terminal = {
    ...createScriptTerminal('', (text) => {
      output += text;
    }),
    interactive: true,
    edit: async ({ content }) => ({ kind: 'saved', content: `${content}added\n` }),
    page: vi.fn(async () => {}),
  };
  const shell = (await createWorld({ seed: 0, startTime: START_TIME, addons: [] })).openShell({ terminal });
  return { terminal, run: (command: string) => shell.run(command).then(() => output) };
}

it('writes a new file, and changes one that exists', async () => {
  const { run } = await learner();
  expect(await run('vim notes && nano notes && cat notes')).toBe('added\nadded\n');
});

it('keeps the text where the file may not be written', async () => {
  const { run } = await learner();
  expect(await run('vi /etc/new.conf; echo $?; cat /tmp/new.conf.save')).toBe(
    'vi: cannot write /etc/new.conf: Permission denied\nvi: your text is in /tmp/new.conf.save\n1\nadded\n',
  );
});

it('pages at a terminal, and passes the text on in a pipe', async () => {
  const { run, terminal } = await learner();
  expect(await run('echo a | less -N; echo b | less | cat')).toBe('b\n');
  expect(terminal.page.mock.calls).toEqual([['      1 a\n']]);
});

it('tells a script to use a heredoc', async () => {
  expect(await runScript('vim pod.yaml')).toMatchObject({ status: 1, stderr: expect.stringContaining('heredoc') });
});
