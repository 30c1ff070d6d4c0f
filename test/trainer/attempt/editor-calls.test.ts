import { expect, test } from 'vitest';
import { bankOf, computer, finishedRecord, screenOf, turns, type } from '../../support/trainer.ts';

const HOME = '/home/student';

async function editing(command: string) {
  const machine = computer(bankOf('test/fixtures/questions'));
  const trainer = machine.launch();
  const attempt = await trainer.start({ mode: 'practice', topic: 'reports', seed: 0 });
  await type(attempt, command);
  const { request } = attempt.state().activity;
  const call = (question, signal?) => attempt.callFromEditor(request, question, signal);
  return {
    attempt,
    request,
    write: (path: string, content: string, mode = 'replace') => call({ kind: 'write', path, content, mode }),
    run: (line: string, signal?: AbortSignal) => call({ kind: 'run', command: line, cwd: HOME, stdin: '' }, signal),
    async close() {
      attempt.finishEdit({ kind: 'closed' }, request);
      await attempt.idle();
    },
    killAndResume() {
      trainer.kill();
      const later = machine.launch();
      return later.resume(later.history.unfinished()[0].id);
    },
  };
}

test('each write and command is replayed, and the editor opens again with the text last written', async () => {
  const { write, run, killAndResume } = await editing('vim');
  await write(`${HOME}/note`, 'one\n');
  await write(`${HOME}/note`, 'two\n', 'append');
  await run('cp note copy');
  const resumed = await killAndResume();
  expect(resumed.state().activity.request).toMatchObject({ path: `${HOME}/note`, content: 'one\ntwo\n' });
  resumed.finishEdit({ kind: 'closed' });
  expect(await type(resumed, 'cat copy')).toBe('one\ntwo');
  expect(screenOf(resumed)).not.toContain('has changed');
  await type(resumed, 'finish');
  const edits = finishedRecord(resumed).tasks[0].transcript.filter(({ kind }) => kind === 'edit');
  expect(edits.map(({ after }) => after)).toEqual(['one\n', 'one\ntwo\n']);
});

test('a write has the rights of whoever started the editor', async () => {
  const { attempt, write, close } = await editing('echo a > own; chmod 400 own; vim own');
  expect(await write('/etc/hosts', 'x', 'force')).toEqual({ kind: 'refused', reason: 'Permission denied' });
  expect(await write(`${HOME}/own`, 'b\n')).toMatchObject({ kind: 'refused' });
  expect(await write(`${HOME}/own`, 'b\n', 'force')).toMatchObject({ kind: 'written' });
  await close();
  expect(await type(attempt, 'ls -l own')).toMatch(/^-r--------/);
});

test('no command that it runs ends the editor', async () => {
  const { attempt, request, run } = await editing('vim note');
  const ctrlC = new AbortController();
  const watching = run('kubectl get nodes -w', ctrlC.signal);
  await turns(5);
  expect(attempt.state().activity.request).toBe(request);
  ctrlC.abort();
  expect(await watching).toMatchObject({ status: 130, output: expect.stringContaining('Ready') });
  expect(await run('vim other')).toMatchObject({ status: 1, output: 'vim: other: an editor is open already\n' });
  expect(await run('exit 3')).toMatchObject({ status: 3 });
  expect(await run('while :; do :; done')).toMatchObject({ kind: 'refused' });
  expect(await run('for n in 1 2; do echo $n; done')).toMatchObject({ output: '1\n2\n' });
  expect(attempt.state().activity.request).toBe(request);
});

test('an editor that closes just as the task changes still has its write', async () => {
  const { attempt, write, close } = await editing('vim note');
  attempt.perform('next');
  await attempt.idle();
  await write(`${HOME}/note`, 'late\n');
  await close();
  await type(attempt, 'prev');
  expect(await type(attempt, 'cat note')).toBe('late');
});

test('systemctl edit installs its file only when the editor closes', async () => {
  const { attempt, request, write, run, close } = await editing('sudo systemctl edit kubelet');
  await write(request.path, '[Service]\nNice=1\n');
  expect((await run('systemctl cat kubelet')).output).not.toContain('Nice=1');
  await close();
  expect(await type(attempt, 'systemctl cat kubelet')).toMatch(/override\.conf\n\[Service\]\nNice=1/);
});
