import { counted } from '../../../base/text.ts';
import { clauses } from '../../wording.ts';
import { ALL_MODES, GRADED_MODES, type Word, type WordContext } from './word.ts';

export const reset: Word = {
  name: 'reset',
  summary: 'start again on a fresh cluster',
  modes: ALL_MODES,
  async run({ workspace, view, confirm, say }): Promise<void> {
    if (!(await confirm('Start again on a fresh cluster? Your changes and files here are lost.'))) return;
    Object.assign(view, { checked: undefined, walkGuide: undefined });
    await workspace.resetTask();
    say('The cluster and its files are as they were at the start.');
  },
};

function finishQuestion({ mode, tasks }: WordContext): string {
  const untouched = tasks.filter(({ touched }) => !touched).length;
  const flagged = tasks.filter((task) => task.flagged).length;
  const open = clauses(untouched > 0 && `${counted(untouched, 'task')} not begun`, flagged > 0 && `${flagged} flagged`);
  return `Finish the ${mode} and have it graded${open ? ` (${open})` : ''}?`;
}

export const finish: Word = {
  name: 'finish',
  summary: 'grade and record the attempt',
  modes: GRADED_MODES,
  async run(context): Promise<void> {
    if (context.mode === 'practice' || (await context.confirm(finishQuestion(context)))) await context.finish();
  },
};

export const help: Word = {
  name: 'help',
  summary: 'list these words',
  modes: ALL_MODES,
  run({ mode, words, say }): void {
    const exit = {
      usage: 'exit',
      summary: GRADED_MODES.includes(mode)
        ? 'close this shell, or leave to resume later'
        : 'close this shell, or leave',
    };
    const rows = [...words, exit];
    const width = Math.max(...rows.map(({ usage }) => usage.length));
    const lines = rows.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`);
    say(['Type these at the prompt. All else goes to the shell, where `k` is kubectl.', ...lines].join('\n'));
  },
};
