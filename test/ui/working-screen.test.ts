import { describe, expect, it, vi } from 'vitest';
import { ctrl, KEYS, paste } from '../support/screen.ts';
import { openApp } from './support/app.ts';
import { attempt as record } from './support/records.ts';
import { stagedAttempt, taskState } from './support/staged-attempt.ts';

function work(state = {}, setting = {}) {
  const attempt = stagedAttempt(state, { secondsLeft: 702 });
  return { attempt, app: openApp({ screen: 'work', attempt }, setting) };
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index + 1}`);
const output = (lines: string[]) => lines.map((text) => ({ kind: 'stdout', text }));

describe('the task', () => {
  it('is above the shell at 80 columns, beside it at 160, and folds away', async () => {
    const { app } = work();
    expect(await app.text()).toMatch(/╯\nstudent@controlplane/);
    expect(await app.resize(160, 50)).toMatch(/╮ student@controlplane/);
    expect(await app.press(KEYS.f2)).toMatch(/11:42 left\nstudent@controlplane/);
  });

  const listOf = (count: number) => ({ tasks: [taskState({ text: `- ${numbered(count).join('\n- ')}` })] });

  it('takes rows from the shell to be seen whole', async () => {
    expect(await work(listOf(12)).app.text()).toMatch(/line 12 .*\n╰/);
  });

  it('has a banner for lines that have not been read, until they have', async () => {
    const { app } = work(listOf(13));
    expect(await app.text()).toMatch(/line 8 .*\n.*▼ 5 more lines: Shift-↓ or Ctrl-\\ ↓/);
    expect(app.written()).toMatch(/\[43m[^\n]*▼ 5 more/);
    expect(await app.press(KEYS.shiftDown, ctrl('\\'), KEYS.down)).toMatch(/line 13 .*\n.*▲ 5 lines above/);
    expect(await app.press(KEYS.up)).toContain('▼ 3 more lines');
    expect(app.written()).not.toContain('[43m');
  });

  it('offers the options of a concept question', async () => {
    const choice = { options: ['evicts', 'repels', 'attracts'], multiple: true, chosen: [2] };
    const { app, attempt } = work({ tasks: [taskState({ choice })] });
    expect(await app.press(KEYS.down, ' ')).toMatch(/› \[ \] b\) repels.*\n.*\[x\] c\) attracts/);
    expect(attempt.choose).toHaveBeenCalledWith([1, 2]);
    await app.press('goto 2', KEYS.enter);
    expect(attempt.submit).toHaveBeenCalledWith('goto 2');
  });
});

describe('the prompt', () => {
  it('writes one row for a key, however long the scrollback', async () => {
    const { app } = work({ scrollback: output(numbered(10_000)) }, { columns: 160, rows: 50 });
    expect(await app.press('k')).toMatch(/line 10000\n.*\$ k\n/);
    expect(app.written().split('\x1b[2K')).toHaveLength(2);
  });

  it('holds a paste until Enter', async () => {
    const { app, attempt } = work();
    expect(await app.press(paste('cat <<E\n\ta: 1\nE\n'))).toMatch(/\$ cat <<E\n {8}a: 1\nE/);
    expect(attempt.submit).not.toHaveBeenCalled();
    await app.press(KEYS.enter);
    expect(attempt.submit).toHaveBeenCalledWith('cat <<E\n\ta: 1\nE');
  });

  it('completes as far as it can, then lists', async () => {
    const { app } = work();
    expect(await app.press('ssh w', KEYS.tab)).toContain('$ ssh worker-\n');
    expect(await app.press(KEYS.tab)).toContain('worker-1  worker-2');
  });

  it('recalls commands that were entered since it opened', async () => {
    const { app, attempt } = work();
    attempt.change({ commandHistory: ['k get nodes', 'ls'] });
    expect(await app.press(KEYS.up)).toContain('$ ls');
    expect(await app.press(ctrl('r'), 'nod')).toContain("(reverse-i-search)`nod': k get nodes");
  });

  it('cancels the line with Ctrl-C, never the attempt', async () => {
    const { app, attempt } = work();
    expect(await app.press('k delete', ctrl('c'))).not.toContain('k delete');
    expect(attempt.interrupt).toHaveBeenCalledWith('k delete');
    expect(attempt.leave).not.toHaveBeenCalled();
  });

  it('stays scrolled back as output arrives, until a key is typed', async () => {
    const { app, attempt } = work({ scrollback: output(numbered(100)) });
    const scrolled = await app.press(KEYS.pageUp);
    expect(scrolled).not.toContain('line 100');
    attempt.change({ scrollback: [...attempt.state().scrollback.slice(5), ...output(['news'])] });
    expect(await app.text()).toBe(scrolled);
    expect(await app.press('k')).toContain('news');
  });

  it('clears the screen with Ctrl-L, and keeps what was there to scroll back to', async () => {
    const { app } = work({ scrollback: output(numbered(3)) });
    expect(await app.press(ctrl('l'))).not.toContain('line 3');
    expect(await app.press(KEYS.pageUp)).toContain('line 3');
  });

  it('says how far a resume has come', async () => {
    const { app } = work({ activity: { kind: 'busy', replayed: { done: 1, total: 4 } } });
    expect(await app.text()).toMatch(/Restoring your work █{5}░{15} Ctrl-C leaves/);
  });

  it('shows control characters without sending them', async () => {
    const { app } = work({ scrollback: output(['\x1b]0;title\x07 \x1b[2J']) });
    expect(await app.text()).toContain('^[]0;title^G ^[[2J');
  });
});

