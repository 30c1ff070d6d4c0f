import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ctrl, paste, textOf } from '../support/screen.ts';
import { BIN, environment, isInstalled, newHome, runInTerminal, runTrainer } from './pseudo-terminal.ts';

const MENU = ctrl('\\');
const ESCAPE = '\x1b';
const PROMPT = 'student@controlplane:~$';
const AT_PROMPT = /student@controlplane:~\$\n/;
const PRACTICE = ['practice', 'taint-and-tolerate', '--seed', '0'];
const LARGE = { columns: 160, rows: 50 };

async function sandbox(env = {}, home = newHome()) {
  const trainer = runTrainer(['sandbox'], home, env, LARGE);
  await trainer.see(PROMPT);
  return trainer;
}

/** Enters a line, and waits for what it is to show. */
async function ask(trainer, line: string, answer: string | RegExp) {
  trainer.enter(line);
  await trainer.see(answer);
}

describe.skipIf(!isInstalled('vim'))('vim', () => {
  it.each([{ columns: 80, rows: 24 }, LARGE])(
    'at $columns x $rows, runs beside the task, through a resize, a kill and a resume',
    async (size) => {
      const home = newHome();
      const first = runTrainer(PRACTICE, home, { TMPDIR: home }, size);
      await first.see(PROMPT);
      const trace = path.join(home, 'ran');
      const vimrc = `'set number' '!touch ${trace}' 'call writefile([], "${trace}")'`;
      await ask(first, `printf '%s\\n' ${vimrc} > .vimrc; vim pod.yaml`, '~/.vimrc: left out lines 2, 3');
      await ask(first, `ispec:\r\tnodeName: a${ESCAPE}:w`, '"pod.yaml" 2L, 20B written');
      expect(textOf(first.screen)).toMatch(/\d:\d\d\n[\s\S]*Taint node worker-2[\s\S]* 2 {3}nodeName: a/);
      expect(existsSync(trace)).toBe(false);

      first.type('o', 'unwritten', ESCAPE, MENU, 't');
      await first.see('[2 controlplane]');
      await ask(first, 'wc -l pod.yaml', '2 pod.yaml');
      await ask(first, 'exit', / 3 +unwritten/);
      first.resize(100, 30);
      await first.see(/^ {82}3,\d+ +All/m);
      await ask(first, ':put =&columns', / 4 100\b/);
      first.kill('SIGKILL');
      await first.exited;

      const second = runTrainer([], home, {}, size);
      await second.see('c Resume');
      second.type('c');
      await second.see(/ 2 {3}nodeName: a/);
      expect(textOf(second.screen)).not.toMatch(/unwritten|has changed/);
      await ask(second, ':q', AT_PROMPT);
    },
  );

  it('works on the files and commands of the simulated host, and never on real ones', async () => {
    const home = newHome();
    const real = path.join(home, 'real');
    writeFileSync(real, 'secret\n');
    const trainer = await sandbox({}, home);
    await ask(trainer, 'seq 3 > a; echo other > other.yaml; vim +2 a b', /"a" 3L, 6B +2,1/);
    trainer.type(':r oth\t');
    await trainer.see(':r other.yaml');
    await ask(trainer, '', /2\nother\n3/);
    await ask(trainer, ':r !hostname', /other\ncontrolplane\n3/);
    await ask(trainer, ':%!sort -r', /other\ncontrolplane\n3\n2\n1/);
    await ask(trainer, ':w other.yaml', 'E13: File exists');
    await ask(trainer, ':w ~/backup', 'backup" 5L, 25B written');
    await ask(trainer, `:r ${real}`, "E484: Can't open file");
    await ask(trainer, `:wq! ${real}`, "E212: Can't open file for writing");
    await ask(trainer, ':term', 'not simulated: a shell');
    await ask(trainer, ':wn', '"b" [New]');
    trainer.type('i', paste('a:\n  b: 1\nc: 2'), ESCAPE);
    await ask(trainer, ':w', '"b" 3L, 15B written');
    await ask(trainer, ':e /etc/hostname', '"/etc/hostname" [readonly]');
    await ask(trainer, 'dd:wq!', "E212: Can't open file for writing: Permission denied");
    await ask(trainer, ':e! .', /\.kube\/\na\nb\nbackup/);
    await ask(trainer, ':q', AT_PROMPT);
    await ask(trainer, 'cmp a backup && cat b other.yaml /etc/hostname', 'a:\n  b: 1\nc: 2\nother\ncontrolplane');
    expect(readFileSync(real, 'utf8')).toBe('secret\n');

    await ask(trainer, 'k create cm c --from-literal=k=old; k edit cm c', 'k: old');
    await ask(trainer, ':%s/old$/new/\r:w', /kubectl-edit.* written/);
    await ask(trainer, ':!grep k: /tmp/kubectl-edit-*', /k: new\n+Press ENTER/);
    await ask(trainer, ':q', 'configmap/c edited');
  });

  it('starts an exam without our indents', async () => {
    const exam = runTrainer(['exam', '--seed', '3']);
    await exam.see('Work on the wrong host');
    await ask(exam, '', 'student@base');
    await ask(exam, 'vim notes', '"notes" [New]');
    await ask(exam, ':set tabstop?', 'tabstop=8');
  });

  it('takes the whole screen where no pseudo-terminal is installed', async () => {
    const home = newHome();
    cpSync(path.dirname(BIN), path.join(home, 'dist'), { recursive: true });
    const args = [path.join(home, 'dist', path.basename(BIN)), 'drill', 'taints', '--count', '1', '--seed', '1'];
    const trainer = runInTerminal(process.execPath, args, environment(home));
    await trainer.see('student@');
    await ask(trainer, 'vim a', /^\n~[\s\S]*\d:\d\d left\n"a" \[New\]/);
    trainer.type(ctrl('z'));
    await trainer.see('not simulated');
    await ask(trainer, ':r !echo on-$(whoami)', 'on-student');
    await ask(trainer, ':wq', /vim a\n.*\$\n/);
    await ask(trainer, 'cat a', /cat a\n\non-student/);
  });

  it('is confined to its copies where it cannot run our scripts', async () => {
    const home = newHome();
    const [editor, real] = [path.join(home, 'old-vi'), path.join(home, 'real')];
    symlinkSync(installedPathOf('vim'), editor);
    const trainer = await sandbox({ CKA_TRAINER_EDITOR: editor }, home);
    await ask(trainer, 'vim a', '"./a" 0L');
    await ask(trainer, `itext${ESCAPE}:w ${real}`, 'Not simulated');
    await ask(trainer, ':w b\r:wq', AT_PROMPT);
    await ask(trainer, 'cat a b', 'text\ntext');
    expect(existsSync(real)).toBe(false);
  });
});

