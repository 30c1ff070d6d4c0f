import { RequestError } from '../../errors.ts';
import { withOptions } from '../../grader/choice.ts';
import { clauses } from '../../wording.ts';
import type { TaskState } from '../live-attempt.ts';
import { GRADED_MODES, type Word } from './word.ts';

export const task: Word = {
  name: 'task',
  summary: 'print the task',
  modes: [...GRADED_MODES, 'reflex'],
  run: ({ recorder, question, say }) => say(withOptions(recorder.task.text, question?.options)),
};

export const next: Word = {
  name: 'next',
  summary: 'go to the next task',
  modes: GRADED_MODES,
  run: ({ tasks, current, workspace, say }) =>
    current + 1 < tasks.length
      ? workspace.showTask(current + 1)
      : say('This is the last task; `finish` ends the attempt.'),
};

export const prev: Word = {
  name: 'prev',
  summary: 'go to the task before',
  modes: GRADED_MODES,
  run: ({ current, workspace, say }) =>
    current > 0 ? workspace.showTask(current - 1) : say('This is the first task.'),
};

export const goto: Word = {
  name: 'goto',
  operands: 'N',
  summary: 'go to task N',
  modes: GRADED_MODES,
  run({ tasks, workspace }, args): Promise<void> {
    const index = Number(args.join(' ')) - 1;
    if (!tasks[index]) throw new RequestError(`goto takes a number from 1 to ${tasks.length}.`);
    return workspace.showTask(index);
  },
};

export const flag: Word = {
  name: 'flag',
  summary: 'mark this task to come back to, or take the mark off',
  modes: GRADED_MODES,
  run({ recorder, current, say }): void {
    recorder.changeTask({ flagged: !recorder.task.flagged });
    say(`Task ${current + 1} is ${recorder.task.flagged ? 'flagged' : 'no longer flagged'}.`);
  },
};

export const done: Word = {
  name: 'done',
  summary: 'mark this task as done, or take the mark off',
  modes: GRADED_MODES,
  run({ recorder, current, say }): void {
    recorder.changeTask({ done: !recorder.task.done });
    say(`Task ${current + 1} is ${recorder.task.done ? 'marked as done' : 'no longer marked as done'}.`);
  },
};

function overviewLine(task: TaskState, index: number, isCurrent: boolean): string {
  const begun = task.touched ? 'begun' : 'not begun';
  const state = clauses(task.done ? 'done' : begun, task.flagged && 'flagged');
  const number = `${isCurrent ? '>' : ' '} ${String(index + 1).padStart(2)}`;
  return `${number}  ${String(task.points).padStart(2)} pt  ${state.padEnd(18)}  ${task.question?.title}`;
}

export const overview: Word = {
  name: 'tasks',
  summary: 'list the tasks, with their points and flags',
  modes: GRADED_MODES,
  run: ({ tasks, current, say }) =>
    say(tasks.map((each, index) => overviewLine(each, index, index === current)).join('\n')),
};