describe('a drill', () => {
  const tasks = [taskState({ touched: true }), taskState({ flagged: true }), taskState(), taskState()];

  it('shows progress, warnings and confirmations', async () => {
    const activity = { kind: 'confirm', question: 'Finish the drill?' };
    const { app } = work({ mode: 'drill', tasks, current: 2, warning: '5 minutes left', activity });
    expect(await app.text()).toMatch(
      /Drill 3\/4 .* ■⚑▣□ +11:42 left\n ! 5 minutes left[\s\S]*Finish the drill\?\n\[y\/N\]/,
    );
  });

  it('keeps the countdown in sight over the overview and the list of keys', async () => {
    const { app, attempt } = work({ mode: 'drill', tasks });
    expect(await app.press(KEYS.f1)).toMatch(/11:42 left[\s\S]*F8, Ctrl-\\ n +next/);
    expect(await app.press('q', KEYS.f3)).toMatch(/11:42 left[\s\S]*3 not begun · 1 flagged/);
    await app.press(KEYS.down, KEYS.enter, KEYS.f8);
    expect(attempt.perform.mock.calls).toEqual([['goto 2'], ['next']]);
  });

  it('says on the result that it could not be saved', async () => {
    const { app, attempt } = work();
    attempt.change({ activity: { kind: 'finished', record: record('a') }, warning: 'The disk is full.' });
    expect(await app.text()).toMatch(/Result[\s\S]*! The disk is full./);
  });

  it('goes to the result when it is graded', async () => {
    const { app, attempt } = work();
    attempt.change({ activity: { kind: 'finished', record: record('a') } });
    expect(await app.text()).toContain('Partly solved · 1/2 points');
  });
});

describe('what a command asks for', () => {
  function edit(content: string) {
    const { app, attempt } = work();
    attempt.change({ activity: { kind: 'edit', request: { editor: 'vim', path: '/tmp/pod.yaml', content } } });
    return { app, attempt };
  }

  it('is the built-in editor where there is no other, and it indents YAML', async () => {
    const { app, attempt } = edit('');
    expect(await app.type('spec:', '\r', 'containers:', '\r', KEYS.backspace, '- name: a', '\r', 'image: b')).toContain(
      'pod.yaml (changed)',
    );
    await app.press(ctrl('s'));
    expect(attempt.finishEdit).toHaveBeenCalledWith(
      {
        kind: 'saved',
        content: 'spec:\n  containers:\n  - name: a\n    image: b\n',
      },
      expect.anything(),
    );
  });

  it('takes a paste without bracket codes as it is', async () => {
    const { app, attempt } = edit('');
    const content = 'spec:\n  containers:\n  - name: a\n    image: b\nstatus: {}\n';
    await app.press(content.replaceAll('\n', '\r\n'), ctrl('s'));
    expect(attempt.finishEdit).toHaveBeenCalledWith({ kind: 'saved', content }, expect.anything());
  });

  it('is shown at once when the attempt was left with it open', async () => {
    const { app } = work({ activity: { kind: 'edit', request: { editor: 'vim', path: 'a.yaml', content: 'a: 1' } } });
    expect(await app.text()).toContain('1 a: 1');
  });

  it('asks before changes are lost', async () => {
    const { app, attempt } = edit('a\nb\n');
    expect(await app.press(ctrl('k'), ctrl('x'))).toContain('Save the changes?');
    await app.press('n');
    expect(attempt.finishEdit).toHaveBeenCalledWith({ kind: 'unchanged' }, expect.anything());
  });

  it("is the learner's editor, which gets every key and never suspends the trainer", async () => {
    const editor = { closed: new Promise(() => {}), type: vi.fn(), resize: vi.fn() };
    const attempt = stagedAttempt({ activity: { kind: 'edit', request: { editor: 'vim', path: '/a', content: '' } } });
    const app = openApp({ screen: 'work', attempt }, { edit: () => editor });
    expect(await app.press('i', KEYS.f1, ctrl('c'), ctrl('z'))).toContain('cannot be suspended');
    expect(editor.type.mock.calls.map(([key]) => key.sequence)).toEqual(['i', KEYS.f1, ctrl('c')]);
  });

  it('is a pager that searches', async () => {
    const { app, attempt } = work();
    attempt.change({ activity: { kind: 'page', text: numbered(200).join('\n') } });
    expect(await app.text()).not.toContain('line 150');
    expect(await app.press('/e 150', KEYS.enter)).toContain('line 150');
    await app.press('q');
    expect(attempt.closePager).toHaveBeenCalled();
  });
});