function installedPathOf(program: string): string {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find(existsSync);
}

it.skipIf(!isInstalled('nano'))('nano writes at once, and reaches only the simulated host', async () => {
  const home = newHome();
  const trainer = await sandbox({}, home);
  await ask(trainer, 'echo other > other.yaml; nano a', 'GNU nano');
  await ask(trainer, `\tx\r${ctrl('r')}other.yaml`, /\n {2}x\nother/);
  await ask(trainer, `${ctrl('t')}hostname`, 'other\ncontrolplane');
  await ask(trainer, `${ctrl('r')}${home}/real`, "Can't read file from outside");
  await ask(trainer, `${ctrl('o')}`, 'Wrote 4 lines');
  trainer.type(MENU, 't');
  await trainer.see('[2 controlplane]');
  await ask(trainer, 'until test -s a; do sleep 1; done; wc -l a', '4 a');
  await ask(trainer, 'nano /etc/hostname', '! /etc/hostname: Permission denied');
});

it.skipIf(process.platform === 'win32')("opens macOS's nano, which is Pico and knows few options", async () => {
  const home = newHome();
  const pico =
    'while getopts wvo: option; do [ $option != "?" ] || exit 2; done; shift $((OPTIND - 1)); case $1 in /*) ;; *) exit 2;; esac; echo pico > "$1"';
  writeFileSync(path.join(home, 'pico'), `#!/bin/sh\n${pico}\n`, { mode: 0o755 });
  symlinkSync('pico', path.join(home, 'nano'));
  const trainer = await sandbox({ PATH: home }, home);
  await ask(trainer, 'nano a && cat a', /cat a\npico\n/);
});
