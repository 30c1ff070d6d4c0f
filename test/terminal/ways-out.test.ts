import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ctrl } from '../support/screen.ts';
import { BIN, environment, newHome, PATIENCE, runInTerminal, runTrainer } from './pseudo-terminal.ts';

it.each([
  [[], /^cka-trainer: .*needs a terminal.*\n$/],
  [['drill', 'tiants'], /^cka-trainer: .*"tiants".*\n$/],
])('without a terminal, says in one line what is wrong with %j', (args, line) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    env: environment(newHome()),
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(line);
});

it('leaves an attempt with exit, and says how to resume it', async () => {
  const trainer = runTrainer(['practice', 'taint-and-tolerate']);
  await trainer.see('student@controlplane:~$');
  trainer.enter('touch notes\rexit');
  expect(await trainer.exited).toBe(0);
  await trainer.seeGivenBack();
  await trainer.see('Run cka-trainer to resume it');
});

it.skipIf(process.platform === 'win32')('ends without a crash when its window is closed', async () => {
  const home = newHome();
  const report = path.join(home, 'report');
  const script = `trap '' HUP; exec 2>'${report}'; '${process.execPath}' '${BIN}' sandbox; echo "status $?" >&2`;
  const shell = runInTerminal('sh', ['-c', script], environment(home));
  await shell.see('student@controlplane:~$');
  shell.hangUp();
  await vi.waitFor(() => expect(readFileSync(report, 'utf8')).toContain('status'), PATIENCE);
  expect(readFileSync(report, 'utf8')).toBe('status 129\n');
});

describe.skipIf(process.platform === 'win32')('gives the terminal back', () => {
  it.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('on %s', async (signal, status) => {
    const trainer = runTrainer([]);
    await trainer.see('Sandbox');
    trainer.kill(signal);
    expect(await trainer.exited).toBe(status);
    await trainer.seeGivenBack();
  });

  it('on an error that nothing caught, which is one line', async () => {
    const home = newHome();
    const saboteur = path.join(home, 'saboteur.cjs');
    writeFileSync(saboteur, "process.on('SIGUSR2', () => { throw new Error('out of the blue'); });");
    const trainer = runInTerminal(process.execPath, ['--require', saboteur, BIN], environment(home));
    await trainer.see('Sandbox');
    trainer.kill('SIGUSR2');
    expect(await trainer.exited).toBe(70);
    await trainer.seeGivenBack();
    await trainer.see(/^cka-trainer: fault of the trainer: out of the blue\s*$/);
  });

  it('on Ctrl-Z, and takes it again with fg', async () => {
    const shell = runInTerminal('bash', ['--norc', '--noediting', '-i'], environment(newHome()));
    shell.enter(`'${process.execPath}' '${BIN}'`);
    await shell.see('Sandbox');
    shell.type(ctrl('z'));
    await shell.see('Stopped');
    await shell.seeGivenBack();
    shell.enter('fg');
    await shell.see('Sandbox');
    shell.type('q');
    await shell.seeGivenBack();
    shell.enter('echo "status $?"; stty -a');
    await shell.see(/status 0[\s\S]*\sicanon[\s\S]*\secho\s/);
  });

  it('after an editor that crashed with the mouse turned on', async () => {
    const home = newHome();
    const editor = path.join(home, 'crash');
    writeFileSync(editor, "#!/bin/sh\nprintf '\\033[?1049h\\033[?1000h'; stty raw -echo; kill -KILL $$\n", {
      mode: 0o755,
    });
    const trainer = runTrainer(['sandbox'], home, { CKA_TRAINER_EDITOR: editor });
    await trainer.see('student@controlplane:~$');
    trainer.enter('vim pod.yaml');
    await trainer.see('crash was ended by SIGKILL');
    trainer.enter('exit');
    expect(await trainer.exited).toBe(0);
    await trainer.seeGivenBack();
  });
});
