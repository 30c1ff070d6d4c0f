import { describe, expect, it } from 'vitest';
import { ctrl, KEYS, textOf } from '../support/screen.ts';
import { newHome, runTrainer } from './pseudo-terminal.ts';

const MENU = ctrl('\\');

describe.each([
  { columns: 80, rows: 24 },
  { columns: 160, rows: 50 },
])('at $columns x $rows', (size) => {
  it('a watch runs in one shell while the other works, through a kill and into the review', async () => {
    const home = newHome();
    const first = runTrainer(['practice', 'taint-and-tolerate', '--seed', '0'], home, {}, size);
    await first.see('student@controlplane:~$');
    first.enter('k get po -w');
    await first.see('$ k get po -w');
    first.type(MENU, 't');
    await first.see(/1 k get po -w[\s\S]*\[2 controlplane\]/);
    first.enter('k run probe --image=nginx:1.27');
    await first.see('pod/probe created');
    first.type(KEYS.f12);
    await first.see(/\[1 k get po -w\][\s\S]*probe +1\/1 +Running/);
    // Stacked, both are in sight; as tabs, one is.
    expect(textOf(first.screen).includes('pod/probe created')).toBe(size.rows === 50);
    expect(textOf(first.screen)).toContain('Taint node worker-2');
    first.type(ctrl('c'));
    await first.see('[1 controlplane]');
    first.kill('SIGKILL');
    await first.exited;

    const second = runTrainer([], home, {}, size);
    await second.see('c Resume');
    second.type('c');
    await second.see(/\[1 controlplane\][\s\S]*probe +1\/1 +Running/);
    second.enter('term 2');
    await second.see(/\[2 controlplane\][\s\S]*pod\/probe created/);
    second.enter('finish');
    await second.see('[Checks]');
    second.type('3');
    await second.see(/shell 1 ──.*\n.*k get po -w.*\n.*shell 2 ──.*\n.*k run probe/);
  });

  it('work on the wrong host earns nothing, and the review says what happened', async () => {
    const exam = runTrainer(['exam', '--seed', '3'], newHome(), {}, size);
    const hostOnScreen = () => /connect: ssh (cka\d{4})/.exec(textOf(exam.screen))?.[1];
    await exam.see('Work on the wrong host');
    exam.type(KEYS.enter);
    await exam.see(/connect: ssh cka\d{4}/);
    const firstHost = hostOnScreen();
    exam.enter(`ssh ${firstHost}`);
    await exam.see(`student@${firstHost}:~$`);
    exam.enter('next');
    await exam.see(/Exam 2\/17[\s\S]*Task 2/);
    expect(hostOnScreen()).not.toBe(firstHost);
    exam.enter('k create namespace astray');
    await exam.see(new RegExp(`namespace/astray created\n.*student@${firstHost}:`));
    exam.enter('finish\ry');
    await exam.see(/Not passed · 0%/);
    exam.type(KEYS.down, KEYS.enter);
    await exam.see(`Wrong host: 1 command ran on ${firstHost}`);
    exam.type(KEYS.tab);
    await exam.see(/namespace astray\n +ran on the host of task 1/);
  });
});
