import { RequestError } from '../../errors.ts';
import { callsOf, mayChangeSomething } from '../../habits/calls.ts';
import type { CommandEntry, TaskRecord } from '../../history/records.ts';
import { isLearnersCommand } from '../../history/summary.ts';
import { WalkGuide } from '../../walkthrough/walk-guide.ts';
import { stretchesOf } from '../rewind.ts';
import type { Word, WordContext } from './word.ts';

function commandsSinceReset(task: TaskRecord): CommandEntry[] {
  return stretchesOf(task).at(-1)?.entries.filter(isLearnersCommand) ?? [];
}

function isChange({ prompt, text }: CommandEntry): boolean {
  return callsOf({ prompt, text, output: '', hasFailed: false, seconds: 0, edits: [] }).some(mayChangeSomething);
}

/** The steps suit only the task as it began. */
async function begin({ question, recorder, workspace, confirm }: WordContext): Promise<WalkGuide | undefined> {
  if (!question?.walkthrough.length) throw new RequestError('This question has no walkthrough; try `solution`.');
  const commands = commandsSinceReset(recorder.task);
  const mayReset =
    !commands.some(isChange) || (await confirm('It needs a fresh cluster, and your work is lost. Go on?'));
  if (!mayReset) return undefined;
  if (commands.length > 0) await workspace.resetTask();
  recorder.noteHelp('walkthrough', '');
  return new WalkGuide(question.walkthrough);
}

export const walkthrough: Word = {
  name: 'walkthrough',
  summary: 'see how to find the answer, a step at a time',
  modes: ['practice'],
  async run(context): Promise<void> {
    const { view, say, type } = context;
    if (!view.walkGuide || view.walkGuide.isOver) view.walkGuide = await begin(context);
    const step = view.walkGuide?.beginStep();
    if (!step) return;
    say(step.text);
    type(step.command);
  },
};

export const undo: Word = {
  name: 'undo',
  summary: 'take back your last change, in the cluster and on its hosts',
  modes: ['practice'],
  async run({ recorder, workspace, view, say }): Promise<void> {
    const command = commandsSinceReset(recorder.task).findLast(isChange);
    if (!command) throw new RequestError('There is no change to take back.');
    Object.assign(view, { checked: undefined, walkGuide: undefined });
    await workspace.rewindTo(command);
    say(`All is as it was before: ${command.text.split('\n')[0]}`);
  },
};
